"""The memory game's page and actions."""

import secrets
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.batches import Batch, MalformedActionError, Version, read_batch
from game.engine.memory import SEED_LIMIT, Game, NoSuchCardError, Progress, Size
from game.memory_protocol import SYNTAX, Action, Outcome, run
from game.presenter import memory as presenter
from game.presenter.memory import News
from game.storage import saved_memory, saved_preferences
from game.storage.saved_memory import Saved
from game.views.common import HtmxRequest, no_store
from game.views.redirects import SeeOther

# The version of the table that a new player sees. Its first action saves it.
_UNSAVED = Version("")
_MODULES = (
    *(f"game/memory/{name}.js" for name in ("cards", "line", "timer")),
    *(f"game/{name}.js" for name in ("arrows", "page", "play/clock", "play/status")),
)


@require_safe
@no_store
def table(request: HttpRequest) -> HttpResponse:
    """With scripts off, the address carries the last action and what there is to say of it."""
    saved, query = _load(request), request.GET
    news = _loss(request, saved, query.get("at", str(_UNSAVED)))
    found = None
    if query.get("at") == str(saved.version):  # Back can bring up an older address.
        news = news or News.__members__.get(query.get("say", "").upper())
        found = SYNTAX.fullmatch(query.get("did", ""))
    last = Action.parse(found[0]) if found else None
    context = presenter.whole_table(saved.progress) | {
        "title": _("Memory game"),
        "description": _("Turn over Mahjong tiles two at a time and find every pair."),
        "modules": _MODULES,
        "blocked_words": presenter.NEWS_WORDS[News.BLOCKED],
        "status": presenter.status_of(saved.progress.game, news, last.card if last else None),
        "focus": None if saved.progress.game.is_won else last,
    }
    return _render(request, "table", saved, context)


@require_POST
def act(request: HtmxRequest) -> HttpResponse:
    saved = _load(request)
    try:
        batch = read_batch(request.POST, Action.parse)
        outcome = run(saved, batch)
    except (MalformedActionError, NoSuchCardError) as error:
        raise BadRequest(str(error)) from None
    loss = _loss(request, saved, batch.version)
    if loss and outcome.news is News.STALE:
        outcome = outcome._replace(news=loss)
    response = _fragment(request, saved, outcome) if request.htmx else _redirect(outcome, batch)
    if outcome.saved is not saved:
        saved_memory.save(response, outcome.saved)
    return response


def _load(request: HttpRequest) -> Saved:
    if saved := saved_memory.load(request):
        return saved
    return Saved(Progress(Game(Size.MEDIUM, secrets.randbelow(SEED_LIMIT))), _UNSAVED)


def _loss(request: HttpRequest, saved: Saved, version_shown: str) -> News | None:
    """Why there is no saved game, where there should be one."""
    if saved.version != _UNSAVED:
        return None
    if saved_memory.is_present(request):
        return News.DAMAGED
    return None if version_shown == str(_UNSAVED) else News.BLOCKED


def _fragment(request: HttpRequest, before: Saved, outcome: Outcome) -> HttpResponse:
    saved, done, news, page_was_current = outcome
    progress = saved.progress
    changed = presenter.changed_cards(before.progress, progress) if page_was_current else None
    shown = (
        presenter.whole_table(progress) if changed is None else presenter.change(progress, changed)
    )
    status = presenter.status_of(progress.game, news, outcome.last_card)
    context = shown | {
        "is_answer": True,
        "is_whole": changed is None,
        "done": str(len(done)),
        "overruled": news not in (None, News.ERASED),
        "status": status if done or news else "",
    }
    return _render(request, "answer", saved, context)


def _redirect(outcome: Outcome, batch: Batch[Action]) -> HttpResponse:
    saved, done, news, _page_was_current = outcome
    query = {
        # Only the next request can tell whether the browser kept the cookie.
        "at": batch.version[:64] if news is News.BLOCKED else str(saved.version),
        "did": done[-1].verb if done else "",
        "say": news.value if news in (News.STALE, News.ERASED) else "",
    }
    given = {name: value for name, value in query.items() if value}
    return SeeOther(reverse("game:memory", query=given))


def _render(request: HttpRequest, name: str, saved: Saved, context: dict[str, Any]) -> HttpResponse:
    shared = {"version": str(saved.version), "preferences": saved_preferences.load(request)}
    return render(request, f"game/memory/{name}.html", context | shared)

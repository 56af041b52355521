"""The memory game's page and actions."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.batches import Standing
from game.memory.actions import RULES, SYNTAX, Action, Played
from game.memory.sitting import UNSAVED, News, Saved
from game.presenter import memory as presenter
from game.presenter.faces import sprite_of
from game.progress import scoring
from game.progress.records import Records
from game.storage import saved_memory, saved_preferences, saved_records
from game.views.common import HtmxRequest, asked_dialog, no_store, run_posted
from game.views.redirects import SeeOther


@require_safe
@no_store
def table(request: HttpRequest) -> HttpResponse:
    """With scripts off, the address carries the last action and what there is to say of it."""
    saved, query = _load(request, saved_records.load(request)), request.GET
    news = _loss(request, saved, query.get("at", str(UNSAVED)))
    found = None
    if query.get("at") == str(saved.version):  # Back can bring up an older address.
        news = news or News.__members__.get(query.get("say", "").upper())
        found = SYNTAX.fullmatch(query.get("did", ""))
    last = Action.parse(found[0]) if found else None
    tile_set = saved_preferences.load(request).tile_set
    context = presenter.whole_table(saved.progress, tile_set) | {
        "title": _("Memory game"),
        "description": _("Turn over Mahjong tiles two at a time and find every pair."),
        "open_dialog": asked_dialog(request, "memory-menu", "confirm-erase"),
        "for_script": {"words": {"down": _("Face down")}},
        "status": presenter.status_of(
            saved.progress.game, news, last.card if last else None, tile_set
        ),
        "focus": None if saved.progress.game.is_won else last,
    }
    return _render(request, "table", saved, context)


@require_POST
def act(request: HtmxRequest) -> HttpResponse:
    records = saved_records.load(request)
    saved = _load(request, records)
    played = run_posted(request, saved, RULES)
    if played.standing is Standing.STALE:
        played = played._replace(said=_loss(request, saved, request.POST["version"]) or News.STALE)
    response = _fragment(request, saved, played) if request.htmx else _redirect(request, played)
    if played.state is not saved:
        saved_memory.save(response, played.state)
    if scored := scoring.score_memory(saved.progress, played.state.progress, records):
        saved_records.save(response, scored, request)
    return response


def _load(request: HttpRequest, records: Records) -> Saved:
    saved = saved_memory.load(request) or Saved.fresh()
    return saved._replace(progress=saved.progress._replace(bests=records.memory))


def _loss(request: HttpRequest, saved: Saved, version_shown: str) -> News | None:
    """Why there is no saved game, where there should be one."""
    if saved.version != UNSAVED:
        return None
    if saved_memory.is_present(request):
        return News.DAMAGED
    return None if version_shown == str(UNSAVED) else News.BLOCKED


def _fragment(request: HttpRequest, before: Saved, played: Played) -> HttpResponse:
    saved, standing, done, news = played
    progress, is_current = saved.progress, standing is Standing.CURRENT
    changed = presenter.changed_cards(before.progress, progress) if is_current else None
    tile_set = saved_preferences.load(request).tile_set
    if changed is None:
        shown = presenter.whole_table(progress, tile_set)
    else:
        shown = presenter.change(progress, changed, tile_set)
    status = presenter.status_of(progress.game, news, done[-1].card if done else None, tile_set)
    context = shown | {
        "is_answer": True,
        "is_whole": changed is None,
        "done": len(done),
        "overruled": standing.overrules,
        "status": status if done or not is_current else "",
    }
    return _render(request, "answer", saved, context)


def _redirect(request: HttpRequest, played: Played) -> HttpResponse:
    saved, _standing, done, news = played
    query = {
        # Only the next request can tell whether the browser kept the cookie.
        "at": request.POST["version"][:64] if news is News.BLOCKED else str(saved.version),
        "did": done[-1].verb if done else "",
        "say": news.value if news in (News.STALE, News.ERASED) else "",
    }
    given = {name: value for name, value in query.items() if value}
    return SeeOther(reverse("game:memory", query=given))


def _render(request: HttpRequest, name: str, saved: Saved, context: dict[str, Any]) -> HttpResponse:
    preferences = saved_preferences.load(request)
    shared = {"saved": saved, "preferences": preferences, "sprite": sprite_of(preferences.tile_set)}
    return render(request, f"game/memory/{name}.html", context | shared)

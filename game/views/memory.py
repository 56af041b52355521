"""The memory game's page and actions. Batches and receipts work as in game/protocol.py."""

import re
import secrets
import time
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.engine.memory import SEED_LIMIT, Game, NoSuchCardError, Progress, Size
from game.presenter import memory as presenter
from game.presenter.memory import News
from game.protocol import MAX_ACTIONS
from game.sitting import Receipt, Version, new_id
from game.storage import saved_memory, saved_preferences
from game.storage.saved_memory import Saved
from game.views.common import HtmxRequest, no_store
from game.views.redirects import SeeOther

# The version of the table that a new player sees. Its first action saves it.
_UNSAVED = Version("")
_ACTION = re.compile(
    rf"(?P<verb>turn:(?P<card>[0-9]{{1,2}})|deal(:(?P<size>{'|'.join(Size)}))?|erase)"
    r"(@(?P<ms>[0-9]{1,12}))?"
)
_MODULES = (
    *(f"game/memory/{name}.js" for name in ("cards", "line", "timer")),
    *(f"game/{name}.js" for name in ("arrows", "page", "play/clock", "play/status")),
)


class Action(NamedTuple):
    verb: str
    """As the value of its button."""
    card: int | None
    size: Size | None
    measured_ms: int | None

    @classmethod
    def parse(cls, word: str) -> "Action":
        if not (found := _ACTION.fullmatch(word)):
            raise forms.ValidationError("no such action")
        card, size, ms = found.group("card", "size", "ms")
        return cls(
            found["verb"],
            int(card) if card else None,
            Size(size) if size else None,
            int(ms) if ms else None,
        )

    def apply(self, progress: Progress) -> Progress:
        progress = progress.timed(time.time_ns() // 1_000_000, self.measured_ms)
        if self.card is not None:
            return progress.turned(self.card)
        if self.verb == "erase":
            return progress.without_bests()
        return progress.dealt(self.size or progress.game.size, secrets.randbelow(SEED_LIMIT))


class BatchForm(forms.Form):
    version = forms.RegexField(r"\A[0-9a-z._-]{1,200}\Z")
    tab = forms.RegexField(r"\A[0-9a-z]{1,16}\Z", required=False)
    first = forms.IntegerField(min_value=1, max_value=10**9, required=False)
    do = forms.CharField(required=False)
    whole = forms.BooleanField(required=False)

    def clean_do(self) -> list[Action]:
        words = self.cleaned_data["do"].split()
        if len(words) > MAX_ACTIONS:
            raise forms.ValidationError("too many actions")
        return list(map(Action.parse, words))


class Outcome(NamedTuple):
    saved: Saved
    done: list[Action]
    """Those of the batch that the page can forget."""
    news: News | None = None
    page_was_current: bool = False

    @property
    def last_card(self) -> int | None:
        return self.done[-1].card if self.done else None


@require_safe
@no_store
def table(request: HttpRequest) -> HttpResponse:
    """With scripts off, the address carries the last action and what there is to say of it."""
    saved, query = _load(request), request.GET
    news = _loss(request, saved, query.get("at", str(_UNSAVED)))
    found = None
    if query.get("at") == str(saved.version):  # Back can bring up an older address.
        news = news or News.__members__.get(query.get("say", "").upper())
        found = _ACTION.fullmatch(query.get("did", ""))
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
@no_store
def act(request: HtmxRequest) -> HttpResponse:
    form = BatchForm(request.POST)
    if not form.is_valid():
        raise BadRequest("malformed actions")
    saved, batch = _load(request), form.cleaned_data
    loss = _loss(request, saved, batch["version"])
    try:
        outcome = _run(saved, batch)
    except NoSuchCardError:
        raise BadRequest("no such card") from None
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


def _run(saved: Saved, batch: dict[str, Any]) -> Outcome:
    """The outcome holds `saved` itself where nothing was applied."""
    actions: list[Action] = batch["do"]
    tab, first = batch["tab"] or new_id(), batch["first"] or 1
    # An answer that was cut off after its headers still set the cookie.
    applied = saved.receipt.sequence - first + 1 if saved.receipt.tab == tab else 0
    if 0 < applied <= len(actions):
        return Outcome(saved, actions[:applied])
    if applied > 0 or batch["version"] != str(saved.version):
        return Outcome(saved, actions, News.STALE)

    progress, done = saved.progress, []
    for action in actions:
        progress = action.apply(progress)
        done.append(action)
        if progress.game.shows_miss:
            break  # The next tap would turn it back unseen. The page sends the rest again.
    if done:
        version = Version(saved.version.game_id or new_id(), saved.version.revision + 1, tab)
        saved = Saved(progress, version, Receipt(tab, first + len(done) - 1))
    news = News.ERASED if done and done[-1].verb == "erase" else None
    return Outcome(saved, done, news, page_was_current=not batch["whole"])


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


def _redirect(outcome: Outcome, batch: dict[str, Any]) -> HttpResponse:
    saved, done, news, _page_was_current = outcome
    query = {
        # Only the next request can tell whether the browser kept the cookie.
        "at": batch["version"] if news is News.BLOCKED else str(saved.version),
        "did": done[-1].verb if done else "",
        "say": news.value if news in (News.STALE, News.ERASED) else "",
    }
    given = {name: value for name, value in query.items() if value}
    return SeeOther(reverse("game:memory", query=given))


def _render(request: HttpRequest, name: str, saved: Saved, context: dict[str, Any]) -> HttpResponse:
    shared = {"version": str(saved.version), "preferences": saved_preferences.load(request)}
    return render(request, f"game/memory/{name}.html", context | shared)

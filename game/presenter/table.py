"""The game screen: the page, and the answers that bring it up to date."""

from hashlib import sha256
from posixpath import normpath
from typing import Any

from django.core.cache import cache
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from game.notices import Notice, Topic
from game.preferences import Preferences
from game.presenter import board, status
from game.presenter.faces import active_language, sprite_url
from game.presenter.labels import DIFFICULTY_NAMES, THEME_NAMES, duration
from game.presenter.stencil import Blanks, cut, stencil
from game.records import Records
from game.sitting import Sitting

# The script has said these already, as it painted ahead, and whether the game is stuck.
_SAID_AHEAD = (Topic.NOTHING, Topic.MATCHED, Topic.UNDONE)
_MODULES = "actions clock keyboard line preferences sound status tiles view ../arrows ../page"


def page(
    request: HttpRequest,
    sitting: Sitting,
    notice: Notice,
    preferences: Preferences,
    records: Records,
    focus: str,
) -> str:
    """The focus is a tile's number, or the name of a control."""
    focused_tile = int(focus) if focus.isdecimal() else None
    values = _values(request, sitting, notice, preferences, records, focus=focused_tile)
    conditions = {
        "preferences": preferences._replace(layout=""),
        "focus": "" if focus.isdecimal() else focus,
        "paused": sitting.clock.paused,
        "undo_needs_dealer": sitting.game.undo_needs_dealer,
        "has_selection": sitting.selected is not None,
        "playing_solution": sitting.playing_solution,
    }
    ending = ""
    if sitting.game.is_won:
        context = {"blank": values, "sitting": sitting, "preferences": preferences}
        ending = render_to_string("game/win.html", context)
    return _page_stencil(request, conditions) % {
        **values,
        "csrf_token": get_token(request),
        "next_pair": ":".join(map(str, sitting.hint or ())),
        "ending": ending,
    }


def whole_answer(
    request: HttpRequest,
    sitting: Sitting,
    notice: Notice,
    preferences: Preferences,
    records: Records,
    done: int,
) -> str:
    values = _values(request, sitting, notice, preferences, records, done=done)
    context = {"blank": values, "sitting": sitting, "preferences": preferences, "is_answer": True}
    return render_to_string("game/whole_answer.html", context)


def change(sitting: Sitting, tiles: list[int], notice: Notice, done: int) -> str:
    language = active_language()
    parts = [
        _state(sitting, done, notice, language),
        board.render_tiles(sitting, tiles, language),
    ]
    if notice.topic not in _SAID_AHEAD:
        parts.append(status.status_of(sitting, notice).render())
    return "".join(parts)


def _page_stencil(request: HttpRequest, conditions: dict[str, Any]) -> str:
    address = request.scheme, request.get_host(), request.path
    key = sha256(repr((address, conditions)).encode()).hexdigest()
    html: str | None = cache.get(key)
    if html is None:
        constants = {
            "csrf_token": Blanks()["csrf_token"],
            "words": status.SCRIPT_WORDS,
            "themes": THEME_NAMES.items(),
            "modules": [normpath(f"game/play/{name}.js") for name in _MODULES.split()],
        }
        html = cut("game/table.html", conditions | constants, request)
        cache.set(key, html, timeout=None)
    return html


def _values(
    request: HttpRequest,
    sitting: Sitting,
    notice: Notice,
    preferences: Preferences,
    records: Records,
    *,
    done: int = 0,
    focus: int | None = None,
) -> dict[str, str]:
    """What fills the blanks of the page and its parts, escaped."""
    game, layout, slug = sitting.game, sitting.game.board.layout, sitting.entry.slug
    language = active_language()
    said = status.status_of(sitting, notice)
    link = reverse("game:deal_link", args=[slug, game.difficulty, game.number])
    every_tile, sprite = range(len(layout)), sprite_url(plain=preferences.plain)
    return {
        "state": _state(sitting, done, notice, language),
        "status": said.render(),
        "tiles": board.render_tiles(
            sitting, every_tile, language, sprite=sprite, marks=said.marks, focus=focus
        ),
        "size_style": board.size_style(layout),
        "slug": slug,
        "layout_name": escape(sitting.entry.name),
        "difficulty": game.difficulty.value,
        "difficulty_name": escape(DIFFICULTY_NAMES[game.difficulty]),
        "number": str(game.number),
        "link": escape(request.build_absolute_uri(link)),
        "tiles_left": str(game.board.tiles_left),
        "shuffles": str(game.shuffles),
        "time": duration(sitting.clock.seconds),
        "best_time": duration(records.score_for(sitting).best),
    }


def _state(sitting: Sitting, done: int, notice: Notice, language: str) -> SafeString:
    """Ids and versions hold only letters and digits, so nothing here needs escaping."""
    game, clock = sitting.game, sitting.clock
    flags = {
        "started": clock.started,
        "paused": clock.paused,
        "playing_solution": sitting.playing_solution,
        "overruled": notice.topic in (Topic.STALE, Topic.REFUSED),
    }
    html = stencil("game/state.html", language, *[name for name, on in flags.items() if on])
    return mark_safe(
        html
        % {
            "version": sitting.version,
            "done": done,
            "tab": sitting.receipt.tab,
            "sequence": sitting.receipt.sequence,
            "elapsed": clock.elapsed_ms,
            "shuffles": game.shuffles,
            "floor": len(game.history) - game.pairs_since_shuffle,
        }
    )

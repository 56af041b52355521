"""The game screen: the context of the page, and the answer to a tap."""

from posixpath import normpath
from typing import Any

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe

from game.notices import Notice, Topic
from game.preferences import Preferences
from game.presenter import board, status
from game.presenter.labels import DIFFICULTY_NAMES, THEME_NAMES, duration
from game.presenter.stencil import stencil
from game.records import Records
from game.sitting import Sitting

# The script has said these already, as it painted ahead.
_SAID_AHEAD = (Topic.NOTHING, Topic.MATCHED, Topic.UNDONE)

_SCRIPT_TOPICS = (
    Topic.SELECTED,
    Topic.MATCHED,
    Topic.COVERED,
    Topic.CLOSED,
    Topic.UNDONE,
    Topic.NOTHING_TO_UNDO,
    Topic.NOTHING_TO_REDO,
)
_SCRIPT_WORDS = {topic.value: status.WORDS[topic] for topic in _SCRIPT_TOPICS} | {
    "stuck": status.STUCK,
    "stuck_advice": status.STUCK_ADVICE,
    "won": status.WON,
    "hidden_tile": status.HIDDEN_TILE,
}
_MODULES = "actions clock keyboard line preferences sound status tiles view ../arrows ../page"

PAGE_CONSTANTS = {
    "words": _SCRIPT_WORDS,
    "themes": THEME_NAMES.items(),
    "modules": [normpath(f"game/play/{name}.js") for name in _MODULES.split()],
}


def whole_table(
    sitting: Sitting,
    notice: Notice,
    preferences: Preferences,
    records: Records,
    *,
    done: int = 0,
    focus: int | None = None,
) -> dict[str, Any]:
    game, layout = sitting.game, sitting.game.board.layout
    said = status.status_of(sitting, notice)
    tiles = board.render_tiles(
        sitting, range(len(layout)), plain=preferences.plain, marks=said.marks, focus=focus
    )
    return {
        "sitting": sitting,
        "preferences": preferences,
        "state": _state(sitting, done, notice),
        "status": said,
        "tiles": tiles,
        "undo_needs_dealer": game.undo_needs_dealer,
        "size_style": board.size_style(layout),
        "slug": sitting.entry.slug,
        "difficulty": game.difficulty.value,
        "difficulty_name": DIFFICULTY_NAMES[game.difficulty],
        "number": str(game.number),
        "tiles_left": str(game.board.tiles_left),
        "shuffles": str(game.shuffles),
        "time": duration(sitting.clock.seconds),
        "best_time": duration(records.score_for(sitting).best),
        "won": game.is_won,
        "paused": sitting.clock.paused,
    }


def change(sitting: Sitting, tiles: list[int], notice: Notice, *, plain: bool, done: int) -> str:
    answer: str = _state(sitting, done, notice) + board.render_tiles(sitting, tiles, plain=plain)
    if notice.topic not in _SAID_AHEAD or sitting.game.board.is_stuck:
        answer += render_to_string(
            "game/status.html", {"status": status.status_of(sitting, notice)}
        )
    return answer


def _state(sitting: Sitting, done: int, notice: Notice) -> SafeString:
    """Ids and versions hold only letters and digits, so nothing here needs escaping."""
    game, clock = sitting.game, sitting.clock
    flags = {
        "started": clock.started,
        "paused": clock.paused,
        "playing_solution": sitting.playing_solution,
        "can_redo": game.undone,
        "overruled": notice.topic in (Topic.STALE, Topic.REFUSED),
    }
    language = translation.get_language()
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

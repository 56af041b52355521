"""The game screen: the page, and the answers that bring it up to date."""

from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string

from game.engine.tiles import FACES, KIND
from game.preferences import Preferences
from game.presenter import board, ending, journey, status
from game.presenter.faces import active_language, face_names, sprite_of
from game.presenter.labels import DIFFICULTY_NAMES
from game.progress.records import Records
from game.solitaire.actions import VERBS
from game.solitaire.notices import Notice, Topic
from game.solitaire.sitting import Sitting

# The script has said these already, as it painted ahead, and whether the game is stuck.
_SAID_AHEAD = (Topic.NOTHING, Topic.MATCHED, Topic.UNDONE)


def page(
    request: HttpRequest,
    sitting: Sitting,
    notice: Notice,
    preferences: Preferences,
    records: Records,
    focus: str,
    open_dialog: str = "",
) -> str:
    """The focus is a tile's number, or the name of a control."""
    focused_tile = int(focus) if focus.isdecimal() else None
    context = _whole_table(request, sitting, notice, preferences, records, focused_tile)
    open_dialog = open_dialog or ("menu" if sitting.clock.paused else "")
    for_script = _for_script(preferences.tile_set)
    context |= {"focus": focus, "open_dialog": open_dialog, "for_script": for_script}
    return render_to_string("game/solitaire/table.html", context, request)


def whole_answer(
    request: HttpRequest,
    sitting: Sitting,
    notice: Notice,
    preferences: Preferences,
    records: Records,
    done: int,
) -> str:
    """For a page that cannot be brought up to date by a few tiles."""
    context = _whole_table(request, sitting, notice, preferences, records)
    context |= {"done": done, "is_answer": True}
    return render_to_string("game/solitaire/answer.html", context)


def change(
    sitting: Sitting, tiles: list[int], notice: Notice, done: int, tile_set: str = ""
) -> str:
    context = _state(sitting, notice) | {
        "done": done,
        "tiles": board.render_tiles(sitting, tiles, active_language(), tile_set=tile_set),
        "status": None
        if notice.topic in _SAID_AHEAD
        else status.status_of(sitting, notice, tile_set),
    }
    return render_to_string("game/solitaire/change.html", context)


def _state(sitting: Sitting, notice: Notice) -> dict[str, Any]:
    game = sitting.game
    return {
        "sitting": sitting,
        "game": game,
        "floor": len(game.history) - game.pairs_since_shuffle,
        "overruled": notice.topic in (Topic.STALE, Topic.REFUSED),
    }


def _whole_table(
    request: HttpRequest,
    sitting: Sitting,
    notice: Notice,
    preferences: Preferences,
    records: Records,
    focus: int | None = None,
) -> dict[str, Any]:
    game, layout = sitting.game, sitting.game.board.layout
    said = status.status_of(sitting, notice, preferences.tile_set)
    if preferences.copies:
        said = said.with_copies(sitting)
    won = ending.win(sitting, records) if game.is_won else {}
    return (
        _state(sitting, notice)
        | won
        | {
            "occasion": ending.occasion(sitting),
            "dare": sitting.challenge and ending.dare(sitting.challenge),
            "lesson": journey.lesson(sitting),
            "preferences": preferences,
            "status": said,
            "tiles": board.render_tiles(
                sitting,
                range(len(layout)),
                active_language(),
                sprite=sprite_of(preferences.tile_set),
                marks=said.marks,
                focus=focus,
                tile_set=preferences.tile_set,
            ),
            "size_style": board.size_style(layout),
            "difficulty_name": DIFFICULTY_NAMES[game.difficulty],
            "link": ending.link_to(request, sitting),
            "best_time": records.score_for(sitting).best,
        }
    )


def _for_script(tile_set: str) -> dict[str, Any]:
    """What play/rules.js needs in order to paint and speak ahead of the server."""
    return {
        "verbs": {
            name: [trait for trait, value in verb._asdict().items() if value is True]
            for name, verb in VERBS.items()
        },
        "faces": FACES,
        "kinds": KIND,
        "names": face_names(tile_set),
        "words": status.SCRIPT_WORDS,
    }

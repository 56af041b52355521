"""Tiles as buttons: all of them, or those that changed."""

from collections.abc import Sequence
from functools import cache, lru_cache
from html import escape

from django.utils.formats import number_format
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from game.engine.board import Board
from game.engine.layout import Layout, tiles_in
from game.engine.play import Step
from game.engine.tiles import FACES
from game.presenter.faces import face_names
from game.presenter.stencil import stencil
from game.sitting import Sitting

_TILE = "game/tile.html"


def changed_tiles(before: Sitting, after: Sitting) -> list[int] | None:
    """None where the faces differ, so that only the whole board will do."""
    old, new = before.game, after.game
    if before.version.game_id != after.version.game_id or old.board.faces != new.board.faces:
        return None
    shared = min(len(old.history), len(new.history))
    while old.history[:shared] != new.history[:shared]:
        shared -= 1
    steps = old.history[shared:] + new.history[shared:]
    moved = [tile for step in steps if isinstance(step, tuple) for tile in step]
    layout, was, now = new.board.layout, old.board.present, new.board.present
    freed = [
        tile
        for mover in moved
        for tile in layout.blocks[mover]
        if now >> tile & 1 and layout.is_free(tile, was) != layout.is_free(tile, now)
    ]
    hinted = set(before.hint or ()) ^ set(after.hint or ())
    return sorted({*moved, *freed, *hinted})


def render_tiles(
    sitting: Sitting,
    tiles: Sequence[int],
    language: str,
    *,
    sprite: str = "",
    marks: dict[int, str] | None = None,
    focus: int | None = None,
) -> SafeString:
    """With no sprite, they are updates to tiles that the page has."""
    layout, faces, present = sitting.game.board
    names, places = _names(language), _places(layout, language)
    form = "new" if sprite else "update"
    is_unmarked = sitting.selected is None and focus is None and not (sitting.hint or marks)
    extra_flags = {} if is_unmarked else _extra_flags(sitting, marks or {}, focus)
    removed = sum(1 << tile for tile in tiles) & ~present
    gone_at = _steps_of(removed, sitting.game.history)
    usual = _usual_stencils(language, form)

    buttons = []
    for tile in tiles:
        state = (
            "gone" if tile in gone_at else "free" if layout.is_free(tile, present) else "blocked"
        )
        flags = extra_flags.get(tile)
        html = stencil(_TILE, language, form, state, *flags) if flags else usual[state]
        x, y, z = layout.spaces[tile]
        face = faces[tile]
        buttons.append(
            html
            % {
                "tile": tile,
                "x": x,
                "y": y,
                "z": z,
                "face": FACES[face],
                "name": names[face],
                "place": places[tile],
                "step": gone_at.get(tile),
                "sprite": sprite,
            }
        )
    return mark_safe("\n".join(buttons))


def place_of(layout: Layout, tile: int) -> str:
    x, y, z = layout.spaces[tile]
    return _("level %(level)s, row %(row)s, column %(column)s") % {
        "level": z + 1,
        "row": number_format(f"{y / 2 + 1:g}"),
        "column": number_format(f"{x / 2 + 1:g}"),
    }


@lru_cache(maxsize=64)
def size_style(layout: Layout) -> str:
    """Made here, since a template would write 1.5 as 1,5 in Vietnamese.

    Each level is drawn an eighth of a tile up and to the left. The overhang is how many of those
    steps the highest tiles near an edge stick out.
    """
    overhang_x, overhang_y = (
        max(0, *(space[2] - 4 * space[axis] for space in layout.spaces)) for axis in (0, 1)
    )
    return (
        f"--columns:{layout.columns:g};--rows:{layout.rows:g};--levels:{layout.levels};"
        f"--overhang-x:{overhang_x};--overhang-y:{overhang_y}"
    )


def nearest_free(board: Board, tile: int) -> int | None:
    x, y, _z = board.layout.spaces[tile]

    def distance(other: int) -> int:
        other_x, other_y, _z = board.layout.spaces[other]
        return (other_x - x) ** 2 + (other_y - y) ** 2

    return min(filter(board.is_free, tiles_in(board.present)), key=distance, default=None)


def _extra_flags(
    sitting: Sitting, marks: dict[int, str], focus: int | None
) -> dict[int | None, list[str]]:
    hinted = [(tile, "hinted") for tile in sitting.hint or ()]
    flags: dict[int | None, list[str]] = {}
    for tile, flag in [(sitting.selected, "selected"), (focus, "focused"), *hinted, *marks.items()]:
        flags.setdefault(tile, []).append(flag)
    return flags


def _steps_of(removed: int, history: tuple[Step, ...]) -> dict[int, int]:
    """Where in the history each of these tiles went. A tap's pair is found at once, at its end."""
    steps: dict[int, int] = {}
    index = len(history)
    while removed:
        index -= 1
        if isinstance(step := history[index], tuple):
            for tile in step:
                steps[tile] = index
                removed &= ~(1 << tile)
    return steps


@cache
def _usual_stencils(language: str, form: str) -> dict[str, str]:
    return {state: stencil(_TILE, language, form, state) for state in ("free", "blocked", "gone")}


@cache
def _names(language: str) -> list[str]:
    return [escape(name) for name in face_names()]


@lru_cache(maxsize=128)
def _places(layout: Layout, language: str) -> list[str]:
    return [escape(place_of(layout, tile)) for tile in range(len(layout))]

"""Tiles as buttons: all of them, or those that changed."""

from collections.abc import Sequence
from functools import lru_cache
from html import escape

from django.utils import translation
from django.utils.formats import number_format
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.engine.board import Board
from game.engine.layout import Layout, tiles_in
from game.engine.play import Step, is_pair
from game.engine.tiles import FACES
from game.presenter.faces import face_names
from game.solitaire.saved import SavedGame

PLACE = gettext_lazy("layer %(layer)s, row %(row)s, column %(column)s")


def changed_tiles(before: SavedGame, after: SavedGame) -> list[int] | None:
    """None where the faces differ, so that only the whole board will do."""
    old, new = before.game, after.game
    if old.board.faces != new.board.faces:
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
    hinted = set(before.screen.hint or ()) ^ set(after.screen.hint or ())
    return sorted({*moved, *freed, *hinted})


def render_tiles(
    saved: SavedGame,
    tiles: Sequence[int],
    language: str,
    *,
    sprite: str = "",
    marks: dict[int, str] | None = None,
    focus: int | None = None,
    tile_set: str,
) -> SafeString:
    """With no sprite, they are updates to tiles that the page has.

    Not a template, since a loop over 144 tiles would double the cost of the page. All but the
    label and the sprite's address is numbers and fixed words, which need no escaping.
    """
    board, names = saved.game.board, face_names(tile_set)
    places = _places(board.layout, language)
    free_word, blocked_word = _("free"), _("blocked")
    gone_at = _steps_of(saved.game.history)
    buttons = []
    for tile in tiles:
        x, y, z = board.layout.spaces[tile]
        face = board.faces[tile]
        is_blocked = tile not in gone_at and not board.is_free(tile)
        standing = blocked_word if is_blocked else free_word
        attributes = {  # What varies together stands together, which compresses better.
            "style": f"--x:{x};--y:{y};--z:{z}",
            "id": f"t{tile}",
            "data-tile": f"{x},{y},{z}",
            "value": f"tap:{tile}",
            "name": "do",
            "class": "tile",
            "data-face": FACES[face],
            "aria-label": escape(f"{names[face]}, {places[tile]}, {standing}"),
        }
        if is_blocked:
            attributes |= {"aria-disabled": "true", "tabindex": "-1"}
        attributes["aria-pressed"] = "true" if tile == saved.screen.selected else "false"
        if tile in gone_at:
            attributes |= {"hidden": "", "data-step": str(gone_at[tile])}
        if tile in (saved.screen.hint or ()):
            attributes["data-hinted"] = ""
        if marks and tile in marks:
            attributes["data-marked"] = marks[tile]
            if marks[tile] == "lock" and not board.in_sight(tile):
                attributes["data-buried"] = ""
        if tile == focus:
            attributes["autofocus"] = ""
        picture = ""
        if sprite:  # A face that nobody can see would only slow every frame down.
            shows = board.in_sight(tile) or "data-marked" in attributes
            picture = f'<use href="{escape(sprite)}#{FACES[face]}"/>' if shows else "<use/>"
        buttons.append(_button(attributes, picture))
    return mark_safe("\n".join(buttons))


def _button(attributes: dict[str, str], picture: str) -> str:
    """An attribute with no value is written bare."""
    written = [f'{name}="{value}"' if value else name for name, value in attributes.items()]
    content = f"<svg>{picture}</svg>" if picture else ""
    return f"<button {' '.join(written)}>{content}</button>"


def place_of(layout: Layout, tile: int) -> str:
    x, y, z = layout.spaces[tile]
    return PLACE % {
        "layer": z + 1,
        "row": number_format(f"{y / 2 + 1:g}"),
        "column": number_format(f"{x / 2 + 1:g}"),
    }


@lru_cache(maxsize=64)
def size_style(layout: Layout) -> str:
    """Made here, since a template would write 1.5 as 1,5 in Vietnamese.

    Each layer is drawn up and to the left by the rise, a part of a tile. All of them together
    rise by a tenth, the margin that a symbol can spare. The overhang is how many of those steps
    the highest tiles at an edge stick out.
    """
    rise = 0.1 / max(1, layout.layers - 1)
    overhang_x, overhang_y = (
        max(space[2] for space in layout.spaces if space[axis] == 0) for axis in (0, 1)
    )
    return (
        f"--columns:{layout.columns:g};--rows:{layout.rows:g};--layers:{layout.layers};"
        f"--rise:{rise:.3g};--overhang-x:{overhang_x};--overhang-y:{overhang_y}"
    )


def nearest_free(board: Board, tile: int) -> int | None:
    x, y, _z = board.layout.spaces[tile]

    def distance(other: int) -> int:
        other_x, other_y, _z = board.layout.spaces[other]
        return (other_x - x) ** 2 + (other_y - y) ** 2

    return min(filter(board.is_free, tiles_in(board.present)), key=distance, default=None)


def _steps_of(history: tuple[Step, ...]) -> dict[int, int]:
    """Where in the history each removed tile went."""
    return {tile: index for index, step in enumerate(history) if is_pair(step) for tile in step}


@lru_cache(maxsize=128)
def _places(layout: Layout, language: str) -> list[str]:
    with translation.override(language):
        return [place_of(layout, tile) for tile in range(len(layout))]

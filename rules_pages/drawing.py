"""A board as the figures' templates show it.

Styles are made here, since a template would write 1.5 as 1,5 in Vietnamese.
"""

from typing import NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from game.engine.board import Board
from game.engine.layout import Layout, tiles_in
from game.engine.tiles import FACES
from game.templatetags.tiles import name as face_name

# In half tiles. The top left comes last, since a face has its number there.
_CORNERS = ((1, 0), (1, 1), (0, 1), (0, 0))
_INSET = 0.18  # Of a tile's height.


class DrawnTile(NamedTuple):
    face: str
    style: str
    is_free: bool
    description: str


class Badge(NamedTuple):
    letter: str
    style: str
    points_beneath: bool
    """Its tile is hidden, so it hangs below the stack."""


def size_style(layout: Layout) -> str:
    return f"--columns:{layout.columns:g};--rows:{layout.rows:g};--levels:{layout.levels}"


def name_of(board: Board, tile: int) -> str:
    return face_name(FACES[board.faces[tile]])


def drawn_tiles(board: Board) -> list[DrawnTile]:
    return [
        DrawnTile(
            FACES[board.faces[tile]],
            _place_style(board.layout, tile),
            board.is_free(tile),
            f"{name_of(board, tile)}, {_place_in_words(board.layout, tile)}",
        )
        for tile in tiles_in(board.present)
    ]


def badge(board: Board, tile: int, letter: str) -> Badge:
    """On a corner that shows: astride the edge, or inside it where another tile adjoins."""
    x, y, z = board.layout.spaces[tile]
    place = _place_style(board.layout, tile)
    for across, down in _CORNERS:
        if _top_level_at(board, x + across, y + down) == z:
            beyond = _top_level_at(board, x + across, y + 2 if down else y - 1)
            height = abs(down - _INSET) if beyond is not None else down
            style = f"{place};--across:{across};--down:{height:g}"
            return Badge(letter, style, points_beneath=False)
    return Badge(letter, place, points_beneath=True)


def _top_level_at(board: Board, x: int, y: int) -> int | None:
    spaces = (board.layout.spaces[tile] for tile in tiles_in(board.present))
    return max(
        (z for left, top, z in spaces if 0 <= x - left < 2 and 0 <= y - top < 2), default=None
    )


def _place_style(layout: Layout, tile: int) -> str:
    return "--x:{};--y:{};--z:{}".format(*layout.spaces[tile])


def _place_in_words(layout: Layout, tile: int) -> str:
    x, y, z = layout.spaces[tile]
    return _("level %(level)s, row %(row)s, column %(column)s") % {
        "level": z + 1,
        "row": number_format(f"{y / 2 + 1:g}"),
        "column": number_format(f"{x / 2 + 1:g}"),
    }

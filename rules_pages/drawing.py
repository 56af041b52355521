"""A board as the figures' templates show it.

Styles are made here, since a template would write 1.5 as 1,5 in Vietnamese.
"""

from typing import NamedTuple

from game.engine.board import Board
from game.engine.layout import Layout, tiles_in
from game.engine.tiles import FACES
from game.presenter.board import place_of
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


def name_of(board: Board, tile: int) -> str:
    return face_name(FACES[board.faces[tile]])


def drawn_tiles(board: Board) -> list[DrawnTile]:
    return [
        DrawnTile(
            FACES[board.faces[tile]],
            _place_style(board.layout, tile),
            board.is_free(tile),
            f"{name_of(board, tile)}, {place_of(board.layout, tile)}",
        )
        for tile in tiles_in(board.present)
    ]


def badge(board: Board, tile: int, letter: str) -> Badge:
    """On a corner that shows: astride the edge, or inside it where another tile adjoins."""
    x, y, z = board.layout.spaces[tile]
    place = _place_style(board.layout, tile)
    for across, down in _CORNERS:
        if _top_layer_at(board, x + across, y + down) == z:
            beyond = _top_layer_at(board, x + across, y + 2 if down else y - 1)
            height = abs(down - _INSET) if beyond is not None else down
            style = f"{place};--across:{across};--down:{height:g}"
            return Badge(letter, style, points_beneath=False)
    return Badge(letter, place, points_beneath=True)


def _top_layer_at(board: Board, x: int, y: int) -> int | None:
    spaces = (board.layout.spaces[tile] for tile in tiles_in(board.present))
    return max(
        (z for left, top, z in spaces if 0 <= x - left < 2 and 0 <= y - top < 2), default=None
    )


def _place_style(layout: Layout, tile: int) -> str:
    return "--x:{};--y:{};--z:{}".format(*layout.spaces[tile])

"""Small positions for figures, kept in positions/NAME.txt and shared by every language."""

from pathlib import Path
from typing import NamedTuple

from game.engine.board import Board
from game.engine.layout import Layout, Space
from game.engine.tiles import FACE_BY_NAME

FOLDER = Path(__file__).parent / "positions"


class Position(NamedTuple):
    board: Board
    lettered: dict[str, int]
    """The tiles that a caption speaks of."""


def read_position(name: str) -> Position:
    """Each line is `x,y,z face`, and then a letter if the tile has one."""
    tiles: list[tuple[Space, str, list[str]]] = []
    for line in (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            place, face, *letters = line.split()
            x, y, z = map(int, place.split(","))
            tiles.append(((x, y, z), face, letters))
    tiles.sort(key=lambda tile: tile[0][::-1])  # As a layout numbers them.
    layout = Layout(space for space, _face, _letters in tiles)
    faces = bytes(FACE_BY_NAME[face] for _space, face, _letters in tiles)
    lettered = {letter: tile for tile, (*_rest, letters) in enumerate(tiles) for letter in letters}
    return Position(Board(layout, faces, layout.full), lettered)

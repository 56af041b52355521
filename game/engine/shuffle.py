"""Dealing the remaining tiles again over the same spaces.

A saved game holds no earlier arrangement: Undo and Redo derive it again. That makes this
algorithm a part of the save format.
"""

from typing import NamedTuple

from game.engine.board import Board, IllegalMoveError
from game.engine.clearing import clearing_order
from game.engine.layout import Pair, tiles_in
from game.engine.rng import Rng


class UnclearableError(IllegalMoveError):
    """No arrangement of faces can clear these spaces."""


class Arrangement(NamedTuple):
    faces: bytes
    solution: tuple[Pair, ...]


def shuffle(board: Board, rng: Rng) -> Arrangement:
    """Depends on which faces are left, but not on where they lie now."""
    order = clearing_order(board.layout, board.present, rng)
    if order is None:
        raise UnclearableError("no arrangement can clear these spaces")
    # Sorting puts each kind together, and every kind has an even count.
    left = sorted(board.faces[tile] for tile in tiles_in(board.present))
    face_pairs = list(zip(left[::2], left[1::2], strict=True))
    faces = bytearray(board.faces)
    for first, second in order:
        faces[first], faces[second] = rng.take(face_pairs)
    return Arrangement(bytes(faces), tuple(order))

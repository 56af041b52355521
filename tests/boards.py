"""Ways to make and check positions in tests."""

from game.engine.board import Board
from game.engine.layout import Layout, normalise, tiles_in
from game.engine.tiles import FACE_BY_NAME, FACES
from tests import checker


def board_of(tiles):
    """From {(x, y, z): face name}."""
    ordered = sorted(tiles, key=lambda space: space[::-1])
    layout = Layout(normalise(ordered))
    return Board(layout, bytes(FACE_BY_NAME[tiles[space]] for space in ordered), layout.full)


def table_of(board):
    """As the checker sees it."""
    spaces = board.layout.spaces
    return {spaces[tile]: FACES[board.faces[tile]] for tile in tiles_in(board.present)}


def assert_clears(board, solution):
    spaces = board.layout.spaces
    tiles = [[*space, face] for space, face in table_of(board).items()]
    checker.replay(tiles, [(spaces[first], spaces[second]) for first, second in solution])

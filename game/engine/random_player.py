"""The measure of difficulty: a player who picks uniformly among the free pairs.

The dealer grades with it, so the numbers that it draws can never change.
"""

from collections.abc import Iterator

from game.engine.board import Board
from game.engine.layout import Pair
from game.engine.rng import Rng
from game.engine.tiles import KIND, KIND_COUNT


def random_games(board: Board, rng: Rng) -> Iterator[bool]:
    """Play the position again and again, with no undo or shuffle, and yield whether it was won."""
    layout = board.layout
    above, left, right, blocks = layout.above, layout.left, layout.right, layout.blocks
    kinds = [KIND[face] for face in board.faces]
    bits = [1 << tile for tile in range(len(layout))]
    below = rng.below

    first_pairs = board.free_pairs()
    first_free: list[tuple[int, ...]] = [()] * KIND_COUNT
    first_waiting = [board.holds(tile) for tile in range(len(layout))]
    for tile in layout.free_tiles(board.present):
        first_free[kinds[tile]] += (tile,)
        first_waiting[tile] = False

    # A deal runs this loop some hundred times, so the free rule is written out in it.
    while True:
        present = board.present
        pairs: list[Pair] = first_pairs.copy()
        freed, waiting = first_free.copy(), first_waiting.copy()
        while pairs:
            first, second = pairs.pop(below(len(pairs)))
            both = bits[first] | bits[second]
            # Drawing again when a tile has gone keeps the choice uniform.
            if present & both != both:
                continue
            present ^= both
            for tile in blocks[first] + blocks[second]:
                if waiting[tile] and not (
                    present & above[tile] or (present & left[tile] and present & right[tile])
                ):
                    waiting[tile] = False
                    kind = kinds[tile]
                    for copy in freed[kind]:
                        if present & bits[copy]:
                            pairs.append((copy, tile))
                    freed[kind] += (tile,)
        yield not present

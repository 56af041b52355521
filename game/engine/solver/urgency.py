"""Which tiles to take first. This decides how soon an answer comes, never what it is."""

from functools import lru_cache

from game.engine.layout import Layout, tiles_in

_FIRST_RAISE = 2.0
_MEMORY = 0.95
"""What a deadlock counts for, against the one after it."""
_TILES_ALONG_PER_LAYER = 3


class Urgency:
    def __init__(self, layout: Layout) -> None:
        self.of_tile = list(_by_shape(layout))
        self._raise = _FIRST_RAISE

    def raise_for(self, tiles: list[int]) -> None:
        # Growing the step is cheaper than shrinking every score, until floats near their limit.
        self._raise /= _MEMORY
        if self._raise > 1e100:
            self.of_tile = [score / self._raise for score in self.of_tile]
            self._raise = 1.0
        for tile in tiles:
            self.of_tile[tile] += self._raise


@lru_cache(maxsize=16)
def _by_shape(layout: Layout) -> tuple[float, ...]:
    """The tops of tall stacks and the ends of long rows come first."""
    upwards = list(range(len(layout)))
    rightwards = sorted(upwards, key=layout.spaces.__getitem__)
    under = [0] * len(layout)
    for tile in upwards:
        for cover in tiles_in(layout.above[tile]):
            under[cover] = max(under[cover], under[tile] + 1)
    left = _row_lengths(layout.left, rightwards)
    right = _row_lengths(layout.right, rightwards[::-1])
    return tuple(
        under[tile] + abs(left[tile] - right[tile]) / _TILES_ALONG_PER_LAYER for tile in upwards
    )


def _row_lengths(beside: list[int], order: list[int]) -> list[int]:
    """For each tile, how far its row runs to one side. The order starts from that side."""
    length = [0] * len(beside)
    for tile in order:
        length[tile] = max((length[other] + 1 for other in tiles_in(beside[tile])), default=0)
    return length

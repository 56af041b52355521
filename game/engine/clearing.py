"""Orders in which blank tiles can be taken off, two free ones at a time.

Giving each pair of such an order one face makes a winnable position. Deals and saved shuffles
follow from these orders, so what they return can never change.
"""

from collections.abc import Iterator
from itertools import combinations

from game.engine.layout import Layout, Pair, tiles_in
from game.engine.rng import Rng

_RANDOM_TRIES = 8
_SEARCH_POSITIONS = 3000


def clearing_order(layout: Layout, present: int, rng: Rng) -> list[Pair] | None:
    """A random order that clears these spaces. Never None where can_clear is true."""
    for _ in range(_RANDOM_TRIES):
        if (order := random_order(layout, present, rng)) is not None:
            return order
    return _search(layout, present, rng) or _search(layout, present, None)


def can_clear(layout: Layout, present: int) -> bool:
    return _search(layout, present, None) is not None


def random_order(layout: Layout, present: int, rng: Rng) -> list[Pair] | None:
    """One try with no look-ahead. None if it ends with a lone free tile."""
    order = []
    free = layout.free_tiles(present)
    while present:
        if len(free) < 2:
            return None
        pair = rng.take(free), rng.take(free)
        order.append(pair)
        present = take_off(layout, present, pair, free)
    return order


def take_off(layout: Layout, present: int, pair: Pair, free: list[int]) -> int:
    """Return the tiles left without the pair, and append those that it frees to the list."""
    first, second = pair
    present ^= 1 << first | 1 << second
    for tile in layout.blocks[first] + layout.blocks[second]:
        if present >> tile & 1 and tile not in free and layout.is_free(tile, present):
            free.append(tile)
    return present


def _search(layout: Layout, start: int, rng: Rng | None) -> list[Pair] | None:
    """Depth first, tallest stacks first. Exact unless it meets _SEARCH_POSITIONS dead ends."""
    height = _stack_heights(layout, start)
    dead_ends: set[int] = set()

    def choices(present: int, free: list[int]) -> Iterator[Pair]:
        if rng:
            rng.shuffle(free)
        free.sort(key=lambda tile: -height[tile])
        # A stack gives up one tile a move, so it can be too tall for the moves left.
        if free and 2 * height[free[0]] <= present.bit_count():
            yield from combinations(free, 2)

    def clear(present: int, free: list[int]) -> list[Pair] | None:
        if not present:
            return []
        for pair in choices(present, free):
            if len(dead_ends) >= _SEARCH_POSITIONS:
                return None
            if present ^ (1 << pair[0] | 1 << pair[1]) in dead_ends:
                continue
            still_free = [tile for tile in free if tile not in pair]
            rest = clear(take_off(layout, present, pair, still_free), still_free)
            if rest is not None:
                return [pair, *rest]
        dead_ends.add(present)
        return None

    return clear(start, layout.free_tiles(start))


def _stack_heights(layout: Layout, present: int) -> dict[int, int]:
    """For each tile, the longest chain of tiles that it tops, itself included."""
    height = dict.fromkeys(tiles_in(present), 1)
    for tile in height:  # Lowest layer first.
        for cover in tiles_in(layout.above[tile] & present):
            height[cover] = max(height[cover], height[tile] + 1)
    return height

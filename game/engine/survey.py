"""What the dealer needs to know about a layout's shape. Worked out once for each layout."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.board import Board
from game.engine.layout import Layout, Pair, tiles_in
from game.engine.rng import Rng
from game.engine.tiles import KIND, KIND_COUNT


class Survey(NamedTuple):
    layout: Layout
    depth: list[int]
    """For each tile, the rounds that pass before it is free if each round takes all free tiles."""
    height: list[int]
    """For each tile, the longest chain of tiles that it tops, itself included."""
    left_right: list[Pair]
    up_down: list[Pair]
    touching: list[int]
    """For each tile, its neighbours in those two lists."""
    rows: list[list[int]]
    """The tiles in sight of each unbroken row, from left to right."""
    half_covers: list[Pair]
    """A tile, and one beneath it that is still in sight."""
    full_covers: list[Pair]
    """A tile in sight, and a hidden one beneath it."""

    def draw_apart(self, pool: list[int], matching: list[int], count: int, rng: Rng) -> list[int]:
        """Add tiles from the pool to these matching ones until there are count of them.

        Neighbours often come free together, and so would match more often than by chance. One
        that is drawn is put back, once.
        """
        pool[:] = [tile for tile in pool if tile not in matching]
        matching = matching.copy()
        while len(matching) < count:
            index = rng.below(len(pool))
            if any(self.touching[pool[index]] >> tile & 1 for tile in matching):
                index = rng.below(len(pool))
            matching.append(pool.pop(index))
        return matching

    def looks_clumped(self, faces: bytes) -> bool:
        """Whether neighbours match more often, by over one, than they would by chance."""
        # By chance, 3 of the other tiles in a set match any one tile.
        others = min(len(faces), 4 * KIND_COUNT) - 1
        for neighbours in self.left_right, self.up_down:
            matches = sum(KIND[faces[first]] == KIND[faces[second]] for first, second in neighbours)
            if (matches - 1) * others > 3 * len(neighbours):
                return True
        return False


@lru_cache(maxsize=64)
def survey_of(layout: Layout) -> Survey:
    tiles = range(len(layout))
    blank = Board(layout, bytes(len(layout)), layout.full)
    in_sight = [blank.in_sight(tile) for tile in tiles]
    covers = [
        (upper, lower)
        for lower in tiles
        for upper in tiles_in(layout.above[lower])
        if in_sight[upper]
    ]
    left_right = _neighbours(layout, [(2, -1), (2, 0), (2, 1)])
    up_down = _neighbours(layout, [(-1, 2), (0, 2), (1, 2)])
    touching = [0] * len(layout)
    for first, second in left_right + up_down:
        touching[first] |= 1 << second
        touching[second] |= 1 << first
    return Survey(
        layout,
        _depths(layout),
        _heights(layout),
        left_right,
        up_down,
        touching,
        [[tile for tile in row if in_sight[tile]] for row in _rows(layout)],
        [(upper, lower) for upper, lower in covers if in_sight[lower]],
        [(upper, lower) for upper, lower in covers if not in_sight[lower]],
    )


def _depths(layout: Layout) -> list[int]:
    depth = [0] * len(layout)
    present = layout.full
    while present:
        for tile in layout.free_tiles(present):
            present ^= 1 << tile
        for tile in tiles_in(present):
            depth[tile] += 1
    return depth


def _heights(layout: Layout) -> list[int]:
    height = [1] * len(layout)
    for tile, covers in enumerate(layout.above):  # Lowest layer first.
        for cover in tiles_in(covers):
            height[cover] = max(height[cover], height[tile] + 1)
    return height


def _neighbours(layout: Layout, offsets: list[tuple[int, int]]) -> list[Pair]:
    tile_at = {space: tile for tile, space in enumerate(layout.spaces)}
    return [
        (tile, tile_at[x + dx, y + dy, z])
        for tile, (x, y, z) in enumerate(layout.spaces)
        for dx, dy in offsets
        if (x + dx, y + dy, z) in tile_at
    ]


def _rows(layout: Layout) -> list[list[int]]:
    """Where a row forks, one branch continues it and the other starts a new one."""
    rows = []
    unplaced = layout.full
    for start in sorted(range(len(layout)), key=lambda tile: layout.spaces[tile]):
        row = []
        following = unplaced & 1 << start
        while following:
            tile = following.bit_length() - 1
            row.append(tile)
            unplaced ^= 1 << tile
            following = unplaced & layout.right[tile]
        if row:
            rows.append(row)
    return rows

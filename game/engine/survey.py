"""What the dealer needs to know about a layout's shape. Worked out once for each layout."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.board import Board
from game.engine.layout import Layout, Pair, tiles_in


class Survey(NamedTuple):
    layout: Layout
    depth: list[int]
    """For each tile, the rounds that pass before it is free if each round takes all free tiles."""
    height: list[int]
    """For each tile, the longest chain of tiles that it tops, itself included."""
    touching: list[int]
    """For each tile, its neighbours on the same level: left, right, up and down."""
    rows: list[list[int]]
    """The tiles in sight of each unbroken row, from left to right."""
    half_covers: list[Pair]
    """A tile, and one beneath it that is still in sight."""
    full_covers: list[Pair]
    """A tile in sight, and a hidden one beneath it."""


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
    return Survey(
        layout,
        _depths(layout),
        _heights(layout),
        _touching(layout),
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
    for tile, covers in enumerate(layout.above):  # Lowest level first.
        for cover in tiles_in(covers):
            height[cover] = max(height[cover], height[tile] + 1)
    return height


def _touching(layout: Layout) -> list[int]:
    bit_at = {space: 1 << tile for tile, space in enumerate(layout.spaces)}
    return [
        layout.left[tile]
        | layout.right[tile]
        | sum(bit_at.get((x + dx, y + dy, z), 0) for dx in (-1, 0, 1) for dy in (-2, 2))
        for tile, (x, y, z) in enumerate(layout.spaces)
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

"""The pairs that a position allows, numbered so that a set of them is an int.

A link joins two tiles of one kind. A solution uses exactly one link at each tile.
"""

from functools import lru_cache

from game.engine.layout import Layout, Pair, tiles_in

_QUAD_LINKS = (0b000111, 0b110001, 0b101010, 0b011100)
"""Among four tiles a link and its opposite are used together. They lie three bits apart."""
_QUAD_ENDS = ((0, 1), (0, 2), (0, 3), (2, 3), (1, 3), (1, 2))


class Links:
    def __init__(self, layout: Layout, groups: list[list[int]]) -> None:
        """Each group holds the tiles of one kind."""
        self.at = [0] * len(layout)
        """For each tile, the links that end at it."""
        self.choice = [0] * len(layout)
        """For each tile, the links that are settled by naming its partner."""
        self.mates = [0] * len(layout)
        """For each tile, the tiles of its group."""
        self.group_of = [0] * len(layout)
        self.of_group: list[int] = []
        self.ends: list[Pair] = []
        self._quad_halves = 0
        for tiles in groups:
            self._add_group(tiles)

        stacked = 0
        for tiles in groups:
            for tile in tiles:
                if covers := layout.above[tile] & self.mates[tile]:
                    stacked |= self.at[tile] & self.at_any(tiles_in(covers))
        self.usable = ((1 << len(self.ends)) - 1) ^ self.with_opposites(stacked)
        """A tile is never free together with one that covers it."""

    def at_any(self, tiles: list[int]) -> int:
        at, links = self.at, 0
        for tile in tiles:
            links |= at[tile]
        return links

    def with_opposites(self, links: int) -> int:
        halves = self._quad_halves
        return links | (links & halves) << 3 | (links >> 3) & halves

    def _add_group(self, tiles: list[int]) -> None:
        group, offset = len(self.of_group), len(self.ends)
        links_at, ends = _pattern(len(tiles))
        self.ends += [(tiles[first], tiles[second]) for first, second in ends]
        whole = ((1 << len(ends)) - 1) << offset
        self.of_group.append(whole)
        mates = sum([1 << tile for tile in tiles])
        is_quad = len(tiles) == 4
        if is_quad:
            self._quad_halves |= 0b111 << offset
        for tile, links in zip(tiles, links_at, strict=True):
            self.at[tile] = links << offset
            self.choice[tile] = whole if is_quad else self.at[tile]
            self.mates[tile] = mates
            self.group_of[tile] = group


@lru_cache(maxsize=8)
def _pattern(copies: int) -> tuple[tuple[int, ...], tuple[Pair, ...]]:
    """For a kind with so many copies: the links at each, and the ends of each link."""
    if copies == 4:
        return _QUAD_LINKS, _QUAD_ENDS
    # Row n holds the links from copy n to all earlier ones.
    starts = [copy * (copy - 1) // 2 for copy in range(copies)]
    links_at = []
    later_rows = 0
    for copy in reversed(range(copies)):
        links_at.append(((1 << copy) - 1) << starts[copy] | later_rows << copy)
        later_rows |= 1 << starts[copy]
    ends = tuple((earlier, copy) for copy in range(copies) for earlier in range(copy))
    return tuple(reversed(links_at)), ends

"""A position: which tiles are on the table, and their faces."""

from itertools import combinations
from typing import NamedTuple

from game.engine.layout import Layout, Pair, tiles_in
from game.engine.tiles import KIND

# The quarters of a face, a bit for each, that a tile hides if it lies so many half tiles away.
_COLUMNS = {-1: 0b0101, 0: 0b1111, 1: 0b1010}
_ROWS = {-1: 0b0011, 0: 0b1111, 1: 0b1100}


class IllegalMoveError(ValueError):
    """A well-formed move that the rules do not allow here."""


class Board(NamedTuple):
    layout: Layout
    faces: bytes
    """One for every space. A removed tile keeps its face, for Undo."""
    present: int

    @property
    def tiles_left(self) -> int:
        return self.present.bit_count()

    def holds(self, tile: int) -> bool:
        return tile >= 0 and bool(self.present >> tile & 1)

    def is_free(self, tile: int) -> bool:
        return self.holds(tile) and self.layout.is_free(tile, self.present)

    def is_covered(self, tile: int) -> bool:
        return bool(self.present & self.layout.above[tile])

    def blockers(self, tile: int) -> list[int]:
        """The tiles that cover it or, failing those, close both its sides."""
        layout = self.layout
        if layout.is_free(tile, self.present):
            return []
        sides = layout.left[tile] | layout.right[tile]
        return tiles_in(self.present & layout.above[tile] or self.present & sides)

    def in_sight(self, tile: int) -> bool:
        """Whether at least a quarter of its face shows."""
        spaces, hidden = self.layout.spaces, 0
        x, y, _ = spaces[tile]
        for cover in tiles_in(self.present & self.layout.above[tile]):
            hidden |= _COLUMNS[spaces[cover][0] - x] & _ROWS[spaces[cover][1] - y]
        return self.holds(tile) and hidden != 0b1111

    def can_remove(self, first: int, second: int) -> bool:
        return (
            first != second
            and self.is_free(first)
            and self.is_free(second)
            and KIND[self.faces[first]] == KIND[self.faces[second]]
        )

    def remove(self, first: int, second: int) -> "Board":
        if not self.can_remove(first, second):
            raise IllegalMoveError(f"tiles {first} and {second} are not a free pair")
        return Board(self.layout, self.faces, self.present ^ (1 << first | 1 << second))

    def free_pairs(self) -> list[Pair]:
        by_kind: dict[int, list[int]] = {}
        for tile in self.layout.free_tiles(self.present):
            by_kind.setdefault(KIND[self.faces[tile]], []).append(tile)
        return [pair for tiles in by_kind.values() for pair in combinations(tiles, 2)]

    @property
    def is_stuck(self) -> bool:
        """Tiles are left, but no free pair. Asked after every move, so it stops early."""
        layout, faces, present = self
        kinds = set()
        rest = present
        while rest:
            tile = rest.bit_length() - 1
            rest ^= 1 << tile
            if layout.is_free(tile, present):
                if KIND[faces[tile]] in kinds:
                    return False
                kinds.add(KIND[faces[tile]])
        return bool(present)

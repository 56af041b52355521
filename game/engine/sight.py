"""What a person at the table knows: the spaces, the faces in sight and the tiles already taken."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from game.engine.board import Board
from game.engine.clearing import take_off
from game.engine.layout import Pair, tiles_in
from game.engine.tiles import KIND


class Sight:
    """Follows one game. No hidden face can be read from its public parts."""

    def __init__(self, board: Board) -> None:
        self._faces = board.faces
        self.layout = board.layout
        self.present = board.present
        self.free = board.layout.free_tiles(board.present)
        self.kind_of: dict[int, int] = {}
        self.copies: dict[int, list[int]] = {}
        """For each kind, its tiles that are in sight."""
        self.copies_left = Counter(KIND[board.faces[tile]] for tile in tiles_in(board.present))
        """Hidden ones too: a person counts them from the tiles that have gone."""
        self.last_kind: int | None = None
        self._look_at(tiles_in(board.present))

    def free_pairs(self) -> list[Pair]:
        by_kind: dict[int, list[int]] = {}
        for tile in self.free:
            by_kind.setdefault(self.kind_of[tile], []).append(tile)
        return [pair for tiles in by_kind.values() for pair in combinations(tiles, 2)]

    def others(self, pair: Pair) -> list[int]:
        """The copies in sight that this pair would leave behind."""
        return [tile for tile in self.copies[self.kind_of[pair[0]]] if tile not in pair]

    def others_left(self, pair: Pair) -> int:
        return self.copies_left[self.kind_of[pair[0]]] - 2

    def freed_by(self, *tiles: int) -> list[int]:
        layout = self.layout
        present = self.present & ~sum(1 << tile for tile in tiles)
        near = dict.fromkeys(other for tile in tiles for other in layout.blocks[tile])
        return [
            tile
            for tile in near
            if present >> tile & 1 and layout.is_free(tile, present) and tile not in self.free
        ]

    def row_of(self, tile: int) -> int:
        """The unbroken row that it lies in, as a set of tiles."""
        row = 1 << tile
        for side in self.layout.left, self.layout.right:
            step = tile
            while neighbours := side[step] & self.present:
                row |= neighbours
                step = neighbours.bit_length() - 1
        return row

    def remove(self, pair: Pair) -> None:
        kind = self.last_kind = self.kind_of[pair[0]]
        self.copies_left[kind] -= 2
        for tile in pair:
            self.free.remove(tile)
            self.copies[kind].remove(tile)
        self.present = take_off(self.layout, self.present, pair, self.free)
        self._look_at(self.layout.blocks[pair[0]] + self.layout.blocks[pair[1]])

    def _look_at(self, tiles: Iterable[int]) -> None:
        board = Board(self.layout, self._faces, self.present)
        for tile in tiles:
            if tile not in self.kind_of and board.in_sight(tile):
                kind = self.kind_of[tile] = KIND[self._faces[tile]]
                self.copies.setdefault(kind, []).append(tile)

"""Sure runs: pairs that are legal in turn, begin uncovered, and leave no copy of their kinds.

Whether a kind has a covered copy follows from counting, so no hidden face decides anything here.
"""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from game.engine.board import Board
from game.engine.layout import Pair, tiles_in
from game.engine.tiles import KIND

_MOST_POSITIONS = 4000
"""For one search. Only a run of many kinds can be missed for want of more."""


class Run(NamedTuple):
    pairs: tuple[Pair, ...]
    kinds: int
    """A set, with a bit for each kind."""

    @property
    def depth(self) -> int:
        return self.kinds.bit_count()


def tiles_by_kind(board: Board) -> dict[int, int]:
    groups: dict[int, int] = {}
    for tile in tiles_in(board.present):
        kind = KIND[board.faces[tile]]
        groups[kind] = groups.get(kind, 0) | 1 << tile
    return dict(sorted(groups.items()))


def tiles_of(board: Board, kinds: int) -> list[int]:
    return [tile for tile in tiles_in(board.present) if kinds >> KIND[board.faces[tile]] & 1]


def sure_runs(board: Board) -> list[Run]:
    """All those of the least depth, the easiest to see first."""
    search = _Search(board)
    candidates = [1 << kind for kind in search.groups]
    while candidates and search.positions < _MOST_POSITIONS:
        orders = {kinds: search.order(kinds) for kinds in candidates}
        if runs := [Run(order, kinds) for kinds, order in orders.items() if order]:
            return sorted(runs, key=lambda run: (len(run.pairs), not is_all_free(board, run)))
        candidates = sorted({wider for kinds in candidates for wider in search.widen(kinds)})
    return []


def is_all_free(board: Board, run: Run) -> bool:
    return all(board.is_free(tile) for pair in run.pairs for tile in pair)


def needs_no_guess(board: Board) -> bool:
    """Whether sure runs alone clear it. None of them spoils another, so any order will do."""
    while runs := sure_runs(board):
        taken = {tile for run in runs for pair in run.pairs for tile in pair}
        board = board._replace(present=board.present - _set_of(taken))
    return not board.present


def _set_of(tiles: Iterable[int]) -> int:
    return sum(1 << tile for tile in tiles)


class _Search:
    def __init__(self, board: Board) -> None:
        self._board = board
        covered = _set_of(filter(board.is_covered, tiles_in(board.present)))
        self.groups = {k: tiles for k, tiles in tiles_by_kind(board).items() if not tiles & covered}
        self.positions = 0
        self._drop_the_hopeless()

    def order(self, kinds: int) -> tuple[Pair, ...] | None:
        groups = [self.groups[kind] for kind in tiles_in(kinds)]
        return self._clear(self._board.present, groups, set())

    def widen(self, kinds: int) -> list[int]:
        """With one more kind. Only one that lies beside these can open a way for them."""
        layout, beside = self._board.layout, 0
        for tile in tiles_in(sum(self.groups[kind] for kind in tiles_in(kinds))):
            if not self._board.is_free(tile):
                beside |= layout.left[tile] | layout.right[tile]
        others = [kind for kind, tiles in self.groups.items() if tiles & beside]
        return [kinds | 1 << kind for kind in others if not kinds >> kind & 1]

    def _drop_the_hopeless(self) -> None:
        """Kinds with a tile that stays shut in even if the others may go one at a time."""
        layout = self._board.layout
        while True:
            present, waiting = self._board.present, sum(self.groups.values())
            while gone := _set_of(t for t in tiles_in(waiting) if layout.is_free(t, present)):
                present, waiting = present - gone, waiting - gone
            if not waiting:
                return
            self.groups = {k: tiles for k, tiles in self.groups.items() if not tiles & waiting}

    def _clear(self, present: int, groups: list[int], dead: set[int]) -> tuple[Pair, ...] | None:
        if not any(present & group for group in groups):
            return ()
        if present in dead or self.positions >= _MOST_POSITIONS:
            return None
        self.positions += 1
        for pair in self._choices(present, groups):
            if (rest := self._clear(present - _set_of(pair), groups, dead)) is not None:
                return pair, *rest
        dead.add(present)
        return None

    def _choices(self, present: int, groups: list[int]) -> list[Pair]:
        pairs: list[Pair] = []
        for group in groups:
            left = tiles_in(present & group)
            free = [tile for tile in left if self._board.layout.is_free(tile, present)]
            if free and free == left:  # No choice among them can be wrong.
                return [(free[0], free[1])] if len(free) > 1 else []
            pairs += combinations(free, 2)
        return pairs

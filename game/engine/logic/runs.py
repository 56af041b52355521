"""Sure runs: pairs that are legal in turn, begin uncovered, and leave no copy of their kinds.

Whether a kind has a covered copy follows from counting, so no hidden face decides anything here.
A search that spends its budget finds no run, or only some.
"""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from game.engine.board import Board
from game.engine.layout import Pair, tiles_in
from game.engine.solver import Budget
from game.engine.tiles import KIND

# In the solver's units.
_PRICE_OF_A_TILE, _PRICE_OF_A_SET = 1, 4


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


def sure_runs(board: Board, budget: Budget | None = None) -> list[Run]:
    """All those of the least depth, the easiest to see first."""
    budget = budget or Budget()
    search = _Search(board, budget)
    search.drop_the_hopeless()
    candidates = [1 << kind for kind in search.groups]
    while candidates:
        if runs := [run for kinds in candidates if (run := search.run(kinds))]:
            return sorted(runs, key=lambda run: (len(run.pairs), not is_all_free(board, run)))
        candidates = sorted({wider for kinds in candidates for wider in search.widen(kinds)})
    return []


def rest_of_run(board: Board, kinds: int, budget: Budget) -> Run | None:
    """Of those of its kinds that are still on the table."""
    search = _Search(board, budget)
    return search.run(sum(1 << kind for kind in search.groups) & kinds)


def is_all_free(board: Board, run: Run) -> bool:
    return all(board.is_free(tile) for pair in run.pairs for tile in pair)


def freed_by(board: Board, pair: Pair, kinds: int) -> list[int]:
    """The tiles of these kinds that are free only once the pair has gone."""
    after = board._replace(present=board.present & ~_set_of(pair))
    return [t for t in tiles_of(after, kinds) if after.is_free(t) and not board.is_free(t)]


def sure_solution(board: Board, budget: Budget) -> tuple[Pair, ...]:
    """Empty unless sure runs alone clear it. None spoils another, so any order will do."""
    pairs: list[Pair] = []
    while runs := sure_runs(board, budget):
        taken = 0
        for run in runs:
            if not run.kinds & taken:
                taken |= run.kinds
                pairs += run.pairs
        board = board._replace(present=board.present - _set_of(tiles_of(board, taken)))
    return () if board.present else tuple(pairs)


def needs_no_guess(board: Board, budget: Budget | None = None) -> bool:
    return not board.present or bool(sure_solution(board, budget or Budget()))


def _set_of(tiles: Iterable[int]) -> int:
    return sum(1 << tile for tile in tiles)


class _Search:
    def __init__(self, board: Board, budget: Budget) -> None:
        self._board, self._budget = board, budget
        budget.spend(2 * _PRICE_OF_A_TILE * board.tiles_left)
        covered = _set_of(filter(board.is_covered, tiles_in(board.present)))
        self.groups = {k: tiles for k, tiles in tiles_by_kind(board).items() if not tiles & covered}

    def run(self, kinds: int) -> Run | None:
        if self._budget.is_spent:
            return None
        groups = [self.groups[kind] for kind in tiles_in(kinds)]
        if self._shut_in(sum(groups)):
            return None
        pairs = self._clear(self._board.present, groups, set())
        return Run(pairs, kinds) if pairs else None

    def widen(self, kinds: int) -> list[int]:
        """With one more kind. Only one that lies beside these can open a way for them."""
        if self._budget.is_spent:
            return []
        layout, beside = self._board.layout, 0
        for tile in self._look_at(sum(self.groups[kind] for kind in tiles_in(kinds))):
            if not self._board.is_free(tile):
                beside |= layout.left[tile] | layout.right[tile]
        others = [kind for kind, tiles in self.groups.items() if tiles & beside]
        self._budget.spend(_PRICE_OF_A_SET + len(others))
        return [kinds | 1 << kind for kind in others if not kinds >> kind & 1]

    def drop_the_hopeless(self) -> None:
        """Kinds with a tile that stays shut in, whichever others go."""
        while not self._budget.is_spent and (shut := self._shut_in(sum(self.groups.values()))):
            self.groups = {k: tiles for k, tiles in self.groups.items() if not tiles & shut}

    def _shut_in(self, tiles: int) -> int:
        """Those that stay, even if these tiles may go one at a time."""
        layout, present = self._board.layout, self._board.present
        while gone := _set_of(t for t in self._look_at(tiles) if layout.is_free(t, present)):
            present, tiles = present - gone, tiles - gone
        return tiles

    def _look_at(self, tiles: int) -> list[int]:
        self._budget.spend(_PRICE_OF_A_SET + _PRICE_OF_A_TILE * tiles.bit_count())
        return tiles_in(tiles)

    def _clear(self, present: int, groups: list[int], dead: set[int]) -> tuple[Pair, ...] | None:
        if not any(present & group for group in groups):
            return ()
        self._budget.spend(_PRICE_OF_A_SET)
        if present in dead or self._budget.is_spent:
            return None
        for pair in self._choices(present, groups):
            if (rest := self._clear(present - _set_of(pair), groups, dead)) is not None:
                return pair, *rest
        dead.add(present)
        return None

    def _choices(self, present: int, groups: list[int]) -> list[Pair]:
        """Those that may free a tile come first, since they show what the run is about."""
        layout, left = self._board.layout, present & sum(groups)
        free = _set_of(tile for tile in self._look_at(left) if layout.is_free(tile, present))
        keys = {t for t in tiles_in(free) if (layout.left[t] | layout.right[t]) & left & ~free}
        pairs: list[Pair] = []
        for group in groups:
            copies = tiles_in(group & free)
            if copies and group & left == group & free:  # No choice among them can be wrong.
                return [(copies[0], copies[1])] if len(copies) > 1 else []
            # Copies that shut nothing in are all alike, so two stand for the rest.
            spare = [tile for tile in copies if tile not in keys][2:]
            pairs += combinations([tile for tile in copies if tile not in spare], 2)
        pairs.sort(key=keys.isdisjoint)
        return pairs

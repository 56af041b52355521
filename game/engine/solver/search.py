"""Play until stuck, learn why, take back the guesses to blame, and play on."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.board import Board
from game.engine.layout import Pair, tiles_in
from game.engine.solver.budget import BUDGET, Budget, Meter
from game.engine.solver.deadlock import find_deadlock
from game.engine.solver.links import Links
from game.engine.solver.pairing import Pairing
from game.engine.solver.remover import Position, Remover
from game.engine.solver.urgency import Urgency
from game.engine.tiles import KIND

_LESSONS_PER_RESTART = 24


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Pair, ...]
    """In playing order. Empty unless winnable."""
    work: int
    """Units spent. The last step can take it a little over the budget."""


def solve(board: Board, budget: int = BUDGET) -> Solution:
    """Never wrong, and always the same for one position and budget."""
    by_kind: dict[int, list[int]] = {}
    for tile in tiles_in(board.present):
        by_kind.setdefault(KIND[board.faces[tile]], []).append(tile)
    groups = list(by_kind.values())
    if not groups:
        return Solution(Verdict.WINNABLE, (), 0)
    if any(len(tiles) % 2 for tiles in groups):
        return Solution(Verdict.UNWINNABLE, (), 0)
    if budget <= 0:
        return Solution(Verdict.UNKNOWN, (), 0)

    search = _Search(board, groups, budget)
    verdict = search.run()
    moves = tuple(search.moves) if verdict is Verdict.WINNABLE else ()
    return Solution(verdict, moves, search.meter.work)


def solve_within(board: Board, budget: Budget) -> Solution:
    budget.spend(board.tiles_left)  # For sorting them into kinds.
    solution = solve(board, budget.left)
    budget.spend(solution.work)
    return solution


class _Search:
    def __init__(self, board: Board, groups: list[list[int]], budget: int) -> None:
        self._links = Links(board.layout, groups)
        self.meter = Meter(budget, len(self._links.ends))
        # For numbering the links and finding the free tiles.
        self.meter.calls += 2 * len(groups)
        self.meter.tiles += 3 * board.tiles_left
        self._remover = Remover(board.layout, self._links, self.meter)
        self._pairing = Pairing(self._links, self.meter)
        self._urgency = Urgency(board.layout)
        self._position, self.moves = self._remover.start(board.present)
        self._before_guess: list[tuple[Position, int]] = []
        """The position, and how many moves led to it."""

    def run(self) -> Verdict:
        lessons = 0
        while self._position.present:
            if self.meter.is_spent:
                return Verdict.UNKNOWN
            broken = self._pairing.propagate()
            if broken is None:
                if pair := self._choose():
                    self._play(*pair)
                    continue
                broken = self._explain_dead_end()
            if not self._pairing.learn(broken):
                return Verdict.UNWINNABLE
            lessons += 1
            # Early guesses were made before anything was known about which tiles matter.
            if lessons % _LESSONS_PER_RESTART == 0:
                self._pairing.back_to(0)
            self._take_back_moves()
        return Verdict.WINNABLE

    def _choose(self) -> Pair | None:
        """A free pair that needs no guess or, failing that, the most urgent."""
        at, possible = self._links.at, self._pairing.possible
        free = self._position.free
        usable = self._position.opened & possible
        movable = [tile for tile in free if at[tile] & usable]
        self.meter.calls += 2
        self.meter.link_tests += len(free) + 3 * len(movable)
        if not movable:
            return None
        movable.sort(key=self._urgency.of_tile.__getitem__, reverse=True)
        settled = (tile for tile in movable if (at[tile] & possible).bit_count() == 1)
        first = next(settled, movable[0])
        usable &= at[first]
        return first, next(tile for tile in movable if tile != first and at[tile] & usable)

    def _play(self, first: int, second: int) -> None:
        at = self._links.at
        link = at[first] & at[second]
        for tile in first, second:
            if at[tile] & self._pairing.possible != link:
                self._before_guess.append((self._position, len(self.moves)))
                self._pairing.guess(tile, link)
                break
        self._position, moves = self._remover.play(self._position, [first, second])
        self.moves += moves

    def _explain_dead_end(self) -> int:
        deadlock = find_deadlock(
            self._position, self._remover, self._links, self._pairing, self.meter
        )
        self._urgency.raise_for(deadlock.free)
        return deadlock.ways_out

    def _take_back_moves(self) -> None:
        """All since the first guess that no longer stands."""
        depth = self._pairing.depth
        self._position, move_count = self._before_guess[depth]
        del self._before_guess[depth:]
        del self.moves[move_count:]

"""Play until stuck, learn why, take back the guesses to blame, and play on."""

from enum import StrEnum
from typing import NamedTuple

from game.engine.board import Board
from game.engine.layout import Pair, tiles_in
from game.engine.solver.budget import BUDGET, Meter
from game.engine.solver.links import Links
from game.engine.solver.pairing import Pairing
from game.engine.solver.table import Position, Table
from game.engine.tiles import KIND

__all__ = ["BUDGET", "Solution", "Verdict", "solve"]


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Pair, ...]
    """In playing order. Empty unless winnable."""
    work: int


def solve(board: Board, budget: int = BUDGET) -> Solution:
    by_kind: dict[int, list[int]] = {}
    for tile in tiles_in(board.present):
        by_kind.setdefault(KIND[board.faces[tile]], []).append(tile)
    if not by_kind:
        return Solution(Verdict.WINNABLE, (), 0)
    if any(len(tiles) % 2 for tiles in by_kind.values()):
        return Solution(Verdict.UNWINNABLE, (), 0)
    return _Search(board, list(by_kind.values())).run(budget)


class _Search:
    def __init__(self, board: Board, groups: list[list[int]]) -> None:
        self.meter = Meter()
        self.links = Links(board.layout, groups)
        self.table = Table(board.layout, self.links, self.meter)
        self.pairing = Pairing(self.links, self.meter)
        self.moves: list[Pair] = []
        self.position = self.table.start(board.present, self.moves)
        self.before_guess: list[Position] = []
        self.tiles = board.tiles_left
        self.weight = [float(len(tiles)) for tiles in board.layout.blocks]
        self.bump = 1.0

    def run(self, budget: int) -> Solution:
        scale = 1 + len(self.links.ends) / 2000
        while (work := int(self.meter.steps * scale)) < budget:
            if not self.position.present:
                return Solution(Verdict.WINNABLE, tuple(self.moves), work)
            broken = self.pairing.propagate()
            if broken is None:
                if self.move():
                    continue
                broken = self.explain()
            if self.pairing.learn(broken) is None:
                return Solution(Verdict.UNWINNABLE, (), work)
            self.position = self.before_guess[self.pairing.depth]
            del self.before_guess[self.pairing.depth :]
            del self.moves[(self.tiles - self.position.present.bit_count()) // 2 :]
        return Solution(Verdict.UNKNOWN, (), work)

    def move(self) -> bool:
        at, possible = self.links.at, self.pairing.possible
        position = self.position
        usable = position.opened & possible
        self.meter.steps += 10 + len(position.free)
        movable = [tile for tile in position.free if at[tile] & usable]
        if not movable:
            return False
        movable.sort(key=self.weight.__getitem__, reverse=True)
        first = next((t for t in movable if (at[t] & possible).bit_count() == 1), movable[0])
        usable &= at[first]
        second = next(tile for tile in movable if tile != first and at[tile] & usable)
        link = at[first] & at[second]
        for tile in first, second:
            if at[tile] & possible != link:
                self.before_guess.append(position)
                self.pairing.guess(tile, self.links.with_opposites(link))
                break
        self.position = self.table.play(position, [first, second], self.moves)
        return True

    def explain(self) -> int:
        position, allowed = self.position, self.pairing.possible
        ways_out = self.table.ways_out(position)
        vital = 0
        for _, dropped, _, depth in reversed(self.pairing.trail):
            if not depth:
                break
            if not dropped & ways_out:
                allowed |= dropped
            elif smaller := self.table.relax(position, allowed | dropped, vital):
                position, allowed = smaller, allowed | dropped
                ways_out = self.table.ways_out(position)
            else:
                for tile in position.free:
                    if self.links.at[tile] & position.opened & dropped:
                        vital |= 1 << tile
        self.bump *= 1.05
        for tile in position.free:
            self.weight[tile] += self.bump
        return ways_out

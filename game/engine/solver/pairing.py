"""Which links are still possible: guesses, what follows from them, and what dead ends taught.

A clause is a set of links of which every solution uses at least one.
"""

from typing import NamedTuple

from game.engine.solver.budget import Meter
from game.engine.solver.links import Links


class Narrowing(NamedTuple):
    tile: int
    dropped: int
    reason: int
    """The clause that forced it, or 0 for a guess."""
    depth: int


class Pairing:
    def __init__(self, links: Links, meter: Meter) -> None:
        self._links = links
        self._meter = meter
        self.possible = links.usable
        self.trail: list[Narrowing] = []
        self._before_guess: list[int] = []
        self._clauses: list[list[int]] = [[] for _ in links.of_group]
        self._changed: list[int] = []

    @property
    def depth(self) -> int:
        return len(self._before_guess)

    def guess(self, tile: int, link: int) -> None:
        self._before_guess.append(self.possible)
        self._narrow(tile, link, 0)

    def propagate(self) -> int | None:
        """Narrow whatever the clauses force. Return a clause that cannot be met, if any."""
        links = self._links
        choice, ends = links.choice, links.ends
        while self._changed:
            clauses = self._clauses[self._changed.pop()]
            self._meter.steps += 2 + len(clauses)
            possible = self.possible
            for clause in clauses:
                live = clause & possible
                if not live:
                    return clause
                for tile in ends[live.bit_length() - 1]:
                    if live & choice[tile] == live and choice[tile] & possible != live:
                        self._narrow(tile, clause, clause)
                        possible = self.possible
        return None

    def learn(self, clause: int) -> int | None:
        """Take back guesses until the broken clause can be met. None if no guess is to blame."""
        links = self._links
        self._meter.steps += 20 + 2 * len(self.trail)
        for tile, dropped, reason, depth in reversed(self.trail):
            if not depth:
                return None
            if clause & dropped:
                choice = links.choice[tile]
                if not clause & self._before_guess[depth - 1] & ~choice:
                    break
                clause = (clause | reason) & ~choice | clause & reason
        else:
            return None
        clause &= self._before_guess[0]
        elsewhere = clause & ~choice
        self.back_to(next((n.depth for n in reversed(self.trail) if n.dropped & elsewhere), 0))
        for group, whole in enumerate(links.of_group):
            if whole & clause:
                self._clauses[group].append(clause)
        self._narrow(tile, clause, clause)
        return clause

    def back_to(self, depth: int) -> None:
        if depth < self.depth:
            self.possible = self._before_guess[depth]
            del self._before_guess[depth:]
            while self.trail and self.trail[-1].depth > depth:
                self.trail.pop()
            self._changed.clear()

    def _narrow(self, tile: int, keep: int, reason: int) -> None:
        links = self._links
        self._meter.steps += 8
        dropped = links.choice[tile] & self.possible & ~keep
        self.possible ^= dropped
        self.trail.append(Narrowing(tile, dropped, reason, len(self._before_guess)))
        if links.group_of[tile] not in self._changed:
            self._changed.append(links.group_of[tile])
        left = links.choice[tile] & self.possible
        if left.bit_count() == 1:
            partner = sum(links.ends[left.bit_length() - 1]) - tile
            if links.choice[partner] & self.possible != left:
                self._narrow(partner, left, links.choice[tile])

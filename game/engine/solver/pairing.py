"""Which links are still possible: guesses, what follows from them, and what dead ends taught.

A clause is a set of links of which every solution uses at least one.
"""

from typing import NamedTuple

from game.engine.solver.budget import Meter
from game.engine.solver.links import Links


class Narrowing(NamedTuple):
    """Links dropped from the choice of one tile."""

    tile: int
    dropped: int
    reason: int
    """The clause that forced it, or 0 for a guess."""
    depth: int
    """How many guesses stood at the time."""


class Pairing:
    def __init__(self, links: Links, meter: Meter) -> None:
        self._links = links
        self._meter = meter
        self.possible = links.usable
        self.trail: list[Narrowing] = []
        self._before_guess: list[int] = []
        self._clauses_of_group: list[list[int]] = [[] for _ in links.of_group]
        self._changed_groups: list[int] = []

    @property
    def depth(self) -> int:
        return len(self._before_guess)

    def guess(self, tile: int, link: int) -> None:
        self._before_guess.append(self.possible)
        self._narrow(tile, self._links.with_opposites(link), reason=0)

    def propagate(self) -> int | None:
        """Narrow whatever the clauses force. Return a clause that cannot be met, if any."""
        choice, ends = self._links.choice, self._links.ends
        while self._changed_groups:
            clauses = self._clauses_of_group[self._changed_groups.pop()]
            self._meter.clauses += len(clauses)
            possible = self.possible
            for clause in clauses:
                live = clause & possible
                if not live:
                    return clause
                # If every link left to it is one tile's to choose, that tile must use one.
                for tile in ends[live.bit_length() - 1]:
                    if live & choice[tile] == live and choice[tile] & possible != live:
                        self._narrow(tile, clause, reason=clause)
                        possible = self.possible
        return None

    def learn(self, broken: int) -> bool:
        """Take back guesses until the clause can be met. False if no guess is to blame."""
        links = self._links
        self._meter.link_tests += len(self.trail) + len(links.of_group)
        if (lesson := self._trace(broken)) is None:
            return False
        tile, clause = lesson
        elsewhere = clause & ~links.choice[tile]
        causes = (step.depth for step in reversed(self.trail) if step.dropped & elsewhere)
        self.back_to(next(causes, 0))
        for group, whole in enumerate(links.of_group):
            if whole & clause:
                self._clauses_of_group[group].append(clause)
        self._narrow(tile, clause, reason=clause)
        return True

    def back_to(self, depth: int) -> None:
        if depth < self.depth:
            self.possible = self._before_guess[depth]
            del self._before_guess[depth:]
            while self.trail and self.trail[-1].depth > depth:
                self.trail.pop()
            self._changed_groups.clear()

    def _trace(self, clause: int) -> tuple[int, int] | None:
        """Resolve a broken clause with its reasons until, at the deepest guess, one tile broke it.

        Return that tile and the new clause.
        """
        for tile, dropped, reason, depth in reversed(self.trail):
            if not depth:
                break
            if clause & dropped:
                self._meter.calls += 1
                others = ~self._links.choice[tile]
                if not clause & others & self._before_guess[depth - 1]:
                    return tile, clause & self._before_guess[0]
                # The tile has one partner, so it meets both clauses only by a link in both.
                clause = (clause | reason) & others | clause & reason
        return None

    def _narrow(self, tile: int, keep: int, reason: int) -> None:
        links = self._links
        self._meter.calls += 1
        dropped = links.choice[tile] & self.possible & ~keep
        self.possible ^= dropped
        self.trail.append(Narrowing(tile, dropped, reason, len(self._before_guess)))
        if links.group_of[tile] not in self._changed_groups:
            self._changed_groups.append(links.group_of[tile])
        left = links.choice[tile] & self.possible
        if left.bit_count() == 1:
            partner = sum(links.ends[left.bit_length() - 1]) - tile
            if links.choice[partner] & self.possible != left:
                self._narrow(partner, left, reason=links.choice[tile])

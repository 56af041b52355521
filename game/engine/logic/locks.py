"""A lock: whole kinds whose tiles could not be cleared even if every other tile were gone."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.board import Board
from game.engine.layout import tiles_in
from game.engine.logic.runs import tiles_by_kind
from game.engine.solver import Budget, Verdict, solve_within


class Sighting(Enum):
    SEEN = auto()
    """All of the lock was in sight."""
    HIDDEN = auto()
    """Part of it was hidden, and what was in sight held no other lock."""
    UNSURE = auto()
    """Part of it was hidden, and no more is proven."""


class Lock(NamedTuple):
    kinds: int
    """A set, with a bit for each kind. Empty if no part of the board is proven to be a lock."""
    sighting: Sighting


def find_lock(lost: Board, earlier: Board, budget: Budget) -> Lock:
    """A small one, on a board that is proven lost. It prefers one that was in sight earlier."""
    groups = tiles_by_kind(lost)

    def verdict_on(kinds: set[int]) -> Verdict:
        part = lost._replace(present=sum(groups[kind] for kind in kinds))
        return solve_within(part, budget.part(3) if budget.left > 1000 else Budget(0)).verdict

    seen = {kind for kind, tiles in groups.items() if all(map(earlier.in_sight, tiles_in(tiles)))}
    in_sight = Verdict.UNWINNABLE if len(seen) == len(groups) else verdict_on(seen)
    lock = seen if in_sight is Verdict.UNWINNABLE else set(groups)
    # To drop one kind at a time can leave many that lock each other, though one alone would do.
    alone = next((kind for kind in sorted(lock) if verdict_on({kind}) is Verdict.UNWINNABLE), None)
    if alone is not None:
        lock = {alone}
    is_whole_board = len(lock) == len(groups)
    for kind in sorted(lock):
        verdict = verdict_on(lock - {kind})
        if verdict is Verdict.UNWINNABLE:
            lock, is_whole_board = lock - {kind}, False
    if is_whole_board and verdict is Verdict.UNKNOWN:
        return Lock(0, Sighting.UNSURE)  # To point at every tile would explain nothing.
    hidden = Sighting.HIDDEN if in_sight is Verdict.WINNABLE else Sighting.UNSURE
    return Lock(sum(1 << kind for kind in lock), Sighting.SEEN if lock <= seen else hidden)

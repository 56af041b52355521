"""Why play is stuck, in terms of as few guesses as can be found."""

from typing import NamedTuple

from game.engine.solver.budget import Meter
from game.engine.solver.links import Links
from game.engine.solver.pairing import Pairing
from game.engine.solver.remover import Position, Remover


class Deadlock(NamedTuple):
    """Tiles that wait for each other."""

    free: list[int]
    ways_out: int
    """The links by which the first of them could go. Every solution uses one."""


def find_deadlock(
    stuck: Position, remover: Remover, links: Links, pairing: Pairing, meter: Meter
) -> Deadlock:
    """Allow the dropped links again, latest first, as long as some tiles stay stuck."""

    def deadlock_at(position: Position) -> Deadlock:
        meter.calls += 1
        meter.link_tests += 3 * len(position.free)
        ways_out = links.at_any(position.free) & position.opened
        return Deadlock(position.free, links.with_opposites(ways_out))

    deadlock = deadlock_at(stuck)
    allowed = pairing.possible
    # Tiles whose going has cleared the table once. Later tries can stop on taking one.
    keystones = 0
    meter.link_tests += 2 * len(pairing.trail)
    for _, dropped, _, depth in reversed(pairing.trail):
        if not depth:
            break
        if not dropped & deadlock.ways_out:
            allowed |= dropped
        elif meter.is_spent:
            break
        elif smaller := remover.play_loosely(stuck, allowed | dropped, keep=keystones):
            allowed |= dropped
            stuck, deadlock = smaller, deadlock_at(smaller)
        else:
            released = dropped & stuck.opened
            keystones |= sum([1 << tile for tile in stuck.free if links.at[tile] & released])
            meter.link_tests += len(stuck.free)
    return deadlock

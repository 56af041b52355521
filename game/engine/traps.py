"""Where to put four matching tiles so that the obvious pair is the wrong one.

The bait is two copies that are free early. Taking them together leaves the other two, the prey,
needing each other. Prey in a row lock when they interleave with other prey, as in A B A B.
Prey in a stack lock by themselves.
"""

from typing import NamedTuple

from game.engine.layout import Pair
from game.engine.rng import Rng
from game.engine.survey import Survey

_EXTRA_BAIT = 2
"""So that the last trap still has a choice."""


class Trap(NamedTuple):
    prey: Pair
    bait: Pair


def lay_traps(survey: Survey, in_sight: int, hidden: int, rng: Rng) -> list[Trap]:
    """Up to so many traps with all their prey in sight, and so many with one under the other."""
    unused = [True] * len(survey.layout)

    def claim(places: list[Pair], count: int) -> list[Pair]:
        claimed: list[Pair] = []
        for first, second in places:
            if len(claimed) < count and unused[first] and unused[second]:
                unused[first] = unused[second] = False
                claimed.append((first, second))
        return claimed

    all_prey = claim(_shuffled(survey.full_covers, rng), hidden) if hidden else []
    all_prey += claim(_row_prey(survey, rng) + _shuffled(survey.half_covers, rng), in_sight)

    spare = [tile for tile, is_unused in enumerate(unused) if is_unused]
    rng.shuffle(spare)
    spare.sort(key=lambda tile: survey.depth[tile])
    del spare[2 * len(all_prey) + _EXTRA_BAIT :]
    traps = []
    for prey in all_prey[: len(spare) // 2]:
        *_, first, second = survey.draw_apart(spare, list(prey), 4, rng)
        traps.append(Trap(prey, (first, second)))
    return traps


def _row_prey(survey: Survey, rng: Rng) -> list[Pair]:
    """Interleaved places, a whole row at a time, since one trap alone in a row does no harm."""
    rows = [row for row in survey.rows if len(row) >= 4]
    rows.sort(key=lambda row: -rng.below(len(row) ** 2))
    places: list[Pair] = []
    for row in rows:
        # Prey at the end of a row is free as early as its bait, which makes a weak trap.
        inner = row[1:-1] if len(row) >= 6 else row
        half = len(inner) // 2
        left, right = inner[:half], inner[-half:]
        # Left in order, a long row would read as the same run of faces twice.
        if half > 3:
            for index in range(rng.below(2), half - 1, 2):
                if rng.below(2):
                    right[index], right[index + 1] = right[index + 1], right[index]
        places += _shuffled(list(zip(left, right, strict=True)), rng)
    return places


def _shuffled(places: list[Pair], rng: Rng) -> list[Pair]:
    places = places.copy()
    rng.shuffle(places)
    return places

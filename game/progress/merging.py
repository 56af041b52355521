"""Two sets of records as one. The better result stays, and merging twice changes nothing."""

from collections.abc import Mapping
from typing import TypeVar

from game.engine.memory import Result, Size
from game.progress.records import Records, Score, Tally, least

MOST_ORIGINS = 12

Key = TypeVar("Key")


def merge(own: Records, other: Records) -> Records:
    """Games add up where the two have no origin in common. Otherwise the larger count stays."""
    mine, theirs = _tallies(own), _tallies(other)
    are_apart = mine.keys().isdisjoint(theirs)
    tallies = mine | {
        origin: Tally(*map(max, tally, mine.get(origin, Tally())))
        for origin, tally in theirs.items()
    }
    origin = own.origin or other.origin
    taken_in = [(each, tally) for each, tally in tallies.items() if each != origin]
    return Records(
        played=sum(tally.played for tally in tallies.values()),
        won=sum(tally.won for tally in tallies.values()),
        streak=max(own.streak, other.streak) if are_apart else own.streak,
        longest_streak=max(own.longest_streak, other.longest_streak),
        scores={
            key: _merged_score(own.score(*key), other.score(*key), are_apart)
            for key in [*(key for key in other.scores if key not in own.scores), *own.scores]
        },
        days_won=own.days_won | other.days_won,
        memory=best_results(own.memory, other.memory),
        origin=origin,
        # Past the limit, the oldest count as this browser's own.
        taken_in=dict(taken_in[-MOST_ORIGINS:]),
        is_full=own.is_full or other.is_full,
        day_stars=_most_stars(own.day_stars, other.day_stars),
        levels=_most_stars(own.levels, other.levels),
        place=max(own.place, other.place),
    )


def _most_stars(one: Mapping[Key, int], other: Mapping[Key, int]) -> dict[Key, int]:
    return {key: max(one.get(key, 0), other.get(key, 0)) for key in [*one, *other]}


def best_results(*bests: Mapping[Size, Result]) -> dict[Size, Result]:
    found = {size: [each[size] for each in bests if size in each] for size in Size}
    return {size: min(results) for size, results in found.items() if results}


def _tallies(records: Records) -> dict[int, Tally]:
    others = records.taken_in.values()
    own = Tally(
        records.played - sum(tally.played for tally in others),
        records.won - sum(tally.won for tally in others),
    )
    return dict(records.taken_in) | ({records.origin: own} if records.origin or any(own) else {})


def _merged_score(one: Score, other: Score, are_apart: bool) -> Score:
    played, won = (
        sum(both) if are_apart else max(both) for both in zip(one[:2], other[:2], strict=True)
    )
    return Score(
        played, won, least(one.best, other.best), least(one.best_unaided, other.best_unaided)
    )

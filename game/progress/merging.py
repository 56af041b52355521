"""Two sets of records as one. The better result stays, and merging twice changes nothing."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from game.progress.records import Best, Count, Records, Tally

Name = TypeVar("Name")
Value = TypeVar("Value")


def merge(own: Records, other: Records) -> Records:
    """A run of wins cannot be merged. Only a browser with no games takes the other's over."""
    theirs = {origin: tally._replace(is_own=False) for origin, tally in other.tallies.items()}
    bests = _joined(own.bests, other.bests, Best.with_best_of)
    return Records(
        tallies=_joined(own.tallies, theirs, _later),
        origin=own.origin,
        streak=own.streak if own.tallies else other.streak,
        longest_streak=max(own.longest_streak, other.longest_streak),
        bests=bests,
        levels=_joined(own.levels, other.levels, max),
        days=_joined(own.days, other.days, max),
        memory=_joined(own.memory, other.memory, min),
        has_forgotten=own.has_forgotten or other.has_forgotten,
        doubtful=frozenset(
            key for key in bests if not (own.is_sure_of(key) and other.is_sure_of(key))
        ),
    )


def _later(one: Tally, other: Tally) -> Tally:
    played, won, flawless = map(max, one[:3], other[:3])
    if one.by_layout is not None and other.by_layout is not None:
        by_layout = _joined(one.by_layout, other.by_layout, _larger)
        return Tally(played, won, flawless, by_layout, one.is_own)
    known = other if one.by_layout is None else one
    is_current = known.is_own or known[:2] == (played, won)
    return Tally(played, won, flawless, known.by_layout if is_current else None, one.is_own)


def _larger(one: Count, other: Count) -> Count:
    return Count(*map(max, one, other))


def _joined(
    one: Mapping[Name, Value], other: Mapping[Name, Value], choose: Callable[[Value, Value], Value]
) -> dict[Name, Value]:
    chosen = {name: choose(one[name], other[name]) for name in one.keys() & other.keys()}
    return {**one, **other, **chosen}

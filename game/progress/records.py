"""A player's results."""

from collections.abc import Mapping
from datetime import date
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple

from game.catalogue import levels
from game.catalogue.daily import ONE_DAY
from game.engine.deal import Difficulty
from game.engine.memory import Score, Size
from game.solitaire.saved import SavedGame

Key = tuple[int, Difficulty]
"""A layout's number, and a difficulty."""


def key_of(saved: SavedGame) -> Key:
    return saved.entry.number, saved.game.difficulty


class Best(NamedTuple):
    """In seconds."""

    time: int | None = None
    unaided: int | None = None

    def with_best_of(self, other: "Best") -> "Best":
        return Best(_least(self.time, other.time), _least(self.unaided, other.unaided))


class Count(NamedTuple):
    played: int = 0
    won: int = 0


class Tally(NamedTuple):
    """The games of one browser. Only that browser adds to it, so the larger copy is the later."""

    played: int = 0
    won: int = 0
    flawless: int = 0
    by_layout: Mapping[Key, Count] | None = MappingProxyType({})
    """None where it is not known."""
    is_own: bool = False
    """They were played in this browser."""

    @property
    def is_known_by_layout(self) -> bool:
        """Format 2 mixed other browsers' games into these counts, and then they are too many."""
        if self.by_layout is None:
            return False
        return sum(count.played for count in self.by_layout.values()) <= self.played


class Records(NamedTuple):
    tallies: Mapping[int, Tally] = MappingProxyType({})
    """By origin: a random number for each browser, so that a merge counts no game twice."""
    origin: int = 0
    """Of the tally that this browser adds to. None is chosen until its next game."""
    streak: int = 0
    """Wins in a row, in this browser."""
    longest_streak: int = 0
    bests: Mapping[Key, Best] = MappingProxyType({})
    levels: Mapping[int, int] = MappingProxyType({})
    """The stars of each level cleared."""
    days: Mapping[date, int] = MappingProxyType({})
    """The stars of each day won."""
    memory: Mapping[Size, Score] = MappingProxyType({})
    """The memory game's best at each size."""
    has_forgotten: bool = False
    """Something had to go, for want of room."""
    doubtful: frozenset[Key] = frozenset()
    """Best times that may stand where a better one was forgotten."""

    @property
    def played(self) -> int:
        """Two browsers that shared an origin in format 2 may have hidden each other's starts."""
        return max(sum(tally.played for tally in self.tallies.values()), self.won)

    @property
    def won(self) -> int:
        return sum(tally.won for tally in self.tallies.values())

    @property
    def flawless(self) -> int:
        return sum(tally.flawless for tally in self.tallies.values())

    @property
    def has_other_browsers(self) -> bool:
        return not all(tally.is_own for tally in self.tallies.values())

    @property
    def counts_all_browsers(self) -> bool:
        """Whether `counts` can. Otherwise it gives this browser's own games."""
        tallies = self.tallies.values()
        return not self.has_other_browsers or all(each.is_known_by_layout for each in tallies)

    def counts(self) -> dict[Key, Count]:
        counts: dict[Key, Count] = {}
        of_all = self.counts_all_browsers
        for tally in self.tallies.values():
            if tally.by_layout and (of_all or tally.is_own):
                for key, count in tally.by_layout.items():
                    if other := counts.get(key):
                        count = Count(count.played + other.played, count.won + other.won)
                    counts[key] = count
        return counts

    def keys_in_use(self) -> set[Key]:
        return set(self.bests).union(*(tally.by_layout or () for tally in self.tallies.values()))

    def best(self, key: Key) -> Best:
        return self.bests.get(key, Best())

    def is_sure_of(self, key: Key) -> bool:
        """That no better time than the one here was ever made."""
        return key not in self.doubtful if key in self.bests else not self.has_forgotten

    @property
    def next_level(self) -> int | None:
        """The first uncleared one after the player's own run: the longest of levels in a row.

        A level tried by itself is no run, so it leads nobody away from level 1.
        """
        ranked = groupby(enumerate(sorted(self.levels)), lambda each: each[1] - each[0])
        runs = [[level for _rank, level in run] for _offset, run in ranked]
        last = max((run for run in runs if len(run) > 1), key=len, default=[0])[-1]
        numbers = ((last + step) % levels.COUNT + 1 for step in range(levels.COUNT))
        return next((number for number in numbers if number not in self.levels), None)

    def days_in_a_row(self, today: date) -> int:
        """A today that is still to be won does not break the run."""
        day = today if today in self.days else today - ONE_DAY
        length = 0
        while day in self.days:
            length, day = length + 1, day - ONE_DAY
        return length

    @property
    def most_days_in_a_row(self) -> int:
        most = run = last = 0
        for day in sorted(map(date.toordinal, self.days)):
            run, last = run + 1 if day == last + 1 else 1, day
            if run > most:
                most = run
        return most


def _least(one: int | None, other: int | None) -> int | None:
    return other if one is None or (other is not None and other < one) else one

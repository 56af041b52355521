"""A player's results."""

import secrets
from collections.abc import Mapping
from datetime import date
from types import MappingProxyType
from typing import NamedTuple

from game.catalogue import levels
from game.engine.deal import Difficulty
from game.engine.memory import Result, Size
from game.solitaire.sitting import Sitting


class Score(NamedTuple):
    """On one layout at one difficulty. Times are in seconds."""

    played: int = 0
    won: int = 0
    best: int | None = None
    best_unaided: int | None = None


class Tally(NamedTuple):
    played: int = 0
    won: int = 0


class Records(NamedTuple):
    played: int = 0
    won: int = 0
    streak: int = 0
    longest_streak: int = 0
    scores: Mapping[tuple[str, Difficulty], Score] = MappingProxyType({})
    """By layout slug and difficulty, the most recently played last."""
    days_won: frozenset[date] = frozenset()
    memory: Mapping[Size, Result] = MappingProxyType({})
    """The memory game's best at each size."""
    origin: int = 0
    """Names the browser that these were begun in, so that a merge counts no game twice."""
    taken_in: Mapping[int, Tally] = MappingProxyType({})
    """The shares of the totals that were merged in, by their origin."""
    is_full: bool = False
    """Some scores had to be forgotten for want of room."""
    day_stars: Mapping[date, int] = MappingProxyType({})
    """Where a day won has more than one."""
    levels: Mapping[int, int] = MappingProxyType({})
    """The stars of each level cleared."""
    place: int = 0
    """The level last cleared for the first time."""

    def stars_on(self, day: date) -> int:
        return self.day_stars.get(day, 1) if day in self.days_won else 0

    @property
    def next_level(self) -> int | None:
        """The first that is still to clear, from the player's place on and then round again."""
        numbers = ((self.place + step) % levels.COUNT + 1 for step in range(levels.COUNT))
        return next((number for number in numbers if number not in self.levels), None)

    def score(self, slug: str, difficulty: Difficulty) -> Score:
        return self.scores.get((slug, difficulty), Score())

    def score_for(self, sitting: Sitting) -> Score:
        return self.score(sitting.entry.score_slug, sitting.game.difficulty)

    def after_start(self, sitting: Sitting) -> "Records":
        score = self.score_for(sitting)
        records = self._replace(played=self.played + 1)
        return records._with_score(sitting, score._replace(played=score.played + 1))

    def after_giving_up(self) -> "Records":
        return self._replace(streak=0)

    def after_deal(self, sitting: Sitting, previous: Sitting | None) -> "Records":
        """Both at once, for a program that sets no game aside."""
        gave_up = previous is not None and previous.was_begun and not previous.win_counted
        return (self.after_giving_up() if gave_up else self).after_start(sitting)

    def after_win(self, sitting: Sitting) -> "Records":
        """A deal that is restarted and won again can better a time, but counts once."""
        return self._with_stars(sitting)._with_win(sitting)

    def _with_stars(self, sitting: Sitting) -> "Records":
        records, day, level = self, sitting.day, sitting.level
        if day:
            better = {day: sitting.stars} if sitting.stars > max(self.stars_on(day), 1) else {}
            records = self._replace(
                days_won=self.days_won | {day}, day_stars={**self.day_stars, **better}
            )
        if level and sitting.stars > self.levels.get(level.number, 0):
            # A friend's challenge may be far from the player's own place.
            stays = level.number in self.levels or sitting.challenge
            records = records._replace(
                levels={**self.levels, level.number: sitting.stars},
                place=self.place if stays else level.number,
            )
        return records

    def _with_win(self, sitting: Sitting) -> "Records":
        score, seconds = self.score_for(sitting), sitting.clock.seconds
        score = score._replace(best=least(score.best, seconds))
        if not sitting.assistance.was_used:
            score = score._replace(best_unaided=least(score.best_unaided, seconds))
        if sitting.win_counted and score.won:  # A reset forgets the earlier win.
            return self._with_score(sitting, score)
        # A reset in mid-game forgets the deal, hence the two max() of games played.
        score = score._replace(won=score.won + 1, played=max(score.played, score.won + 1))
        return self._with_score(sitting, score)._replace(
            played=max(self.played, self.won + 1),
            won=self.won + 1,
            streak=self.streak + 1,
            longest_streak=max(self.longest_streak, self.streak + 1),
        )

    def _with_score(self, sitting: Sitting, score: Score) -> "Records":
        key = sitting.entry.score_slug, sitting.game.difficulty
        others = {other: kept for other, kept in self.scores.items() if other != key}
        origin = self.origin or secrets.randbits(32)
        return self._replace(scores=others | {key: score}, origin=origin)


def least(*times: int | None) -> int | None:
    return min((time for time in times if time is not None), default=None)

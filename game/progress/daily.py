"""The deal of the day."""

from collections.abc import Set
from datetime import date, timedelta

from game import catalogue
from game.engine.deal import Difficulty

FIRST_DAY = date(2023, 1, 1)
DIFFICULTY = Difficulty.NORMAL
ONE_DAY = timedelta(days=1)

# Frozen: any change would alter past days. New layouts need a second list, from a future date.
_ROTATION = (
    "turtle", "butterfly", "heart", "junk", "cat", "pagoda", "star", "crab", "teapot", "lantern",
    "buffalo", "fish", "castle", "conical-hat", "elephant", "pho", "whale", "key", "crown", "duck",
    "mushroom", "train", "lotus", "snail", "anchor", "bridge", "car", "umbrella", "airplane",
)  # fmt: skip


def entry_for(day: date) -> catalogue.Entry:
    return catalogue.entries()[_ROTATION[(day - FIRST_DAY).days % len(_ROTATION)]]


def number_for(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def streak(days_won: Set[date], today: date) -> int:
    """Days won in a row. A today that is still to be won does not break it."""
    day = today if today in days_won else today - ONE_DAY
    length = 0
    while day - length * ONE_DAY in days_won:
        length += 1
    return length


def longest_streak(days_won: Set[date]) -> int:
    last_days = [day for day in days_won if day + ONE_DAY not in days_won]
    return max((streak(days_won, day) for day in last_days), default=0)

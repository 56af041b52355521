"""The deal of the day."""

from datetime import date, timedelta

from django.utils import timezone

from game import catalogue
from game.engine.deal import Difficulty

FIRST_DAY = date(2023, 1, 1)
DIFFICULTY = Difficulty.NORMAL
"""Of each day before ONE_FOR_ALL."""
ONE_FOR_ALL = date(2026, 12, 27)
"""From this day on the layout has no twin, so it is one puzzle on every screen."""
ONE_DAY = timedelta(days=1)

# Frozen: any change would alter past days. New layouts need another list, from a future date.
_ROTATION = (
    "turtle", "butterfly", "heart", "junk", "cat", "pagoda", "star", "crab", "teapot", "lantern",
    "buffalo", "fish", "castle", "conical-hat", "elephant", "pho", "whale", "key", "crown", "duck",
    "mushroom", "train", "lotus", "snail", "anchor", "bridge", "car", "umbrella", "airplane",
)  # fmt: skip
_COMPACT_ROTATION = (
    "birthday-cake", "pineapple", "shield", "lucky-knot", "bear", "banyan", "bronze-drum",
    "balloon", "mooncake", "basket", "mountain", "pavilion", "beetle", "citadel",
)  # fmt: skip
_FROM_MONDAY = ("easy", "normal", "logic", "normal", "normal", "hard", "logic")


def entry_for(day: date) -> catalogue.Entry:
    if day < ONE_FOR_ALL:
        return catalogue.entries()[_ROTATION[(day - FIRST_DAY).days % len(_ROTATION)]]
    # Each round starts one further on, or a layout would keep its weekday for ever.
    rounds, place = divmod((day - ONE_FOR_ALL).days, len(_COMPACT_ROTATION))
    return catalogue.entries()[_COMPACT_ROTATION[(rounds + place) % len(_COMPACT_ROTATION)]]


def difficulty_for(day: date) -> Difficulty:
    return DIFFICULTY if day < ONE_FOR_ALL else Difficulty(_FROM_MONDAY[day.weekday()])


def day_of(entry: catalogue.Entry, difficulty: Difficulty, number: int) -> date | None:
    """The day whose tiles these are, if it has come."""
    try:
        day = date(number // 10_000, number // 100 % 100, number % 100)
    except ValueError:
        return None
    is_its_deal = entry.wide is entry_for(day) and difficulty == difficulty_for(day)
    return day if is_its_deal and has_come(day) else None


def number_for(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def has_come(day: date) -> bool:
    """Somewhere on Earth it is already tomorrow."""
    return FIRST_DAY <= day <= timezone.now().date() + ONE_DAY

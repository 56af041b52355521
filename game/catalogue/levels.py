"""The journey's levels. Players share and keep them by number, so none can ever change."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from game import catalogue
from game.engine.deal import Difficulty

COUNT = 1000
FIRST_LOGIC, FIRST_EXPERT = 25, 155
LESSONS = (1, 2, 3, FIRST_LOGIC, FIRST_EXPERT)

_FILE = Path(__file__).with_name("levels.txt")
_NUMBER_STEP = 10_000
"""A deal's number ends in its level's."""


class Level(NamedTuple):
    number: int
    slug: str
    difficulty: Difficulty
    deal_number: int

    @property
    def entry(self) -> catalogue.Entry:
        return catalogue.entries()[self.slug]


def level(number: int) -> Level | None:
    return _levels()[number - 1] if 1 <= number <= COUNT else None


def level_of(slug: str, difficulty: Difficulty, deal_number: int) -> Level | None:
    """A level is its tiles, however the player came by them."""
    found = level(deal_number % _NUMBER_STEP)
    return found if found and found[1:] == (slug, difficulty, deal_number) else None


@cache
def _levels() -> list[Level]:
    rows = map(str.split, _FILE.read_text(encoding="utf-8").splitlines())
    return [
        Level(int(deal) % _NUMBER_STEP, slug, Difficulty(difficulty), int(deal))
        for slug, difficulty, deal in rows
    ]

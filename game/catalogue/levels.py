"""The journey's levels. Players share and keep them by number, so none can ever change."""

from functools import cache
from math import isqrt
from typing import NamedTuple

from game import catalogue
from game.engine.deal import Difficulty
from game.engine.rng import Rng

COUNT = 1000
FIRST_LOGIC = 25
LESSONS = (1, 2, 3, FIRST_LOGIC)

_BY_SIZE = (
    "sprout", "stilt-house", "kite", "ring", "music-notes", "tulip", "dragonfly", "hourglass",
    "ice-cream", "pine", "gate", "bell", "cactus", "trophy", "rabbit", "gourd", "ao-dai", "teacup",
    "one-pillar-pagoda", "coin", "owl", "apple", "vase", "frog", "rocket", "banh-chung",
    "pineapple", "banyan", "birthday-cake", "lucky-knot", "balloon", "mountain", "shield",
    "mooncake", "beetle", "basket", "pavilion", "bear", "bronze-drum", "citadel",
)  # fmt: skip
_LARGEST_FROM = 600
# From each level on, the difficulties in turn. The first of every five is a smaller one, for rest.
_STAGES = {
    1: "EEEEE",
    11: "EEENN",
    21: "EENNL",
    51: "ENNNL",
    151: "ENLNH",
    351: "ENLLH",
    601: "NLHLH",
}
_DIFFICULTIES = {difficulty.name[0]: difficulty for difficulty in Difficulty}
# A deal's number ends in its level's. These lessons need a deal that opens in a certain way.
_NUMBER_STEP, _USUAL_PREFIX = 10_000, 100
_PREFIXES = {1: 166, 3: 478, FIRST_LOGIC: 119}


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
    rng, last = Rng("journey"), len(_BY_SIZE) - 1
    levels: list[Level] = []
    for number in range(1, COUNT + 1):
        size = isqrt(last * last * min(number, _LARGEST_FROM) // _LARGEST_FROM)
        size = size * 2 // 3 if number % 5 == 1 else size
        recent = {earlier.slug for earlier in levels[-10:]}
        places = [place for place, slug in enumerate(_BY_SIZE) if slug not in recent]
        places.sort(key=lambda place: abs(place - size))
        slug = _BY_SIZE[number - 1 if number <= 10 else places[rng.below(3)]]
        stage = _STAGES[max(first for first in _STAGES if first <= number)]
        deal_number = _PREFIXES.get(number, _USUAL_PREFIX) * _NUMBER_STEP + number
        levels.append(Level(number, slug, _DIFFICULTIES[stage[(number - 1) % 5]], deal_number))
    return levels

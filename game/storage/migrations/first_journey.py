"""The journey as it was first drawn. Formats 1 and 2 knew a level only by its tiles."""

from functools import cache
from math import isqrt

from game.engine.rng import Rng

_BY_SIZE = (
    "sprout", "stilt-house", "kite", "ring", "music-notes", "tulip", "dragonfly", "hourglass",
    "ice-cream", "pine", "gate", "bell", "cactus", "trophy", "rabbit", "gourd", "ao-dai", "teacup",
    "one-pillar-pagoda", "coin", "owl", "apple", "vase", "frog", "rocket", "banh-chung",
    "pineapple", "banyan", "birthday-cake", "lucky-knot", "balloon", "mountain", "shield",
    "mooncake", "beetle", "basket", "pavilion", "bear", "bronze-drum", "citadel",
)  # fmt: skip
_LARGEST_FROM = 600
_STAGES = {
    1: "EEEEE",
    11: "EEENN",
    21: "EENNL",
    51: "ENNNL",
    151: "ENLNH",
    351: "ENLLH",
    601: "NLHLH",
}
_DIFFICULTIES = {"E": "easy", "N": "normal", "H": "hard", "L": "logic"}
_PREFIXES = {1: 166, 3: 478, 25: 119}


def level_of(slug: str, difficulty: str, deal_number: int) -> int:
    """0 for other tiles."""
    return _levels().get((slug, difficulty, deal_number), 0)


@cache
def _levels() -> dict[tuple[str, str, int], int]:
    rng, last = Rng("journey"), len(_BY_SIZE) - 1
    slugs: list[str] = []
    levels = {}
    for number in range(1, 1001):
        size = isqrt(last * last * min(number, _LARGEST_FROM) // _LARGEST_FROM)
        size = size * 2 // 3 if number % 5 == 1 else size
        places = [place for place, slug in enumerate(_BY_SIZE) if slug not in slugs[-10:]]
        places.sort(key=lambda place: abs(place - size))
        slugs.append(_BY_SIZE[number - 1 if number <= 10 else places[rng.below(3)]])
        stage = _STAGES[max(first for first in _STAGES if first <= number)]
        deal_number = _PREFIXES.get(number, 100) * 10_000 + number
        levels[slugs[-1], _DIFFICULTIES[stage[(number - 1) % 5]], deal_number] = number
    return levels

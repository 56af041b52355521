"""A random generator that gives the same numbers on every machine and Python version.

Deal links and saved shuffles depend on every number that it draws, so it can never change.
"""

from hashlib import sha256
from typing import TypeVar

Item = TypeVar("Item")

# Knuth's 64-bit linear congruential generator. Only its strong upper half is used.
_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407
_MASK = 2**64 - 1


class Rng:
    __slots__ = ("_state",)

    def __init__(self, *seed: str | int) -> None:
        digest = sha256("/".join(map(str, seed)).encode()).digest()
        self._state = int.from_bytes(digest[:8], "big")

    def below(self, limit: int) -> int:
        """A number from 0 to limit - 1."""
        self._state = state = (self._state * _MULTIPLIER + _INCREMENT) & _MASK
        return (state >> 32) * limit >> 32

    def take(self, items: list[Item]) -> Item:
        """Remove one of the items and return it."""
        return items.pop(self.below(len(items)))

    def shuffle(self, items: list[Item]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

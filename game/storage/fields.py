"""Checks on what a cookie holds. A signature shows who wrote it, but not that it makes sense."""

import re
import zlib
from typing import Any

from game.batches import Receipt, Version
from game.engine.clock import LONGEST_TIME_MS, Clock

LARGEST = 10**15
_WORD = re.compile("[0-9a-z_-]*")

# What reading data of the wrong shape can raise.
DAMAGE = (
    ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError, zlib.error,
)  # fmt: skip


def require(condition: object) -> None:
    if not condition:
        raise ValueError("the cookie's contents make no sense")


def count(value: Any, limit: int = LARGEST) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or not 0 <= value <= limit:
        raise ValueError("not a count")
    return value


def flag(value: Any) -> bool:
    if not isinstance(value, bool):
        raise ValueError("not a flag")
    return value


def word(value: Any, longest: int = 64) -> str:
    """Letters, digits, hyphens and underscores only, or nothing."""
    if not isinstance(value, str) or len(value) > longest or not _WORD.fullmatch(value):
        raise ValueError("not a word")
    return value


def flags(bits: Any, number: int) -> list[bool]:
    """From the lowest bit."""
    return [bool(count(bits) >> place & 1) for place in range(number)]


def flag_bits(*values: bool) -> int:
    return sum(value << place for place, value in enumerate(values))


def version(game_id: Any, revision: Any, writer: Any) -> Version:
    return Version(word(game_id), count(revision), word(writer))


def receipt(tab: Any, sequence: Any) -> Receipt:
    return Receipt(word(tab), count(sequence))


def clock(elapsed_ms: Any, started: Any, paused: Any, read_at_ms: Any) -> Clock:
    return Clock(count(elapsed_ms, LONGEST_TIME_MS), flag(started), flag(paused), count(read_at_ms))

"""Checks on what a cookie holds. A signature shows who wrote it, but not that it makes sense."""

from typing import Any

LARGEST = 10**15

# What reading JSON of the wrong shape can raise.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, OverflowError)


def require(condition: object) -> None:
    if not condition:
        raise ValueError("the cookie's contents make no sense")


def count(value: Any, limit: int = LARGEST) -> int:
    if type(value) is not int or not 0 <= value <= limit:
        raise ValueError("not a count")
    return value


def flag(value: Any) -> bool:
    if type(value) is not bool:
        raise ValueError("not a flag")
    return value


def word(value: Any, longest: int = 64) -> str:
    """Letters, digits, hyphens and underscores only, or nothing."""
    if type(value) is not str or len(value) > longest or value.strip(_WORD_CHARACTERS):
        raise ValueError("not a word")
    return value


_WORD_CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyz-_"

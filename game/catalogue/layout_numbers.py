"""The number by which saved records name a layout. It is the same on every site.

Ours have small ones, from names.py. Any other is known by six digits of its fingerprint.
"""

import re
import zlib
from functools import cache

from game.catalogue.names import BUILT_IN
from game.engine.drawings import TWIN_SUFFIX

FIRST_OTHER = 2000
LIMIT = FIRST_OTHER + 3 * 16**6

_WIDE, _UPRIGHT, _DRAWN = range(3)
_ADDED_SLUG = re.compile(r".*-([0-9a-f]{6})")
_DRAWN_SLUG = re.compile(r"_([0-9a-f]{6,12})")
_UNKNOWN_SLUG = re.compile(r"layout_([0-9]{1,3})")


def of_drawing(fingerprint: str) -> int:
    return _other(fingerprint, _DRAWN)


def is_drawing(number: int) -> bool:
    return number >= FIRST_OTHER and (number - FIRST_OTHER) % 3 == _DRAWN


def of_slug(slug: str) -> int:
    """Also of a layout that this site lacks, as a records file may name one."""
    wide = slug.removesuffix(TWIN_SUFFIX)
    stand = _WIDE if wide == slug else _UPRIGHT
    if wide in BUILT_IN:
        return 2 * BUILT_IN[wide].number + stand
    if found := _ADDED_SLUG.fullmatch(wide):
        return _other(found[1], stand)
    if found := _DRAWN_SLUG.fullmatch(slug):
        return of_drawing(found[1])
    if found := _UNKNOWN_SLUG.fullmatch(wide):
        return 2 * int(found[1]) + stand
    return _other(f"{zlib.crc32(wide.encode()):08x}", stand)


def slug_for(number: int) -> str:
    """One that gives this number back. An added layout's name is not in it."""
    if number < FIRST_OTHER:
        place, stand = divmod(number, 2)
        return _our_slugs().get(place, f"layout_{place}") + TWIN_SUFFIX * stand
    digits, stand = divmod(number - FIRST_OTHER, 3)
    return f"_{digits:06x}" if stand == _DRAWN else f"added-{digits:06x}{TWIN_SUFFIX * stand}"


def _other(fingerprint: str, stand: int) -> int:
    return FIRST_OTHER + 3 * int(fingerprint[:6], 16) + stand


@cache
def _our_slugs() -> dict[int, str]:
    return {layout.number: slug for slug, layout in BUILT_IN.items()}

"""Formats 1 and 2 of the records: JSON, in a cookie, its spare, or a link."""

import json
import zlib
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from game.bits import Reader
from game.catalogue import layout_numbers, levels
from game.catalogue.daily import FIRST_DAY
from game.engine.deal import Difficulty
from game.engine.memory import Score, Size
from game.progress.records import Best, Count, Records, Tally
from game.storage.fields import count, flag, require, word
from game.storage.records_format import MOST_DAYS, checked

SPARE_COOKIE = "mahjong_records_spare"

_DIFFICULTIES = ("easy", "normal", "hard", "logic")
_GAMES, _SECONDS, _LAYOUT = 2, 9, 7
_DIGITS_AT_ONCE = 200
_MOST_SCORES = 1600
"""More than these formats ever fitted into a cookie. Forged ones compress far better."""


def decode(data: Any) -> Records:
    """The games so far stay under their origin, and the next gets a new one. Two browsers may
    share the old, since an empty one used to take the origin of the first file that it added."""
    require(data["format"] in (1, 2))
    is_first = data["format"] == 1
    added = ((layout_numbers.of_slug(word(slug)), rows) for slug, rows in data["scores"].items())
    counts, bests = {}, {}
    for number, rows in [*(() if is_first else _our_scores(data["ours"])), *added]:
        for difficulty, played, won, *times in rows[: len(_DIFFICULTIES)]:
            key = number, Difficulty(_DIFFICULTIES[count(difficulty)])
            counts[key] = Count(count(played), count(won))
            if times:
                bests[key] = Best(*map(count, times))
        require(len(counts) <= _MOST_SCORES)

    played, won, streak, longest_streak = map(count, data["totals"])
    tallies = {
        count(origin): Tally(count(its_played), count(its_won), by_layout=None)
        for origin, its_played, its_won in data.get("taken_in", ())
    }
    own = Tally(
        count(played - sum(tally.played for tally in tallies.values())),
        count(won - sum(tally.won for tally in tallies.values())),
        by_layout=counts,
        is_own=True,
    )
    # Format 1 names no origin, so the same cookie must at least always give the same one.
    origin = zlib.crc32(json.dumps(data).encode()) if is_first else count(data["origin"])
    mask = f"{count(int(data['days'], 16), 1 << MOST_DAYS):b}"
    days = [FIRST_DAY + timedelta(n) for n, bit in enumerate(reversed(mask)) if bit == "1"]
    day_stars = _digits(data.get("day_stars", "0"), 3, len(days))
    level_stars = _digits(data.get("levels", "0"), 4, levels.COUNT)
    is_full = flag(data.get("full", False))
    records = Records(
        tallies=tallies | ({origin: own} if own.played or own.won or counts else {}),
        streak=streak,
        longest_streak=longest_streak,
        bests=bests,
        levels={number: stars for number, stars in enumerate(level_stars, 1) if stars},
        days={day: more + 1 for day, more in zip(days, day_stars, strict=True)},
        memory={
            Size(size): Score(*map(count, best)) for size, best in data.get("memory", {}).items()
        },
        has_forgotten=is_full,
        doubtful=frozenset(bests if is_full else ()),
    )
    return checked(records)


def _digits(text: str, base: int, length: int) -> list[int]:
    """Of a number in hexadecimal, the lowest first. One at a time, they would take a second."""
    number, digits = count(int(text, 16), base**length - 1), list[int]()
    while len(digits) < length:
        number, part = divmod(number, base**_DIGITS_AT_ONCE)
        for _ in range(_DIGITS_AT_ONCE):
            part, digit = divmod(part, base)
            digits.append(digit)
    return digits[:length]


def _our_scores(text: str) -> Iterator[tuple[int, list[list[int]]]]:
    reader = Reader(text)
    for _layout in range(count(reader.number(_LAYOUT), _MOST_SCORES)):
        number, rows = reader.number(_LAYOUT), []
        for _row in range(count(reader.number(2) + 1, len(_DIFFICULTIES))):
            difficulty, times = reader.fixed(2), reader.fixed(2)
            games = [reader.number(_GAMES), reader.number(_GAMES)]
            rows.append([difficulty, *games, *(reader.number(_SECONDS) for _ in range(times))])
        yield number, rows

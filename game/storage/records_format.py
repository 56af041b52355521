"""Records as JSON. Format 2 packs the scores of our own layouts into bits."""

import json
import zlib
from collections.abc import Iterable, Iterator
from datetime import timedelta
from functools import reduce
from typing import Any

from game import catalogue
from game.bits import Reader, Writer
from game.catalogue import levels
from game.engine.clock import LONGEST_TIME_MS
from game.engine.deal import Difficulty
from game.engine.layout import tiles_in
from game.engine.memory import Result, Size
from game.progress.daily import FIRST_DAY
from game.progress.merging import MOST_ORIGINS, Key
from game.progress.records import Records, Score, Tally
from game.storage.fields import count, flag, require, word

FORMAT = 2

_DIFFICULTIES = list(Difficulty)
MOST_DAYS = 100 * 366
_MOST_LAYOUTS = 2000
# The usual widths of a count of games, a time in seconds, and a layout's number.
_GAMES, _SECONDS, _LAYOUT = 2, 9, 7

Rows = dict[str, list[list[int]]]
"""By slug: difficulty, played, won and, once set, the best time and the best unaided."""


def encode(records: Records) -> dict[str, Any]:
    rows: Rows = {}
    for (slug, difficulty), score in records.scores.items():
        row = [_DIFFICULTIES.index(difficulty), *(value for value in score if value is not None)]
        rows[slug] = [*rows.pop(slug, []), row]
    days = sum(1 << (day - FIRST_DAY).days for day in records.days_won)
    extras = {
        "memory": dict(records.memory),
        "taken_in": [[origin, *tally] for origin, tally in records.taken_in.items()],
        "full": records.is_full,
        "day_stars": _pack_digits(
            [records.stars_on(day) - 1 for day in sorted(records.days_won)], 3
        ),
        "levels": _pack_digits([records.levels.get(n + 1, 0) for n in range(levels.COUNT)], 4),
        "place": records.place,
    }
    return {
        "format": FORMAT,
        "totals": [records.played, records.won, records.streak, records.longest_streak],
        "origin": records.origin,
        "ours": _pack({slug: each for slug, each in rows.items() if catalogue.is_built_in(slug)}),
        "scores": {slug: each for slug, each in rows.items() if not catalogue.is_built_in(slug)},
        "days": f"{days:x}",
    } | {name: value for name, value in extras.items() if value}


def decode(data: Any) -> Records:
    require(data["format"] in (1, FORMAT) and len(data["scores"]) <= _MOST_LAYOUTS)
    is_old = data["format"] == 1
    played, won, streak, longest_streak = map(count, data["totals"])
    scores = {
        (word(slug), _DIFFICULTIES[count(row[0])]): _score(*row[1:])
        for slug, rows in [*(() if is_old else _unpack(data["ours"])), *data["scores"].items()]
        for row in rows[: len(_DIFFICULTIES)]
    }
    days = [
        FIRST_DAY + timedelta(n) for n in tiles_in(count(int(data["days"], 16), 1 << MOST_DAYS))
    ]
    day_stars = _unpack_digits(data.get("day_stars", "0"), 3, days)
    taken_in = {
        count(origin): Tally(*map(count, tally)) for origin, *tally in data.get("taken_in", ())
    }
    require(len(taken_in) <= MOST_ORIGINS)
    return Records(
        played,
        won,
        streak,
        longest_streak,
        scores,
        frozenset(days),
        {Size(size): Result(*map(count, best)) for size, best in data.get("memory", {}).items()},
        # Format 1 names no origin, so the same cookie must at least always give the same one.
        zlib.crc32(json.dumps(data).encode()) if is_old else count(data["origin"]),
        taken_in,
        flag(data.get("full", False)),
        {day: more + 1 for day, more in day_stars.items()},
        _unpack_digits(data.get("levels", "0"), 4, range(1, levels.COUNT + 1)),
        count(data.get("place", 0), levels.COUNT),
    )


def _pack_digits(digits: list[int], base: int) -> str:
    """As one number in hexadecimal, the first digit lowest. Nothing for zero."""
    number = reduce(lambda rest, digit: rest * base + digit, reversed(digits), 0)
    return f"{number:x}" if number else ""


def _unpack_digits(text: str, base: int, keys: Iterable[Key]) -> dict[Key, int]:
    """Those that are not zero."""
    number, digits = int(text, 16), {}
    for key in keys:
        if number <= 0:
            break
        number, digits[key] = divmod(number, base)
    require(not number)
    return {key: digit for key, digit in digits.items() if digit}


def _score(played: Any, won: Any, *times: Any) -> Score:
    return Score(count(played), count(won), *(count(time, LONGEST_TIME_MS) for time in times))


def _pack(layouts: Rows) -> str:
    writer = Writer()
    writer.number(len(layouts), _LAYOUT)
    for slug, rows in layouts.items():
        writer.number(catalogue.number_of(slug), _LAYOUT)
        writer.number(len(rows) - 1, 2)
        for difficulty, played, won, *times in rows:
            writer.fixed(difficulty, 2)
            writer.fixed(len(times), 2)
            for games in played, won:
                writer.number(games, _GAMES)
            for seconds in times:
                writer.number(seconds, _SECONDS)
    return writer.text()


def _unpack(text: str) -> Iterator[tuple[str, list[list[int]]]]:
    reader = Reader(text)
    for _layout in range(count(reader.number(_LAYOUT), _MOST_LAYOUTS)):
        slug, rows = catalogue.slug_numbered(reader.number(_LAYOUT)), []
        for _row in range(count(reader.number(2) + 1, len(_DIFFICULTIES))):
            difficulty, times = reader.fixed(2), reader.fixed(2)
            games = [reader.number(_GAMES), reader.number(_GAMES)]
            rows.append([difficulty, *games, *(reader.number(_SECONDS) for _ in range(times))])
        yield slug, rows

"""Records as JSON. Format 2 packs the scores of our own layouts into bits."""

import json
import zlib
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from game import catalogue
from game.engine.clock import LONGEST_TIME_MS
from game.engine.deal import Difficulty
from game.engine.layout import tiles_in
from game.engine.memory import Result, Size
from game.progress.daily import FIRST_DAY
from game.progress.merging import MOST_ORIGINS
from game.progress.records import Records, Score, Tally
from game.storage.bits import Reader, Writer
from game.storage.fields import count, flag, require, word

FORMAT = 2

_DIFFICULTIES = list(Difficulty)
_MOST_DAYS = 100 * 366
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
    days = count(int(data["days"], 16), 1 << _MOST_DAYS)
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
        frozenset(FIRST_DAY + timedelta(offset) for offset in tiles_in(days)),
        {Size(size): Result(*map(count, best)) for size, best in data.get("memory", {}).items()},
        # Format 1 names no origin, so the same cookie must at least always give the same one.
        zlib.crc32(json.dumps(data).encode()) if is_old else count(data["origin"]),
        taken_in,
        flag(data.get("full", False)),
    )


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

"""Records on their way to another browser: as a readable file, or as a code in a link.

Neither is signed, so that any host can read them. Both are outside input.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from calendar import monthrange
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from game.catalogue import levels
from game.engine.clock import LONGEST_TIME_MS
from game.engine.deal import Difficulty
from game.engine.layout_files.text import decode
from game.engine.memory import Result, Size
from game.progress.daily import FIRST_DAY
from game.progress.merging import MOST_ORIGINS
from game.progress.records import Records, Score, Tally
from game.storage import records_format
from game.storage.fields import DAMAGE, count, require, word

KIND, VERSION = "mahjong-solitaire-records", 1

_TOTALS = ("played", "won", "streak", "longest_streak")
_COLUMNS = ["layout", "difficulty", "played", "won", "best_seconds", "best_unaided_seconds"]
_LEVELS_A_LINE = 20
_MOST_GAMES = 10**7
_MOST_SCORES = 2000
_MOST_UNPACKED = 100_000
_INNERMOST_LIST = re.compile(r"\[[^\[\]{}]*\]")

Part = TypeVar("Part")


class RecordsFileError(ValueError):
    """The message is for the player."""


def as_file(records: Records) -> str:
    months = sorted({(day.year, day.month) for day in records.days_won})
    firsts = sorted({n - (n - 1) % _LEVELS_A_LINE for n in records.levels})
    data = {
        "kind": KIND,
        "version": VERSION,
        "totals": {name: getattr(records, name) for name in _TOTALS},
        "journey": {
            "place": records.place,
            "stars_from_level": {
                first: [records.levels.get(first + n, 0) for n in range(_LEVELS_A_LINE)]
                for first in firsts
            },
        },
        "daily_stars_by_month": {
            f"{year}-{month:02}": "".join(
                str(records.stars_on(date(year, month, day + 1)))
                for day in range(monthrange(year, month)[1])
            )
            for year, month in months
        },
        "memory": {size: best._asdict() for size, best in records.memory.items()},
        "scores": {
            "columns": _COLUMNS,
            "rows": [[*key, *row] for key, row in records.scores.items()],
        },
        "browsers": {
            "own": records.origin,
            "added": [[origin, *tally] for origin, tally in records.taken_in.items()],
        },
    }
    text = json.dumps(data, indent=1)
    return _INNERMOST_LIST.sub(lambda found: " ".join(found[0].split()), text) + "\n"


def from_file(content: bytes) -> Records:
    text = decode(content).strip()
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        if not text:
            raise RecordsFileError(_("That file is empty.")) from None
        if text.startswith("{"):
            raise RecordsFileError(_("That file is cut short or damaged. Save it again.")) from None
        data = None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise RecordsFileError(_("That is not a file of Mahjong Solitaire records."))
    if _part(data, "version", count) != VERSION:
        raise RecordsFileError(
            _("That file is from another version of this site, which cannot read it.")
        )

    days = _part(data, "daily_stars_by_month", _days)
    records = Records(
        **_part(data, "totals", _totals),
        **_part(data, "journey", _journey),
        **_part(data, "browsers", _browsers),
        scores=_part(data, "scores", _scores),
        memory=_part(data, "memory", _memory),
        days_won=frozenset(days),
        day_stars={day: stars for day, stars in days.items() if stars > 1},
    )
    return _part({"totals": records}, "totals", _checked)


def as_code(records: Records) -> str:
    text = json.dumps(records_format.encode(records), separators=(",", ":"))
    return urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def from_code(code: str) -> Records:
    try:
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(urlsafe_b64decode(code + "=="), _MOST_UNPACKED)
        require(unpacker.eof)
        return _checked(records_format.decode(json.loads(text)))
    except (*DAMAGE, zlib.error):
        raise RecordsFileError(
            _("That link is cut short or damaged. Use a file instead.")
        ) from None


def _part(data: dict[str, Any], name: str, read: Callable[[Any], Part]) -> Part:
    try:
        return read(data[name])
    except DAMAGE:
        message = _("That file is damaged: its part “%(name)s” is missing or makes no sense.")
        raise RecordsFileError(message % {"name": name}) from None


def _checked(records: Records) -> Records:
    for name in Tally._fields:
        shares = sum(getattr(tally, name) for tally in records.taken_in.values())
        require(shares <= getattr(records, name) <= _MOST_GAMES)
    require(records.won <= records.played and records.origin not in records.taken_in)
    require(max(records.streak, records.longest_streak) <= records.won)
    require(max(records.origin, 0, *records.taken_in) < 2**32)
    return records


def _totals(part: Any) -> dict[str, Any]:
    return {name: count(part[name], _MOST_GAMES) for name in _TOTALS}


def _journey(part: Any) -> dict[str, Any]:
    stars = {
        int(first) + step: count(each, 3)
        for first, line in part["stars_from_level"].items()
        for step, each in enumerate(line)
    }
    require(all(map(levels.level, stars)))
    cleared = {number: each for number, each in stars.items() if each}
    return {"levels": cleared, "place": count(part["place"], levels.COUNT)}


def _days(part: Any) -> dict[date, int]:
    stars = {
        date.fromisoformat(f"{month}-{day:02}"): count(int(digit), 3)
        for month, digits in part.items()
        for day, digit in enumerate(digits, 1)
    }
    last_day = FIRST_DAY + timedelta(records_format.MOST_DAYS - 1)
    require(all(FIRST_DAY <= day <= last_day for day in stars))
    return {day: each for day, each in stars.items() if each}


def _scores(part: Any) -> dict[tuple[str, Difficulty], Score]:
    require(part["columns"] == _COLUMNS and len(part["rows"]) <= _MOST_SCORES)
    scores = {}
    for slug, difficulty, played, won, best, unaided in part["rows"]:
        require(best is not None or unaided is None)
        times = [
            count(time, LONGEST_TIME_MS // 1000) for time in (best, unaided) if time is not None
        ]
        games = count(played, _MOST_GAMES), count(won, _MOST_GAMES)
        scores[word(slug), Difficulty(difficulty)] = Score(*games, *times)
    return scores


def _memory(part: Any) -> dict[Size, Result]:
    return {
        Size(size): Result(count(best["turns"], _MOST_GAMES), count(best["seconds"], _MOST_GAMES))
        for size, best in part.items()
    }


def _browsers(part: Any) -> dict[str, Any]:
    require(len(part["added"]) <= MOST_ORIGINS)
    taken_in = {
        count(origin): Tally(count(played), count(won)) for origin, played, won in part["added"]
    }
    return {"origin": count(part["own"]), "taken_in": taken_in}

"""Records on their way to another browser: as a readable file, or as a code in a link.

Neither is signed, so that any host can read them. Both are outside input.
"""

import json
import re
from calendar import monthrange
from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple, TypeVar
from urllib.parse import parse_qsl, urlencode

from django.utils.translation import gettext as _

from game import catalogue
from game.catalogue import daily, layout_numbers, levels
from game.engine.deal import Difficulty
from game.engine.memory import Score, Size
from game.preferences import Preferences
from game.progress.records import Best, Count, Key, Records, Tally
from game.storage import records_format, saved_preferences
from game.storage.fields import DAMAGE, count, flag, require, word
from game.storage.migrations import records as old_records
from game.storage.migrations import signed
from game.storage.records_format import MOST_GAMES, MOST_SCORES

KIND, VERSION = "mahjong-solitaire-records", 1

_TOTALS = ("played", "won", "streak", "longest_streak")
_COLUMNS = ["layout", "difficulty", "played", "won", "best_seconds", "best_unaided_seconds"]
_LEVELS_A_LINE = 20
_INNERMOST_LIST = re.compile(r"\[[^\[\]{}]*\]")

Part = TypeVar("Part")
Rows = list[tuple[Key, Count, Best]]


class RecordsFileError(ValueError):
    """The message is for the player."""


class Brought(NamedTuple):
    records: Records
    preferences: Preferences | None = None

    @property
    def fields(self) -> dict[str, str]:
        """For a link or a form. The code comes last, where its checksum shows a link cut short."""
        settings = (
            {"settings": saved_preferences.encode(self.preferences)} if self.preferences else {}
        )
        return settings | {"code": records_format.encode(self.records)}

    @property
    def query(self) -> str:
        return urlencode(self.fields)


def as_file(records: Records, preferences: Preferences) -> str:
    keys, counts, entries = sorted(records.keys_in_use()), records.counts(), catalogue.by_number()
    months = sorted({(day.year, day.month) for day in records.days})
    firsts = sorted({n - (n - 1) % _LEVELS_A_LINE for n in records.levels})

    def slug(number: int) -> str:
        return entries[number].slug if number in entries else layout_numbers.slug_for(number)

    data = {
        "kind": KIND,
        "version": VERSION,
        "some_forgotten": records.has_forgotten,
        "totals": {name: getattr(records, name) for name in _TOTALS},
        "journey": {
            "place": (records.next_level or levels.COUNT + 1) - 1,
            "stars_from_level": {
                first: [records.levels.get(first + n, 0) for n in range(_LEVELS_A_LINE)]
                for first in firsts
            },
        },
        "daily_stars_by_month": {
            f"{year}-{month:02}": "".join(
                str(records.days.get(date(year, month, day + 1), 0))
                for day in range(monthrange(year, month)[1])
            )
            for year, month in months
        },
        "memory": {size: best._asdict() for size, best in records.memory.items()},
        "scores": {
            "columns": _COLUMNS,
            "rows": [
                [slug(key[0]), key[1], *counts.get(key, Count()), *records.best(key)]
                for key in keys
            ],
        },
        "browsers": _written_browsers(records, keys),
        "preferences": saved_preferences.as_words(preferences),
    }
    text = json.dumps(data, indent=1)
    return _INNERMOST_LIST.sub(lambda found: "".join(found[0].split()), text) + "\n"


def from_file(content: bytes) -> Brought:
    try:
        data = json.loads(content)
    except json.JSONDecodeError as error:
        if not (text := error.doc.strip()):
            raise RecordsFileError(_("That file is empty.")) from None
        if text.startswith("{"):
            raise RecordsFileError(_("That file is cut short or damaged. Save it again.")) from None
        data = None
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise RecordsFileError(_("That is not a file of Mahjong Solitaire records."))
    if _part(data, "version", count) != VERSION:
        raise RecordsFileError(
            _("That file is from another version of this site, which cannot read it.")
        )

    played, won, streak, longest_streak = _part(data, "totals", _totals)
    rows = _part(data, "scores", _scores)
    bests = {key: best for key, _count, best in rows if best.time is not None}
    has_forgotten = "some_forgotten" in data and _part(data, "some_forgotten", flag)
    records = Records(
        tallies=_part(data, "browsers", lambda part: _tallies(part, Count(played, won), rows)),
        streak=streak,
        longest_streak=longest_streak,
        bests=bests,
        levels=_part(data, "journey", _levels),
        days=_part(data, "daily_stars_by_month", _days),
        memory=_part(data, "memory", _memory),
        has_forgotten=has_forgotten,
        doubtful=frozenset(bests if has_forgotten else ()),
    )
    has_preferences = "preferences" in data
    return Brought(
        _with_days_checked(_part({"scores": records}, "scores", records_format.checked)),
        _part(data, "preferences", saved_preferences.from_words) if has_preferences else None,
    )


def from_link(link: str) -> Brought:
    """As it is pasted: perhaps from another site, broken over lines, or with words before it."""
    fields = dict(parse_qsl("".join(link.split()).rpartition("/?")[2]))
    if "code" not in fields:
        raise RecordsFileError(_("That is not a link with Mahjong Solitaire records."))
    return from_fields(fields["code"], fields.get("settings", ""))


def from_fields(code: str, settings: str = "") -> Brought:
    if records_format.is_newer(code):
        raise RecordsFileError(_("That link needs a newer version of this site."))
    try:
        is_old = "." not in code
        records = (
            old_records.decode(signed.compressed(code)) if is_old else records_format.decode(code)
        )
    except DAMAGE:
        raise RecordsFileError(
            _("That link is cut short or damaged. Use a file instead.")
        ) from None
    return Brought(
        _with_days_checked(records), saved_preferences.decode(settings) if settings else None
    )


def _with_days_checked(records: Records) -> Records:
    if records.days and not daily.has_come(max(records.days)):
        raise RecordsFileError(_("Those records hold a day that has not come yet."))
    return records


def _written_browsers(records: Records, keys: list[Key]) -> dict[str, Any]:
    """With one browser, the rows of the scores are its counts, and need not be said again."""
    places, tallies = {key: place for place, key in enumerate(keys)}, records.tallies
    own = records.origin or min(tallies, key=lambda each: not tallies[each].is_own, default=0)
    part: dict[str, Any] = {
        "own": own,
        "added": [[origin, *tally[:2]] for origin, tally in tallies.items() if origin != own],
    }
    if flawless := {origin: tally.flawless for origin, tally in tallies.items() if tally.flawless}:
        part["flawless"] = flawless
    if len(tallies) > 1 or not records.counts_all_browsers:
        part["by_row"] = {
            origin: " ".join(
                f"{places[key]}:{played}:{won}" for key, (played, won) in tally.by_layout.items()
            )
            for origin, tally in tallies.items()
            if tally.by_layout is not None
        }
    return part


def _part(data: dict[str, Any], name: str, read: Callable[[Any], Part]) -> Part:
    try:
        return read(data[name])
    except DAMAGE:
        message = _("That file is damaged: its part “%(name)s” is missing or makes no sense.")
        raise RecordsFileError(message % {"name": name}) from None


def _totals(part: Any) -> list[int]:
    played, won, *streaks = totals = [count(part[name], MOST_GAMES) for name in _TOTALS]
    require(max(streaks) <= won <= played)
    return totals


def _levels(part: Any) -> dict[int, int]:
    stars = {
        int(first) + step: count(each, 3)
        for first, line in part["stars_from_level"].items()
        for step, each in enumerate(line)
    }
    require(all(map(levels.level, stars)))
    return {number: each for number, each in stars.items() if each}


def _days(part: Any) -> dict[date, int]:
    stars = {
        date.fromisoformat(f"{month}-{day:02}"): count(int(digit), 3)
        for month, digits in part.items()
        for day, digit in enumerate(digits, 1)
    }
    require(min(stars, default=daily.FIRST_DAY) >= daily.FIRST_DAY)
    return {day: each for day, each in stars.items() if each}


def _scores(part: Any) -> Rows:
    require(part["columns"] == _COLUMNS and len(part["rows"]) <= MOST_SCORES)
    rows = []
    for slug, difficulty, played, won, *times in part["rows"]:
        time, unaided = (None if each is None else count(each) for each in times)
        require(time is not None or unaided is None)
        key = layout_numbers.of_slug(word(slug)), Difficulty(difficulty)
        rows.append((key, Count(count(played), count(won)), Best(time, unaided)))
    return rows


def _memory(part: Any) -> dict[Size, Score]:
    return {
        Size(size): Score(count(best["turns"], MOST_GAMES), count(best["seconds"], MOST_GAMES))
        for size, best in part.items()
    }


def _tallies(part: Any, totals: Count, rows: Rows) -> dict[int, Tally]:
    games = {
        count(origin): Count(count(played), count(won)) for origin, played, won in part["added"]
    }
    own = count(part["own"])
    require(own not in games)
    games[own] = Count(
        count(totals.played - sum(each.played for each in games.values())),
        count(totals.won - sum(each.won for each in games.values())),
    )
    by_layout = {own: {key: counts for key, counts, _best in rows}}
    if "by_row" in part:
        by_layout = {int(origin): _counts(text, rows) for origin, text in part["by_row"].items()}
    flawless = {int(origin): count(wins) for origin, wins in part.get("flawless", {}).items()}
    return {
        origin: Tally(*counts, flawless.get(origin, 0), by_layout.get(origin))
        for origin, counts in games.items()
        if any(counts) or by_layout.get(origin)
    }


def _counts(text: str, rows: Rows) -> dict[Key, Count]:
    numbers = [[count(int(number)) for number in cell.split(":")] for cell in text.split()]
    return {rows[place][0]: Count(played, won) for place, played, won in numbers}

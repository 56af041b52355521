"""Records have their own cookie, which only a deal, a win and the reset write."""

from datetime import date, timedelta
from typing import Any

from django.http import HttpResponse

from game import catalogue
from game.engine.clock import LONGEST_TIME_MS
from game.engine.deal import Difficulty
from game.engine.layout import tiles_in
from game.progress.daily import FIRST_DAY
from game.progress.records import Records, Score
from game.storage.cookies import SignedCookie
from game.storage.fields import count, require, word

FORMAT = 1
MAX_BYTES = 3600

_DIFFICULTIES = list(Difficulty)
_MOST_DAYS = 100 * 366


def save(response: HttpResponse, records: Records) -> None:
    while len(_COOKIE.signed(records)) > MAX_BYTES:
        records = _trimmed(records)
    _COOKIE.save(response, records)


def _trimmed(records: Records) -> Records:
    """Forget one score: an added layout before ours, an unwon one first, and then the stalest."""
    if not records.scores:
        return records._replace(days_won=frozenset(sorted(records.days_won)[365:]))
    scores = dict(records.scores)
    spare = list(scores)[:-1] or list(scores)  # Never the one just played.
    del scores[min(spare, key=lambda key: (catalogue.is_built_in(key[0]), scores[key].won > 0))]
    return records._replace(scores=scores)


def _encode(records: Records) -> dict[str, Any]:
    scores: dict[str, list[list[int]]] = {}
    for (slug, difficulty), score in records.scores.items():
        row = [_DIFFICULTIES.index(difficulty), *(value for value in score if value is not None)]
        scores[slug] = [*scores.pop(slug, []), row]
    days = sum(1 << (day - FIRST_DAY).days for day in records.days_won)
    return {
        "format": FORMAT,
        "totals": [records.played, records.won, records.streak, records.longest_streak],
        "scores": scores,
        "days": f"{days:x}",
    }


def _decode(data: Any) -> Records:
    require(data["format"] == FORMAT)
    played, won, streak, longest_streak = map(count, data["totals"])
    scores = {
        (word(slug), _DIFFICULTIES[count(row[0])]): _score(*row[1:])
        for slug, rows in data["scores"].items()
        for row in rows
    }
    days = count(int(data["days"], 16), 1 << _MOST_DAYS)
    days_won = frozenset(_day(offset) for offset in tiles_in(days))
    return Records(played, won, streak, longest_streak, scores, days_won)


def _score(played: Any, won: Any, *times: Any) -> Score:
    return Score(count(played), count(won), *(count(time, LONGEST_TIME_MS) for time in times))


def _day(offset: int) -> date:
    return FIRST_DAY + timedelta(offset)


_COOKIE = SignedCookie("mahjong_records", Records(), _decode, _encode)
load = _COOKIE.load

"""Records have their own cookie. One that cannot be read is kept, and a spare stands in for it."""

import logging
from bisect import bisect_left

from django.core import signing
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse

from game import catalogue
from game.progress.merging import best_results, merge
from game.progress.records import Records
from game.storage import records_format, saved_memory
from game.storage.cookies import SignedCookie
from game.storage.fields import DAMAGE

logger = logging.getLogger(__name__)

FORMAT = records_format.FORMAT
MAX_BYTES = 3635
MAX_BYTES_WITH_SPARE = 3850

_MOST_DRAWN = 10
_SLACK = 24
"""Left free in a full cookie, so that the totals can grow without costing a score."""
_LOG_EVERY_SECONDS = 600
_COOKIE = SignedCookie("mahjong_records", Records(), records_format.decode, records_format.encode)
# What is won under a wrong key must still open under the right one, so this signature is only a
# checksum. Players can forge their own records with it, and nothing else.
_SPARE = SignedCookie(
    "mahjong_records_spare", Records(), records_format.decode, records_format.encode, key="public"
)


def load(request: HttpRequest) -> Records:
    records = _kept(request) or Records()
    if _SPARE.name in request.COOKIES:
        records = merge(_SPARE.load(request), records)
    memory = saved_memory.load(request)  # Its cookie has the bests from before they were here.
    if memory and memory.progress.bests:
        records = records._replace(memory=best_results(records.memory, memory.progress.bests))
    return records


def are_unreadable(request: HttpRequest) -> bool:
    return _kept(request) is None


def has_spare(request: HttpRequest) -> bool:
    return _SPARE.name in request.COOKIES


def save(response: HttpResponse, records: Records, request: HttpRequest | None = None) -> None:
    """With no request, it replaces whatever the browser holds."""
    if request and are_unreadable(request):
        room = MAX_BYTES_WITH_SPARE - len(request.COOKIES[_COOKIE.name])
        _SPARE.save(response, _fitted(records, min(room, MAX_BYTES)))
        return
    _COOKIE.save(response, _fitted(records, MAX_BYTES))
    if request and has_spare(request):
        response.delete_cookie(_SPARE.name, samesite="Lax")


def as_kept(records: Records) -> Records:
    """What would be left of them in a full cookie."""
    return _fitted(records, MAX_BYTES)


def erase(request: HttpRequest, response: HttpResponse) -> None:
    _COOKIE.save(response, Records())
    if has_spare(request):
        response.delete_cookie(_SPARE.name, samesite="Lax")
    if (memory := saved_memory.load(request)) and memory.progress.bests:
        erased = memory._replace(progress=memory.progress.without_bests())
        saved_memory.save(response, erased._replace(version=memory.version.next("reset")))


def _kept(request: HttpRequest) -> Records | None:
    """None where there is a cookie that cannot be read."""
    if not (signed := request.COOKIES.get(_COOKIE.name)):
        return Records()
    try:
        return _COOKIE.open(signed)
    except signing.BadSignature:
        _log(
            "signed with another key. If the key has changed, restore it or add the old one to "
            "MAHJONG_SECRET_KEY_FALLBACKS"
        )
    except DAMAGE:
        _log("damaged, or written by a later release")
    return None


def _log(cause: str) -> None:
    if cache.add(f"logged-{cause[:6]}", True, _LOG_EVERY_SECONDS):
        logger.warning("A player's records are kept but cannot be read: they are %s.", cause)


def _without_drawn(records: Records, but_for: int) -> Records:
    """Scores on visitors' layouts take only room that nothing else needs."""
    drawn = [key for key in records.scores if key[0].startswith(catalogue.DRAWN_PREFIX)]
    gone = set(drawn[::-1][but_for:])
    scores = {key: score for key, score in records.scores.items() if key not in gone}
    return records._replace(scores=scores) if gone else records


def _fitted(records: Records, room: int) -> Records:
    """Forgets as little as will do: an added layout's score before ours, an unwon one first, then
    the stalest; then the oldest days and the first levels; and last the score just played."""
    records = _without_drawn(records, _MOST_DRAWN)
    if len(_COOKIE.signed(records)) > room:
        records = _without_drawn(records, 0)
    if len(_COOKIE.signed(records)) <= room:
        return records
    keys = list(records.scores)
    spare = sorted(
        keys[:-1], key=lambda key: (catalogue.is_built_in(key[0]), records.scores[key].won > 0)
    )
    order = [*spare, *sorted(records.days_won), *sorted(records.levels), *keys[-1:]]

    def without(count: int) -> Records:
        gone = set(order[:count])
        return records._replace(
            scores={key: score for key, score in records.scores.items() if key not in gone},
            days_won=records.days_won - gone,
            day_stars={day: stars for day, stars in records.day_stars.items() if day not in gone},
            levels={level: stars for level, stars in records.levels.items() if level not in gone},
            is_full=True,
        )

    def fits(count: int) -> bool:
        return len(_COOKIE.signed(without(count))) <= room - _SLACK

    return without(bisect_left(range(len(order)), True, key=fits))

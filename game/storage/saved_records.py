"""The records' cookie, and the copies that bring it back if it expires alone.

Safari may keep a cookie for only seven days if a script's request wrote it. So pages write a copy
of their own, and scripts' requests another. Each copy lies under a path that is asked for only
when the records are missing, and a small cookie, written with it, says that it is there.
"""

from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from game.progress.merging import merge
from game.progress.records import Records
from game.storage import cookies, records_format
from game.storage.fields import DAMAGE, require
from game.storage.migrations import games as old_games
from game.storage.migrations import records as old_records
from game.storage.migrations import signed
from game.storage.records_room import MOST_DAYS_WON

NAME = "mahjong_records"
COPIES = ("script", "page")
"""A script's copy is deleted when a page writes its own, so where there is one it is the later."""
_LONGEST_COOKIE = 4096
SIGNS = frozenset(f"mahjong_copied_{copy}" for copy in COPIES)


class RecordsExpiredError(Exception):
    """They must be fetched from their copy before the request can be answered."""

    def __init__(self, copy: str) -> None:
        self.address = _path_of(copy)


def load(request: HttpRequest) -> Records | None:
    """None where there is a cookie that cannot be read, and no copy."""
    sent = request.COOKIES
    cookie = sent.get(NAME, "")
    records = _read(cookie)
    if records is None and not records_format.is_newer(cookie):
        for copy in COPIES:
            if sent.get(_sign_of(copy)):
                raise RecordsExpiredError(copy)
    if spare := _read(sent.get(old_records.SPARE_COOKIE, "")):
        records = _with_own(records, spare)
    if memory := old_games.memory_cookie(sent):
        records = _with_own(records, Records(memory=memory.bests))
    return records if records or cookie else Records()


def are_newer(request: HttpRequest) -> bool:
    """A later release wrote them, so only Reset records may replace them."""
    return records_format.is_newer(request.COOKIES.get(NAME, ""))


def save(request: HttpRequest, response: HttpResponse, records: Records) -> None:
    code = records_format.encode(records)
    cookies.put(response, NAME, code)
    if old_records.SPARE_COOKIE in request.COOKIES:
        cookies.delete(response, old_records.SPARE_COOKIE)
    _copy(request, response, code)


def back_up(request: HttpRequest, response: HttpResponse) -> None:
    """From a page that has read them. It leaves their own cookie alone, and so undoes no win."""
    code = request.COOKIES.get(NAME, "")
    is_copied = request.COOKIES.get(_sign_of("page")) == records_format.checksum(code)
    if code.startswith(f"{records_format.FORMAT}.") and not is_copied and not _is_script(request):
        _copy(request, response, code)


def restore(request: HttpRequest, response: HttpResponse, copy: str) -> None:
    """The copy may lack games that another browser has seen, so the next gets a new origin."""
    records = _read(request.COOKIES.get(f"mahjong_copy_{copy}", ""))
    if records and not request.COOKIES.get(NAME):
        cookies.put(response, NAME, records_format.encode(records._replace(origin=0)))
    cookies.delete(response, _sign_of(copy))  # Or a copy that fails would be asked for again.


def _copy(request: HttpRequest, response: HttpResponse, code: str) -> None:
    copy = "script" if _is_script(request) else "page"
    cookies.put(response, f"mahjong_copy_{copy}", code, _path_of(copy))
    cookies.put(response, _sign_of(copy), records_format.checksum(code))
    if copy == "page" and request.COOKIES.get(_sign_of("script")):
        cookies.delete(response, "mahjong_copy_script", _path_of("script"))
        cookies.delete(response, _sign_of("script"))


def _read(cookie: str) -> Records | None:
    """What no browser can have been given is refused, since it would be slow to work on."""
    with suppress(*DAMAGE):
        require(len(cookie) <= _LONGEST_COOKIE)
        is_old = signed.is_signed(cookie)
        records = (
            old_records.decode(signed.payload(cookie)) if is_old else records_format.decode(cookie)
        )
        require(len(records.days) <= MOST_DAYS_WON)
        return records
    return None


def _with_own(records: Records | None, more: Records) -> Records:
    """Joins what this same browser kept elsewhere, since the records were last written."""
    merged = merge(more, records or Records())
    own = {origin for origin, tally in (records or more).tallies.items() if tally.is_own}
    tallies = {
        origin: tally._replace(is_own=tally.is_own or origin in own)
        for origin, tally in merged.tallies.items()
    }
    return merged._replace(tallies=tallies, origin=(records or more).origin)


def _is_script(request: HttpRequest) -> bool:
    return "HTTP_HX_REQUEST" in request.META


def _sign_of(copy: str) -> str:
    return f"mahjong_copied_{copy}"


def _path_of(copy: str) -> str:
    return reverse("restore_records", args=[copy])

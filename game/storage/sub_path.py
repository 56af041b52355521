"""Cookies for a site under a path. docs/save-format.md has the reasons.

A browser also sends us the cookies of the paths above ours, and does not say whose each is. So ours
carry their path's depth in front of their value. The rest of the site sees neither that mark nor
the others' cookies, and writes its own as if it were at the root.
"""

from collections.abc import Callable
from http.cookies import Morsel

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, parse_cookie

from game.storage import cookies, saved_games, saved_records
from game.storage.player import ZONE_COOKIE

MOVED_COOKIE = "mahjong_moved"
"""The root's cookies have been looked at. `yes` tells site.js to bring its storage along too."""


class SubPathCookies:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        if settings.SITE.path == "/":
            raise MiddlewareNotUsed
        self.get_response = get_response
        self.mark = f"{settings.SITE.path.count('/') - 1}|"
        # Anyone's will do, and scripts read or write them.
        self.unmarked = (settings.CSRF_COOKIE_NAME, ZONE_COOKIE, "mahjong_language")

    def __call__(self, request: HttpRequest) -> HttpResponse:
        own, at_root = self._sorted(request.headers.get("Cookie", ""))
        is_first_visit = own.keys() <= set(self.unmarked)
        brought = _left_at_root(at_root) if is_first_visit else None
        request.COOKIES = (brought or {}) | own
        response = self.get_response(request)
        # An answer that sets no cookie may be cached for everyone.
        must_move = is_first_visit and bool(response.cookies)
        if must_move:
            cookies.put(response, MOVED_COOKIE, "no" if brought is None else "yes")
            response.cookies[MOVED_COOKIE]["httponly"] = False
            for name, value in (brought or {}).items():
                if name not in response.cookies:
                    cookies.put(response, name, value)
        for morsel in response.cookies.values():
            self._narrow(morsel)
        if must_move and brought and saved_games.own_names(brought):
            _delete_at_root(response, [*brought, *saved_records.SIGNS & at_root.keys()])
        return response

    def _sorted(self, header: str) -> tuple[dict[str, str], dict[str, str]]:
        """Ours, and the root's. Of two with one name, the longer path's comes first."""
        own, at_root = {}, {}
        for part in reversed(header.split(";")):
            for name, value in parse_cookie(part).items():
                if name in self.unmarked or value.startswith(self.mark):
                    own[name] = value.removeprefix(self.mark)
                elif name.startswith(cookies.PREFIX) and cookies.is_plain(name, value):
                    at_root[name] = value
        return own, at_root

    def _narrow(self, morsel: Morsel[str]) -> None:
        if morsel["path"] == "/":
            morsel["path"] = settings.SITE.path
        if morsel.value and morsel.key not in self.unmarked:
            morsel.set(morsel.key, self.mark + morsel.value, self.mark + morsel.coded_value)


def _left_at_root(sent: dict[str, str]) -> dict[str, str] | None:
    """What this site wrote before it moved. None where the root has another copy's games."""
    games, own_games = saved_games.names(sent), saved_games.own_names(sent)
    if games and not own_games:
        return None
    # A sign would lead to a copy of the records that lies outside our path.
    others = {*games, *saved_records.SIGNS} - {*own_games}
    return {name: value for name, value in sent.items() if name not in others}


def _delete_at_root(response: HttpResponse, names: list[str]) -> None:
    """Or every request would carry both sets. Django holds one cookie to a name, hence the keys."""
    scratch = HttpResponse()
    for name in names:
        cookies.delete(scratch, name)
        response.cookies[f"{name} at the root"] = scratch.cookies[name]

"""Setting our cookies, and the room that they share. docs/save-format.md has the reasons."""

import re
from collections.abc import Mapping

from django.conf import settings
from django.http import HttpResponse

PREFIX = "mahjong_"
ROOM = 7800
"""For all that one request carries. Servers refuse a header line past about 8,190 bytes."""
ROOM_FOR_RECORDS = 4060
ROOM_FOR_GAMES = 3280


def size(name: str, value: str) -> int:
    """In a request's header line."""
    return len(f"{name}={value}; ")


def is_plain(name: str, value: str) -> bool:
    """Whether a site at the root could have written it."""
    return bool(re.fullmatch(r"\w+=[\w.:~-]+", f"{name}={value}", re.ASCII))


def put(response: HttpResponse, name: str, value: str, path: str = "/") -> None:
    response.set_cookie(
        name,
        value,
        max_age=settings.SESSION_COOKIE_AGE,
        path=path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite=settings.SESSION_COOKIE_SAMESITE,
    )


def delete(response: HttpResponse, name: str, path: str = "/") -> None:
    response.delete_cookie(name, path=path, samesite=settings.SESSION_COOKIE_SAMESITE)


def after(sent: Mapping[str, str], response: HttpResponse) -> dict[str, str]:
    """Those of ours that the next page's request will carry."""
    written = {
        name: morsel.value if morsel["path"] == "/" else ""
        for name, morsel in response.cookies.items()
    }
    held = {**sent, **written}
    return {name: value for name, value in held.items() if value and name.startswith(PREFIX)}

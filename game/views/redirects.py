"""With scripts off, an action's notice and the focus travel in the address that it redirects to."""

import re
from typing import NamedTuple

from django.http import HttpRequest, HttpResponseRedirect
from django.urls import reverse

from game.solitaire.notices import Notice, Topic
from game.solitaire.sitting import Sitting

_TILES = re.compile(r"[0-9]{1,3}(-[0-9]{1,3})?")
_NUMBER = re.compile(r"[0-9]{1,3}")
_FOCUS = re.compile(r"[a-z0-9_-]{1,20}")


class SeeOther(HttpResponseRedirect):
    status_code = 303


class Carried(NamedTuple):
    notice: Notice = Notice()
    focus: str = ""
    """A tile's number, or the name of a control."""


def carry(route: str, sitting: Sitting, carried: Carried) -> SeeOther:
    notice = Notice() if carried.notice == sitting.said else carried.notice  # The cookie has it.
    query = {
        "at": str(sitting.version),
        "say": "" if notice.topic is Topic.NOTHING else notice.topic.value,
        "tiles": "-".join(map(str, notice.tiles)),
        "number": str(notice.number or ""),
        "focus": carried.focus,
    }
    return SeeOther(reverse(route, query={name: value for name, value in query.items() if value}))


def carried_by(request: HttpRequest, sitting: Sitting) -> Carried:
    """Nothing, unless the address was made for this very state: Back can bring up an old one."""
    query = request.GET
    if query.get("at") != str(sitting.version):
        return Carried()
    tiles = tuple(map(int, re.findall("[0-9]+", _matching(_TILES, query.get("tiles", "")))))
    if any(tile >= len(sitting.game.board.layout) for tile in tiles):
        return Carried()
    topic = Topic.__members__.get(query.get("say", "").upper(), Topic.NOTHING)
    number = int(_matching(_NUMBER, query.get("number", "")) or 0)
    return Carried(Notice(topic, tiles, number), _matching(_FOCUS, query.get("focus", "")))


def _matching(pattern: re.Pattern[str], text: str) -> str:
    return text if pattern.fullmatch(text) else ""

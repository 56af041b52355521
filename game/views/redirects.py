"""With scripts off, an action's notice and the focus travel in the address that it redirects to."""

import re
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from game.solitaire.messages import Notice, Topic
from game.solitaire.saved import SavedGames

_TILES = re.compile(r"[0-9]{1,3}(-[0-9]{1,3})?")
_STEP_UP = re.compile(r"^[^?]*(\.|%2e){2}", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9]{1,3}")
_FOCUS = re.compile(r"[a-z0-9_-]{1,20}")


class SeeOther(HttpResponseRedirect):
    status_code = 303


class Carried(NamedTuple):
    notice: Notice = Notice()
    focus: str = ""
    """A tile's number, or the name of a control."""
    tapped: tuple[int, ...] = ()
    """The tile that was tapped, if one was."""


def is_own_address(address: str) -> bool:
    is_within = address.startswith(settings.SITE.path) and not _STEP_UP.search(address)
    return is_within and url_has_allowed_host_and_scheme(address, allowed_hosts=None)


def carry(route: str, games: SavedGames, carried: Carried) -> SeeOther:
    is_in_cookie = carried.notice == games.current.screen.said
    notice = Notice() if is_in_cookie else carried.notice
    query = {
        "at": str(games.version),
        "say": "" if notice.topic is Topic.NOTHING else notice.topic.name.lower(),
        "tiles": "-".join(map(str, notice.tiles)),
        "number": str(notice.pairs_ago or ""),
        "focus": carried.focus,
        "tapped": "-".join(map(str, carried.tapped)),
    }
    return SeeOther(reverse(route, query={name: value for name, value in query.items() if value}))


def carried_by(request: HttpRequest, games: SavedGames) -> Carried:
    """Nothing, unless the address was made for this very state: Back can bring up an old one."""
    query = request.GET
    if query.get("at") != str(games.version):
        return Carried()
    tiles, tapped = _tiles(query.get("tiles", "")), _tiles(query.get("tapped", ""))
    if any(tile >= len(games.current.game.board.layout) for tile in tiles + tapped):
        return Carried()
    topic = Topic.__members__.get(query.get("say", "").upper(), Topic.NOTHING)
    notice = Notice(topic, tiles, int(_matching(_NUMBER, query.get("number", "")) or 0))
    return Carried(notice, _matching(_FOCUS, query.get("focus", "")), tapped)


def _tiles(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall("[0-9]+", _matching(_TILES, text))))


def _matching(pattern: re.Pattern[str], text: str) -> str:
    return text if pattern.fullmatch(text) else ""

"""Every game, in Django's session. The cookie's name holds a mark of the key that signed it.

Ports do not part cookies, so those of another copy of the site, or of another key, come too.
They are left alone for as long as there is room.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import cached_property
from typing import Any

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse

from game.batches import Receipt, Version
from game.games import Games
from game.memory.actions import MemoryGames
from game.solitaire.saved import SavedGame, SavedGames
from game.storage import cookies, fields, game_format, memory_format
from game.storage.fields import DAMAGE, require
from game.storage.game_format import LayoutGoneError
from game.storage.migrations import games as migrations

FORMAT = 3
SALT = "django.contrib.sessions.backends.signed_cookies"

_NAME = re.compile("mahjong_game(_[0-9a-z]+)?")
_MOST_FOREIGN = 4
_SIGNING_BYTES = 150
"""Signed and compressed, the games never exceed their plain text by this much."""


class Loss(Enum):
    """Why the game that was on the table is not there."""

    DAMAGED = auto()
    LAYOUT_GONE = auto()
    OTHER_KEY = auto()


class Session:
    def __init__(self, request: HttpRequest) -> None:
        self._request = request
        self._data: dict[str, Any] = {}
        self._is_damaged = False
        self.read_from: list[str] = []
        """The cookies that a save replaces."""
        self._open()

    @property
    def is_present(self) -> bool:
        return self._is_damaged or "games" in self._data

    @cached_property
    def solitaire(self) -> tuple[SavedGames | None, Loss | None]:
        if not self.is_present:
            has_foreign = set(names(self._request.COOKIES)) - set(self.read_from)
            return None, Loss.OTHER_KEY if has_foreign else None
        try:
            current, *others = self._data["games"]
            stamps = fields.version(*self._data["version"]), fields.receipt(*self._data["receipt"])
            return Games(game_format.decode(current), _Waiting(others), *stamps), None
        except LayoutGoneError:
            if waiting := list(_Waiting(others)):
                return Games(waiting[0], waiting[1:], Version("gone"), Receipt()), Loss.LAYOUT_GONE
            return None, Loss.LAYOUT_GONE
        except DAMAGE:
            return None, Loss.DAMAGED

    @cached_property
    def memory(self) -> tuple[MemoryGames | None, Loss | None]:
        try:
            return memory_format.decode(self._data["memory"]), None
        except DAMAGE:
            return None, Loss.DAMAGED if self._is_damaged or "memory" in self._data else None

    def save_solitaire(self, games: SavedGames) -> None:
        waiting = games.waiting
        others = waiting.data if isinstance(waiting, _Waiting) else map(game_format.encode, waiting)
        self.save(
            games=[game_format.encode(games.current), *others],
            version=games.version,
            receipt=games.receipt,
        )

    def save(self, **changes: Any) -> None:
        self._data |= changes | {"format": FORMAT}
        self._request.session.clear()
        self._request.session.update(_fitted(self._data))

    def _open(self) -> None:
        """Our own or else one that a fallback key opens. A server's clock can be wrong, so the
        signature's age is not checked, as Django would."""
        sent, own = self._request.COOKIES, settings.SESSION_COOKIE_NAME
        for name in [own] if sent.get(own) else names(sent):
            try:
                data = migrations.upgraded(signing.loads(sent[name], salt=SALT))
                require(data["format"] == FORMAT)
            except (signing.BadSignature, *DAMAGE):
                self._is_damaged = name == own
            else:
                self._data, self.read_from = data, [name]
                break
        if memory := migrations.memory_cookie(sent):
            self._data.setdefault("memory", memory.games)
            self.read_from.append(migrations.MEMORY_COOKIE)


class _Waiting(Sequence[SavedGame]):
    """Opened only when they are looked at, so that they cost a tap next to nothing."""

    def __init__(self, data: list[Any]) -> None:
        self.data = data

    @cached_property
    def _games(self) -> list[SavedGame]:
        games = []
        for data in self.data:
            with suppress(LayoutGoneError, *DAMAGE):
                games.append(game_format.decode(data))
        return [saved for saved in games if saved.is_in_progress]

    def __len__(self) -> int:
        return len(self._games)

    def __getitem__(self, index: Any) -> Any:
        return self._games[index]


def make_room(request: HttpRequest, response: HttpResponse) -> None:
    """Deletes the oldest cookies of other keys, where they have become too many or too large."""
    if not any(_may_be_foreign(name) for name in request.COOKIES):
        return
    held = cookies.after(request.COOKIES, response)
    # By the time in the signature.
    foreign = sorted(filter(_may_be_foreign, held), key=lambda name: held[name].split(":")[-2:])
    size = sum(cookies.size(*cookie) for cookie in held.items())
    while foreign and (len(foreign) > _MOST_FOREIGN or size > cookies.ROOM):
        cookies.delete(response, name := foreign.pop(0))
        size -= cookies.size(name, held[name])


def _may_be_foreign(name: str) -> bool:
    is_game = _NAME.fullmatch(name) or name == migrations.MEMORY_COOKIE
    return bool(is_game) and name != settings.SESSION_COOKIE_NAME


def names(sent: dict[str, str]) -> list[str]:
    return [name for name, value in sent.items() if value and _NAME.fullmatch(name)]


def own_names(sent: dict[str, str]) -> list[str]:
    """Of the game cookies that one of our keys has signed."""
    found = []
    for name in names(sent):
        with suppress(signing.BadSignature):
            signing.TimestampSigner(salt=SALT).unsign(sent[name])
            found.append(name)
    return found


def _fitted(data: dict[str, Any]) -> dict[str, Any]:
    """Only very large layouts can overfill the cookie. Then the coach's plan goes, which it can
    find again; and then games set aside, the shortest first. Each mode's latest always fits."""
    if "games" not in data or _fits(data):
        return data
    current, *others = data["games"]
    if not current.get("solving"):
        current = {name: value for name, value in current.items() if name != "plan"}
    games = [current, *others]
    modes = [("level" in game, "day" in game) for game in games]
    set_aside = [game for place, game in enumerate(games) if modes[place] in modes[:place]]
    set_aside.sort(key=lambda game: len(game["steps"]))
    while set_aside and not _fits(data | {"games": games}):
        shortest = set_aside.pop(0)
        games = [game for game in games if game is not shortest]
    return data | {"games": games}


def _fits(data: dict[str, Any]) -> bool:
    if len(str(data)) + _SIGNING_BYTES <= cookies.ROOM_FOR_GAMES:
        return True
    signed = signing.dumps(data, salt=SALT, compress=True)
    return cookies.size(settings.SESSION_COOKIE_NAME, signed) <= cookies.ROOM_FOR_GAMES

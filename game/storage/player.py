"""`request.player`: all that a browser holds. Each part is read once, and only if it is wanted."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any, cast

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.http import urlencode
from django_htmx.middleware import HtmxDetails

from game.memory.actions import MemoryGames
from game.preferences import Preferences
from game.progress import scoring
from game.progress.records import Key, Records, key_of
from game.solitaire.saved import SavedGames
from game.storage import (
    cookies,
    memory_format,
    records_room,
    saved_games,
    saved_preferences,
    saved_records,
)
from game.storage.migrations.games import MEMORY_COOKIE
from game.storage.saved_games import Loss

ZONE_COOKIE = "mahjong_zone"
"""Minutes east of UTC, which a script sets."""

_MINUTES = re.compile("-?[0-9]{1,3}")


class Player:
    def __init__(self, request: HttpRequest) -> None:
        self._request = request
        self._new_preferences: Preferences | None = None
        self._new_records: Records | None = None

    @cached_property
    def preferences(self) -> Preferences:
        return saved_preferences.load(self._request)

    @property
    def games(self) -> SavedGames | None:
        return self._session.solitaire[0]

    @property
    def lost_game(self) -> Loss | None:
        return self._session.solitaire[1]

    @property
    def has_game_cookie(self) -> bool:
        return self._session.is_present

    @property
    def memory(self) -> MemoryGames | None:
        return self._session.memory[0]

    @property
    def lost_memory(self) -> Loss | None:
        return self._session.memory[1]

    @property
    def records(self) -> Records:
        return self._new_records or self._stored_records or Records()

    @property
    def records_are_newer(self) -> bool:
        return saved_records.are_newer(self._request)

    @property
    def records_are_damaged(self) -> bool:
        return self._stored_records is None and not self.records_are_newer

    @cached_property
    def records_are_nearly_full(self) -> bool:
        is_short = len(self._request.COOKIES.get(saved_records.NAME, "")) < records_room.AMPLE
        return (bool(self._new_records) or not is_short) and records_room.is_nearly_full(
            self.records
        )

    @cached_property
    def today(self) -> date:
        """By the browser's time zone, unless a page's script has named the date itself."""
        now, zone = timezone.now(), self._request.COOKIES.get(ZONE_COOKIE, "")
        near = {str(day): day for day in (now.date() + timedelta(step) for step in (-1, 0, 1))}
        local = now + timedelta(minutes=int(zone) if _MINUTES.fullmatch(zone) else 0)
        return near.get(self._request.GET.get("today", ""), local.date())

    def save_preferences(self, preferences: Preferences) -> None:
        self.preferences = self._new_preferences = preferences

    def save_play(self, before: SavedGames | None, after: SavedGames) -> SavedGames:
        """Saves the games, and whatever the way from one state to the other does to the records."""
        self._move_old_bests()
        warned = self.preferences.warn
        games, records = scoring.score(before, after, lambda: self.records, warned=warned)
        if records:
            self.save_records(records, keep=key_of(games.current))
        self._session.save_solitaire(games)
        return games

    def save_memory(self, games: MemoryGames) -> None:
        self._move_old_bests()
        self._session.save(memory=memory_format.encode(games))

    def save_records(self, records: Records, keep: Key | None = None) -> None:
        if not self.records_are_newer:
            self._set_records(records_room.fitted(records, keep))

    def erase_records(self) -> None:
        self._set_records(Records())

    def write(self, response: HttpResponse) -> None:
        request = self._request
        if self._new_preferences:
            saved_preferences.save(response, self._new_preferences)
        if self._new_records:
            saved_records.save(request, response, self._new_records)
        elif vars(self).get("_stored_records"):
            saved_records.back_up(request, response)
        if settings.SESSION_COOKIE_NAME in response.cookies:
            for name in set(self._session.read_from) - {settings.SESSION_COOKIE_NAME}:
                cookies.delete(response, name)
        if response.cookies and request.method == "POST":
            saved_games.make_room(request, response)

    @cached_property
    def _session(self) -> saved_games.Session:
        return saved_games.Session(self._request)

    @cached_property
    def _stored_records(self) -> Records | None:
        return saved_records.load(self._request)

    def _set_records(self, records: Records) -> None:
        """Older cookies are rewritten in the same answer, since they may take more room."""
        self._new_records = records
        if set(self._session.read_from) - {settings.SESSION_COOKIE_NAME}:
            self._session.save()

    def _move_old_bests(self) -> None:
        """The memory game's old cookie is about to go, and it may hold bests of its own."""
        if MEMORY_COOKIE in self._session.read_from:
            self.save_records(self.records)


class PlayerRequest(HttpRequest):
    player: Player
    htmx: HtmxDetails


class PlayerMiddleware:
    """Goes outside the session's, so that it sees every cookie that an answer sets."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        player = cast(PlayerRequest, request).player = Player(request)
        response = self.get_response(request)
        if response.status_code < 400:
            player.write(response)
        return response

    def process_exception(self, request: HttpRequest, error: Any) -> HttpResponse | None:
        """The request goes round by the copy of the records, and is then made again."""
        if not isinstance(error, saved_records.RecordsExpiredError):
            return None
        address = f"{error.address}?{urlencode({'next': request.get_full_path()})}"
        response = HttpResponseRedirect(address, preserve_request=request.method == "POST")
        if saved_records.NAME in request.COOKIES:  # Damaged, and too large to go beside a copy.
            cookies.delete(response, saved_records.NAME)
        return response

"""Preferences have their own cookie, so that changing one never touches the game."""

from functools import lru_cache
from typing import Any

from django.http import HttpRequest

from game.engine.deal import Difficulty
from game.preferences import SWITCHES, THEMES, Preferences
from game.storage.cookies import SignedCookie
from game.storage.fields import flag, require, word

FORMAT = 1

_LONGEST_COOKIE = 1000


def _encode(preferences: Preferences) -> dict[str, Any]:
    """Only what differs from the defaults, since every tap carries this cookie."""
    chosen = zip(Preferences._fields, preferences, Preferences(), strict=True)
    return {"format": FORMAT} | {name: value for name, value, usual in chosen if value != usual}


def _decode(data: Any) -> Preferences:
    require(data["format"] == FORMAT)
    usual = Preferences()
    theme = data.get("theme", usual.theme)
    require(theme in THEMES)
    return Preferences(
        theme=theme,
        layout=word(data.get("layout", usual.layout)),
        difficulty=Difficulty(data.get("difficulty", usual.difficulty)),
        **{name: flag(data[name]) for name in SWITCHES if name in data},
    )


_COOKIE = SignedCookie("mahjong_preferences", Preferences(), _decode, _encode)
save = _COOKIE.save


def load(request: HttpRequest) -> Preferences:
    return _read(request.COOKIES.get(_COOKIE.name, "")[:_LONGEST_COOKIE])


# A player's taps all carry the same cookie. Keys change only with a restart.
_read = lru_cache(maxsize=1024)(_COOKIE.read)

"""Preferences have their own cookie, so that changing one never touches the game."""

from typing import Any

from game.engine.deal import Difficulty
from game.preferences import SWITCHES, TABLE, Preferences
from game.storage.cookies import SignedCookie
from game.storage.fields import flag, require, word

FORMAT = 1


def _encode(preferences: Preferences) -> dict[str, Any]:
    """Only what differs from the defaults, since every tap carries this cookie."""
    chosen = zip(Preferences._fields, preferences, Preferences(), strict=True)
    return {"format": FORMAT} | {name: value for name, value, usual in chosen if value != usual}


def _decode(data: Any) -> Preferences:
    require(data["format"] == FORMAT)
    usual = Preferences()
    preferences = Preferences(
        layout=word(data.get("layout", usual.layout)),
        difficulty=Difficulty(data.get("difficulty", usual.difficulty)),
    )
    for name in TABLE:
        if name in data:
            chosen = str(flag(data[name])).lower() if name in SWITCHES else word(data[name])
            preferences = preferences.choosing(name, chosen)
    return preferences


_COOKIE = SignedCookie("mahjong_preferences", Preferences(), _decode, _encode)
load = _COOKIE.load
save = _COOKIE.save
is_unreadable = _COOKIE.is_unreadable

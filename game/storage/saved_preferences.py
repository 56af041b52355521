"""Preferences as text, for their cookie and for links. They open under any key."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.http import HttpRequest, HttpResponse

from game.engine.deal import Difficulty
from game.preferences import OWN_CHOICES, PREFERENCES, Preferences
from game.storage import cookies
from game.storage.fields import DAMAGE, word
from game.storage.migrations import preferences as migrations
from game.storage.migrations import signed

NAME = "mahjong_preferences"
FORMAT = 2

_ROWS = PREFERENCES | OWN_CHOICES
_LONGEST_SLUG = 48


def load(request: HttpRequest) -> Preferences:
    if signed.is_signed(cookie := request.COOKIES.get(NAME, "")):
        with suppress(*DAMAGE):
            return from_words(migrations.words(cookie))
    return decode(cookie) if cookie else first()


def first() -> Preferences:
    """The host's, for a browser that has chosen none."""
    preferences = Preferences()
    # Bigger and clearer goes first, or it would overrule the tiles that the host has named.
    for name, text in sorted(settings.FIRST_PREFERENCES.items(), key=lambda p: p[0] != "bigger"):
        if name not in PREFERENCES:
            names = ", ".join(PREFERENCES)
            raise ImproperlyConfigured(f"MAHJONG_DEFAULTS names {name!r}. Choose from {names}.")
        if text not in PREFERENCES[name].values:
            words = ", ".join(f"{name}={each}" for each in PREFERENCES[name].values)
            raise ImproperlyConfigured(
                f"MAHJONG_DEFAULTS has {name}={text!r}. Choose from {words}."
            )
        preferences = preferences.choosing(name, text)
    return preferences


def save(response: HttpResponse, preferences: Preferences) -> None:
    cookies.put(response, NAME, encode(preferences))


def encode(preferences: Preferences) -> str:
    """Such as `2.theme~dark.bigger~true`."""
    return ".".join([str(FORMAT), *map("~".join, as_words(preferences).items())])


def decode(text: str) -> Preferences:
    return from_words(dict(part.partition("~")[::2] for part in text.split(".")[1:]))


def as_words(preferences: Preferences) -> dict[str, str]:
    """Only what differs from the defaults, since every tap carries the cookie."""
    chosen = zip(Preferences._fields, preferences, Preferences(), strict=True)
    return {name: str(value).lower() for name, value, usual in chosen if value != usual}


def from_words(words: Mapping[str, Any]) -> Preferences:
    """One that makes no sense keeps its default, and costs the others nothing."""
    chosen = {}
    for name, text in words.items():
        with suppress(*DAMAGE):
            chosen[name] = _value(name, text)
    return Preferences(**chosen)


def _value(name: str, text: Any) -> Any:
    if name == "layout":
        return word(text, _LONGEST_SLUG)
    return Difficulty(text) if name == "difficulty" else _ROWS[name].values[text]

"""Readers for settings in environment variables. They accept what people type."""

import os
import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import quote

from django.core.exceptions import ImproperlyConfigured

# Docker's --env-file and Windows' `set` pass quotes on as part of the value.
_PADDING = " \t\r\n\"'"
_YES = {"1", "true", "yes", "y", "on"}
_NO = {"", "0", "false", "no", "n", "off"}
_HOST = re.compile(
    r"(?:https?://)?(?P<host>\[[0-9a-f:.]+\]|\*|(?:\*?\.)?[\w-]+(?:\.[\w-]+)*)\.?"
    r"(?::\d+)?(?:[/?#]\S*)?"
)
_EMAIL = re.compile(r"[\w.+'%&=-]+@[\w-]+(?:\.[\w-]+)+")
_LINK = re.compile(
    rf"https?://[\w\[][^\s<>]*|mailto:(?P<address>{_EMAIL.pattern})(?:\?\S*)?", re.IGNORECASE
)
_MEANT_AS_LINK = re.compile(r"(?:https?|mailto):|[a-z][a-z0-9+.-]*:\S", re.IGNORECASE)
# Control characters, and the stand-ins for bytes that are not UTF-8.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_MAX_CONTACT = 300


class Contact(NamedTuple):
    text: str
    link: str = ""


def text(name: str) -> str:
    return os.environ.get(name, "").strip(_PADDING)


def flag(name: str) -> bool:
    value = text(name).lower()
    if value not in _YES | _NO:
        raise ImproperlyConfigured(f"{name} is {text(name)!r}. Set it to true or false.")
    return value in _YES


def count(name: str, most: int) -> int | None:
    if not (value := text(name)):
        return None
    if not (value.isdecimal() and 1 <= float(value) <= most):
        raise ImproperlyConfigured(f"{name} is {value!r}. Set it to a number from 1 to {most}.")
    return int(value)


def contact(name: str) -> Contact | None:
    if not (value := text(name)):
        return None
    if len(value) <= _MAX_CONTACT and not _UNPRINTABLE.search(value):
        if found := _LINK.fullmatch(value):
            return Contact(found["address"] or value, value)
        if _EMAIL.fullmatch(value):
            return Contact(value, "mailto:" + quote(value, safe="@+"))
        if not _MEANT_AS_LINK.match(value):
            return Contact(value)
    raise ImproperlyConfigured(
        f"{name} is {value!r:.80}. Give an http, https or mailto link, an email address "
        f"or plain text, on one line of at most {_MAX_CONTACT} characters."
    )


def items(name: str) -> list[str]:
    return [item for part in text(name).split(",") if (item := part.strip(_PADDING))]


def hosts(name: str) -> list[str]:
    return [_host(name, item) for item in items(name)]


def _host(name: str, item: str) -> str:
    if found := _HOST.fullmatch(item.lower()):
        # Django writes "any subdomain" as a leading dot, and browsers send names in ASCII.
        labels = found["host"].replace("*.", ".").split(".")
        with suppress(UnicodeError):
            return ".".join(label.encode("idna").decode() for label in labels)
    raise ImproperlyConfigured(
        f"{name} holds {item!r}, which is not a host name. "
        "Give names separated by commas, such as example.org, www.example.org."
    )

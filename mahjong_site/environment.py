"""Readers for settings in environment variables. They accept what people type."""

import os
import re
from contextlib import suppress

from django.core.exceptions import ImproperlyConfigured

# Docker's --env-file and Windows' `set` pass quotes on as part of the value.
_PADDING = " \t\r\n\"'"
_YES = {"1", "true", "yes", "y", "on"}
_NO = {"", "0", "false", "no", "n", "off"}
_HOST = re.compile(
    r"(?:https?://)?(?P<host>\[[0-9a-f:.]+\]|\*|(?:\*?\.)?[\w-]+(?:\.[\w-]+)*)\.?"
    r"(?::\d+)?(?:[/?#]\S*)?"
)


def text(name: str) -> str:
    return os.environ.get(name, "").strip(_PADDING)


def flag(name: str) -> bool:
    value = text(name).lower()
    if value not in _YES | _NO:
        raise ImproperlyConfigured(f"{name} is {text(name)!r}. Set it to true or false.")
    return value in _YES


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

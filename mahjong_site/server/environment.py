"""Readers for settings in environment variables. They accept what people type."""

import os
import re
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import quote

from django.conf.locale import LANG_INFO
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
_ADDRESS = re.compile(
    r"(?P<scheme>https?)://(?P<host>\[[0-9a-f:.]+\]|[^\s/:?#@\[\]]+)(?::(?P<port>[0-9]{1,5}))?"
    r"(?P<path>[/?#].*)?",
    re.IGNORECASE,
)
# Nothing that a cookie's path, a proxy and a browser would each write in a different way.
_PATH = re.compile(r"(/[A-Za-z0-9_~-][A-Za-z0-9_.~-]*)*/")
_LONGEST_PATH = 80
_USUAL_PORTS = {"http": 80, "https": 443}


class Contact(NamedTuple):
    text: str
    link: str = ""


class Address(NamedTuple):
    origin: str = ""
    """As a browser sends it: in ASCII, in lower case, and without the usual port."""
    host: str = ""
    path: str = "/"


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


def language(name: str, known: list[tuple[str, str]]) -> str:
    """A code such as `de`, or a locale such as `pt_BR.UTF-8`."""
    if not (value := text(name).lower().partition(".")[0].replace("_", "-")):
        return ""
    about: Any = LANG_INFO.get(value) or {}
    codes = [code for code, _name in known]
    for code in value, *about.get("fallback", []), value.partition("-")[0]:
        if code in codes:
            return code
    raise ImproperlyConfigured(f"{name} is {text(name)!r}. Choose from {', '.join(sorted(codes))}.")


def pairs(name: str) -> dict[str, str]:
    found = [item.lower().partition("=") for item in items(name)]
    return {key.strip(): value.strip(_PADDING) for key, _sign, value in found}


def address(name: str) -> Address:
    found = _address(name, value) if (value := text(name)) else Address()
    if "*" in found.host or found.host.startswith("."):
        raise ImproperlyConfigured(f"{name} is {value!r}. Give one host name, not a pattern.")
    return found


def is_https(name: str, site: Address) -> bool:
    by_address = site.origin.startswith("https:")
    if site.origin and text(name) and flag(name) != by_address:
        raise ImproperlyConfigured(
            f"{name} is {text(name)!r}, but MAHJONG_URL begins with {site.origin}. Remove {name}."
        )
    return by_address or flag(name)


def origins(name: str) -> list[str]:
    """A pasted page counts as its origin."""
    bare = [re.sub(r"(?<=[^/:])[/?#].*", "", item) for item in items(name)]
    found = [_address(name, item) for item in bare]
    if any(each.host == "*" or ":" in each.host for each in found):
        raise ImproperlyConfigured(f"{name} must name each site, such as https://example.org.")
    return [each.origin.replace("//.", "//*.") for each in found]


def _address(name: str, value: str) -> Address:
    def wrong(cause: str) -> ImproperlyConfigured:
        shown = re.sub("//.*@", "//…@", value)  # A password must not reach the log.
        return ImproperlyConfigured(f"{name} holds {shown!r:.120}. {cause}")

    if not (found := _ADDRESS.fullmatch(value)):
        raise wrong("Give http:// or https:// and then a host name, as in https://example.org/.")
    scheme, path = found["scheme"].lower(), (found["path"] or "").rstrip("/") + "/"
    port = int(found["port"] or _USUAL_PORTS[scheme])
    if not 0 < port < 2**16:
        raise wrong("A port is a number from 1 to 65535.")
    if "?" in path or "#" in path:
        raise wrong("Leave out the part from ? or # on.")
    if not _PATH.fullmatch(path) or len(path) > _LONGEST_PATH:
        raise wrong(
            f"A path has up to {_LONGEST_PATH} characters: A to Z, a to z, digits and - _ . ~ "
            "between single slashes."
        )
    if not (host := _ascii_host(found["host"])):
        raise wrong(f"{found['host']!r:.80} is not a host name.")
    shown_port = "" if port == _USUAL_PORTS[scheme] else f":{port}"
    return Address(f"{scheme}://{host}{shown_port}", host, path)


def hosts(name: str) -> list[str]:
    return [_host(name, item) for item in items(name)]


def _host(name: str, item: str) -> str:
    if host := _ascii_host(item):
        return host
    raise ImproperlyConfigured(
        f"{name} holds {item!r}, which is not a host name. "
        "Give names separated by commas, such as example.org, www.example.org."
    )


def _ascii_host(item: str) -> str:
    if found := _HOST.fullmatch(item.lower()):
        # Django writes "any subdomain" as a leading dot, and browsers send names in ASCII.
        labels = found["host"].replace("*.", ".").split(".")
        with suppress(UnicodeError):
            return ".".join(label.encode("idna").decode() for label in labels)
    return ""

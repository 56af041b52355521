"""Addresses that `reverse` does not give: whole ones, and those in other languages."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest


def absolute(path: str, request: HttpRequest) -> str:
    """It starts with the public address, where the host has given one."""
    return request.build_absolute_uri(settings.SITE.origin + path)


def is_for_this_machine(link: str) -> bool:
    host = (urlsplit(link).hostname or "").removesuffix(".")
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return f".{host}".endswith(".localhost")


def home_of(language: str) -> str:
    """Not by `reverse`, which would load that language's catalogue: a page names them all."""
    path: str = settings.SITE.path
    return path if language == settings.LANGUAGE_CODE else f"{path}{language}/"


def moved(path: str, from_language: str, to_language: str) -> str:
    """The same page in another language."""
    return home_of(to_language) + path.removeprefix(home_of(from_language))

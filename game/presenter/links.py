"""Whole addresses, for what leaves the site: shared links, QR codes and search engines."""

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

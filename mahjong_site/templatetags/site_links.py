"""Links that the base template needs."""

from functools import lru_cache
from typing import NamedTuple

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.encoding import escape_uri_path
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from game.presenter import links
from game.storage import saved_preferences
from mahjong_site.languages import in_language
from mahjong_site.server.environment import Contact
from mahjong_site.templatetags.icons import icon

register = template.Library()


class Translation(NamedTuple):
    code: str
    name: str
    path: str
    address: str
    """With the choices in its query."""


@register.simple_tag(takes_context=True)
def translations(context: template.Context, request: HttpRequest) -> list[Translation]:
    """This page in each language, or the front page where the address names no page."""
    is_page = request.resolver_match and request.method in ("GET", "HEAD")
    path = escape_uri_path(request.path) if is_page else reverse("game:play")
    # An article is cached for everyone, and has no choices.
    # Not request.GET, which raises again on the page that refuses a query.
    asked = request.META.get("QUERY_STRING")
    query = f"?{asked}" if is_page and asked and "player" in context else ""
    return [
        Translation(code, name, found := _translated(path, get_language(), code), found + query)
        for code, name in settings.LANGUAGES
    ]


@lru_cache(maxsize=64)
def _translated(path: str, _from_language: str, language: str) -> str:
    """A page asks three times."""
    return in_language(path, language)


@register.simple_tag
def host_contact() -> Contact | None:
    contact: Contact | None = settings.CONTACT
    return contact


register.filter(links.absolute)
register.filter(links.is_for_this_machine)


@register.simple_tag
def site_path() -> str:
    path: str = settings.SITE.path
    return path


@register.simple_tag
def first_look() -> dict[str, str]:
    """For a page that knows no player: what the host has set, of all that changes its look."""
    chosen = saved_preferences.as_words(saved_preferences.first())
    return {name: chosen[name] for name in ("theme", "table", "bigger") if name in chosen}


@register.filter
def may_be_framed(request: HttpRequest) -> bool:
    """Over plain HTTP a browser does not say."""
    return bool(settings.EMBED_IN) and request.headers.get("Sec-Fetch-Dest") != "document"


@register.simple_tag
def nav_link(
    request: HttpRequest, label: str, sign: str, route: str, *arguments: str
) -> SafeString:
    path = reverse(route, args=arguments)
    current = mark_safe(' aria-current="page"') if path == request.path else ""
    return format_html('<a href="{}"{}>{}{}</a>', path, current, icon(sign), label)

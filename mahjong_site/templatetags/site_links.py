"""Links that the base template needs."""

from typing import NamedTuple

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.encoding import escape_uri_path
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from game.presenter import links
from game.presenter.faces import active_language
from game.storage import saved_preferences
from mahjong_site.server.environment import Contact
from mahjong_site.templatetags.icons import icon

register = template.Library()


class Translation(NamedTuple):
    code: str
    name: str
    path: str
    address: str
    """With the choices in its query."""


def _translations(context: template.Context, request: HttpRequest) -> list[Translation]:
    """This page in each language, or the front page where the address names no page."""
    match, own = request.resolver_match, active_language()
    is_page = match and match.app_name and request.method in ("GET", "HEAD")
    path = escape_uri_path(request.path) if is_page else reverse("game:play")
    # An article is cached for everyone, and has no choices.
    # Not request.GET, which raises again on the page that refuses a query.
    asked = request.META.get("QUERY_STRING")
    query = f"?{asked}" if is_page and asked and "player" in context else ""
    return [
        Translation(code, name, found := links.moved(path, own, code), found + query)
        for code, name in settings.LANGUAGES
    ]


@register.simple_tag(takes_context=True)
def alternates(context: template.Context, request: HttpRequest) -> SafeString:
    """For search engines. An article names only the languages that it is written in."""
    pages = {page.code: page.path for page in _translations(context, request)}
    pages = {code: pages[code] for code in context.get("written_in") or pages}
    pages["x-default"] = pages[settings.LANGUAGE_CODE]
    origin = links.absolute("/", request).removesuffix("/")
    own = pages.get(active_language(), pages["x-default"])
    rows = [(code, origin + path) for code, path in pages.items()]
    return format_html('<link rel="canonical" href="{}">\n', origin + own) + format_html_join(
        "\n", '<link rel="alternate" hreflang="{}" href="{}">', rows
    )


@register.simple_tag(takes_context=True)
def language_links(context: template.Context, request: HttpRequest) -> SafeString:
    own, current = active_language(), mark_safe(' aria-current="true"')
    rows = [
        (page.code, page.address, current if page.code == own else "", page.name)
        for page in _translations(context, request)
    ]
    return format_html_join("", '<a lang="{0}" hreflang="{0}" href="{1}"{2}>{3}</a>', rows)


@register.simple_tag
def leads_to_a_language() -> bool:
    return bool(settings.FIRST_LANGUAGE != settings.LANGUAGE_CODE)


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

"""What search engines and browsers ask for by a fixed name."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import escape
from django.views.decorators.http import require_safe

from game.presenter.links import absolute, home_of, moved
from rules_pages import library, sources

_GAME_PAGES = ("play", "journey", "layouts", "daily", "memory", "editor")
_SITEMAP = """<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{}
</urlset>
"""


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    """Django's own would switch language for each of three thousand links, on every request."""
    undated = dict.fromkeys(dict(settings.LANGUAGES), "")
    pages = {reverse(f"game:{name}"): undated for name in _GAME_PAGES} | {
        reverse("rules_pages:article", args=[slug]): {
            code: f"<lastmod>{library.front_matter(slug, code).updated}</lastmod>"
            for code in sources.languages_of(slug)
        }
        for slug in sources.slugs()
    }
    english, entries = settings.LANGUAGE_CODE, []
    for path, dates in pages.items():
        links = {code: escape(absolute(moved(path, english, code), request)) for code in dates}
        others = "".join(
            f'<xhtml:link rel="alternate" hreflang="{code}" href="{link}"/>'
            for code, link in (links | {"x-default": links[english]}).items()
        )
        entries += [f"<url><loc>{links[code]}</loc>{dates[code]}{others}</url>" for code in dates]
    return HttpResponse(_SITEMAP.format("\n".join(entries)), content_type="application/xml")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    homes = [home_of(code) for code, _name in settings.LANGUAGES]
    lines = [
        "User-agent: *",
        # Actions, and the endless calendar. Deal links stay open, for their previews.
        *(f"Disallow: {home}{path}" for home in homes for path in ("play/", "daily/2", "records/")),
        f"Sitemap: {absolute(reverse('sitemap'), request)}",
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("site/icon.svg"))

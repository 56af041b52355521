"""Finished pages, kept compressed: rendering or zipping one costs many times the rest of a GET."""

import gzip
from hashlib import sha256
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import translation

from rules_pages import library, sources
from rules_pages.structured_data import json_ld

# The client chooses the host name, so there must be a limit.
MAX_KEPT = 48


class Page(NamedTuple):
    plain: bytes
    gzipped: bytes
    etag: str
    """Of the whole page, so it follows templates, translations and static files. Weak, since
    it stands for both encodings."""


_kept: dict[tuple[str, str, str | None, str], Page] = {}


def page_for(request: HttpRequest, slug: str) -> Page:
    if settings.DEBUG:
        forget()
    language = translation.get_language() or settings.LANGUAGE_CODE
    key = (language, slug, request.scheme, request.get_host())
    if not (page := _kept.get(key)):
        if len(_kept) >= MAX_KEPT:
            _kept.clear()  # Needs no lock, and a page is soon made again.
        page = _kept[key] = _finish(_render(request, slug, language))
    return page


def forget() -> None:
    library.forget()
    _kept.clear()


def _render(request: HttpRequest, slug: str, language: str) -> str:
    """Every reader is sent the result, so it must use no cookie and no query."""
    article = library.article(slug, language)
    context = {
        "article": article,
        "title": article.about.title,
        "description": article.about.description,
        "og_type": "article",
        "json_ld": json_ld(article, request),
        "others": [
            (other, library.front_matter(other, language))
            for other in sources.slugs()
            if other != slug
        ],
    }
    return render_to_string("rules_pages/article.html", context, request)


def _finish(html: str) -> Page:
    plain = html.encode()
    return Page(plain, gzip.compress(plain, mtime=0), f'W/"{sha256(plain).hexdigest()[:20]}"')

import gzip
from copy import copy
from typing import NamedTuple

from django.core.cache import cache
from django.http import HttpRequest

from rules_pages import library, views

MAX_KEPT = 48


class Page(NamedTuple):
    plain: bytes
    gzipped: bytes
    etag: str


def page_for(request: HttpRequest, slug: str) -> Page:
    unconditional = copy(request)
    unconditional.META = {
        name: value
        for name, value in request.META.items()
        if not name.startswith(("HTTP_IF_", "HTTP_ACCEPT_ENCODING"))
    }
    response = views.article(unconditional, slug)
    return Page(response.content, gzip.compress(response.content, mtime=0), f"W/{response['ETag']}")


def forget() -> None:
    library.forget()
    cache.clear()

"""Django decodes a request by its Content-Type before any middleware can refuse it."""

import codecs
from contextlib import suppress
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest

# Python also knows codecs such as hex and idna, which fail on ordinary text.
_CHARSETS = {"utf-8", "ascii", "iso8859-1", "cp1252"}


class UnreadableRequest(WSGIRequest):
    """Stands in for a request that could not be decoded, for the guard to refuse."""


def _read(environ: dict[str, Any]) -> WSGIRequest:
    with suppress(LookupError, ValueError, SuspiciousOperation):
        request = WSGIRequest(environ)
        if codecs.lookup(request.encoding or "utf-8").name in _CHARSETS:
            return request
    return UnreadableRequest(environ | {"CONTENT_TYPE": ""})


class Application(WSGIHandler):
    request_class = staticmethod(_read)  # type: ignore[assignment]

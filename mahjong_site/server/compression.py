"""Brotli for what a GET renders. Django's gzip, further out, takes whatever this leaves."""

import re
import secrets

import brotli
from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers

from mahjong_site.server.middleware import Handler

_QUALITY = 5  # As quick as gzip. The next that saves much is twenty times slower.
_WINDOW_BITS = 17  # Enough for a whole page. The usual 22 would grow each worker.
_LEAST_BYTES = 1000
_ACCEPTS_BROTLI = re.compile(r"\bbr\s*(,|$)")


def brotli_pages(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if (
            request.method in ("GET", "HEAD")
            and _ACCEPTS_BROTLI.search(request.headers.get("Accept-Encoding", ""))
            and not (response.streaming or response.has_header("Content-Encoding"))
            and not response.has_header("ETag")  # It stands for the bytes as they are.
            and len(response.content) >= _LEAST_BYTES
        ):
            packer = brotli.Compressor(quality=_QUALITY, lgwin=_WINDOW_BITS)
            packed = packer.process(response.content) + packer.flush()
            is_public = "public" in response.get("Cache-Control", "")  # So it holds no secret.
            response.content = packed + (b"" if is_public else _padding()) + packer.finish()
            response["Content-Encoding"] = "br"
            patch_vary_headers(response, ["Accept-Encoding"])
        return response

    return middleware


def _padding() -> bytes:
    """Blurs the length against BREACH, as Django's gzip does.

    It is a metadata block, which decoders skip: six fixed bits, then its length less one
    (RFC 7932, section 9.2).
    """
    length = secrets.randbelow(GZipMiddleware.max_random_bytes) + 1
    return (0b010110 | (length - 1) << 6).to_bytes(2, "little") + bytes(length)

"""What every request passes through, beside Django's own middleware."""

import re
from collections.abc import Callable
from ipaddress import ip_address
from typing import cast

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.middleware.gzip import GZipMiddleware
from django.utils import translation
from whitenoise.middleware import WhiteNoiseMiddleware

from mahjong_site import errors
from mahjong_site.handler import UnreadableRequest

Handler = Callable[[HttpRequest], HttpResponse]

_READING = ("GET", "HEAD")
_REFUSAL = re.compile(r";\s*q\s*=\s*0(\.0*)?\s*$", re.IGNORECASE)
_CSRF_SECRET = re.compile("[a-zA-Z0-9]{32}")

# Style attributes carry each tile's coordinates. They cannot run code or fetch from elsewhere.
# Firefox before 108 knows no style-src-attr, so style-src allows them. Elements stay barred.
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; style-src-elem 'self'; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def headers_only(get_response: Handler) -> Handler:
    """gunicorn drops the body of an answer to HEAD too, but logs a warning each time."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.method == "HEAD" and not response.streaming:
            response.headers.setdefault("Content-Length", len(response.content))
            response.content = b""
        return response

    return middleware


def health_check(get_response: Handler) -> Handler:
    """Comes early, since probes ask by plain HTTP and by an address that is no allowed host."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info == "/healthz":
            headers = {"Cache-Control": "no-store", "Content-Length": "3"}
            return HttpResponse("ok\n", content_type="text/plain", headers=headers)
        return get_response(request)

    return middleware


def static_files(get_response: Handler) -> Handler:
    """WhiteNoise. Other methods pass it by, since its own 405 is empty."""
    white_noise = _heeding_refusals(WhiteNoiseMiddleware(get_response))

    def middleware(request: HttpRequest) -> HttpResponse:
        return white_noise(request) if request.method in _READING else get_response(request)

    return middleware


def compression(get_response: Handler) -> Handler:
    return _heeding_refusals(cast(Handler, GZipMiddleware(get_response)))


def _heeding_refusals(compress: Handler) -> Handler:
    """Django and WhiteNoise both take `gzip;q=0` for a yes."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if ";" in (named := request.META.get("HTTP_ACCEPT_ENCODING", "")):
            accepted = (each for each in named.split(",") if not _REFUSAL.search(each))
            request.META["HTTP_ACCEPT_ENCODING"] = ",".join(accepted)
        return compress(request)

    return middleware


def language(get_response: Handler) -> Handler:
    """The address alone decides. Django's own would add `Vary: Accept-Language` all the same."""

    def middleware(request: HttpRequest) -> HttpResponse:
        code = translation.get_language_from_path(request.path_info) or settings.LANGUAGE_CODE
        translation.activate(code)
        request.LANGUAGE_CODE = code
        response = get_response(request)
        response.headers.setdefault("Content-Language", code)
        return response

    return middleware


def wrong_method(get_response: Handler) -> Handler:
    """Django has no handler for 405, and sends an empty page."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method not in _READING and request.path.startswith(settings.STATIC_URL):
            return errors.method_not_allowed(request, ", ".join(_READING))
        response = get_response(request)
        if response.status_code == 405:
            return errors.method_not_allowed(request, response["Allow"])
        return response

    return middleware


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Django's debug pages need their inline styles and scripts.
        if not (settings.DEBUG and response.status_code in (404, 500)):
            response["Content-Security-Policy"] = POLICY
        return response

    return middleware


def guard(get_response: Handler) -> Handler:
    """Refuses unknown host names, unreadable requests, and large bodies before they are read."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not _is_our_host(request):
            return errors.unknown_host(request)
        if isinstance(request, UnreadableRequest):
            return errors.malformed(request)
        if "HTTP_TRANSFER_ENCODING" in request.META:  # Django would take that body for empty.
            return errors.length_required(request)
        length = request.META.get("CONTENT_LENGTH") or "0"
        if not length.isdecimal() or float(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return errors.too_large(request)
        # Django would replace a damaged token at once, and so set a cookie on a public page.
        if not _CSRF_SECRET.fullmatch(request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")):
            request.COOKIES.pop(settings.CSRF_COOKIE_NAME, None)
        return get_response(request)

    return middleware


def _is_our_host(request: HttpRequest) -> bool:
    try:
        host = request.get_host()
    except DisallowedHost:
        return False
    return bool(settings.NAMED_HOSTS) or _is_localhost_or_address(host)


def _is_localhost_or_address(host: str) -> bool:
    name, _port = split_domain_port(host)
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")
    return True

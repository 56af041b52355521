"""What every request passes through, beside Django's own middleware."""

import re
from collections.abc import Callable
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.utils import translation

from mahjong_site.views import errors, languages

Handler = Callable[[HttpRequest], HttpResponse]

_CSRF_SECRET = re.compile("[a-zA-Z0-9]{32}")

# Style attributes carry each tile's coordinates. They cannot run code or fetch from elsewhere.
# Firefox before 108 knows no style-src-attr, so style-src allows them. Elements stay barred.
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; style-src-elem 'self'; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors "
) + (" ".join(settings.EMBED_IN) or "'none'")
_HOME_NETWORK = (".localhost", ".local", ".home.arpa")


def headers_only(get_response: Handler) -> Handler:
    """gunicorn drops the body of an answer to HEAD too, but logs a warning each time."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.method == "HEAD" and not response.streaming:
            response.headers.setdefault("Content-Length", len(response.content))
            response.content = b""
        return response

    return middleware


def signature(get_response: Handler) -> Handler:
    """The service worker removes itself when a page comes without this."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["X-Mahjong"] = "1"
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


def language(get_response: Handler) -> Handler:
    """The address alone decides.

    Django's own adds `Vary: Accept-Language` to English pages, so a proxy would keep a copy of
    each article for every browser's list of languages.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        code = translation.get_language_from_path(request.path_info) or settings.LANGUAGE_CODE
        translation.activate(code)
        request.LANGUAGE_CODE = code
        response = get_response(request)
        response.headers.setdefault("Content-Language", code)
        return response

    return middleware


def front_door(get_response: Handler) -> Handler:
    return lambda request: languages.lead_from_the_front_door(request) or get_response(request)


def wrong_method(get_response: Handler) -> Handler:
    """Django has no handler for 405, and sends an empty page."""

    def middleware(request: HttpRequest) -> HttpResponse:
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
    """Refuses unknown host names, and large bodies before they are read."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not _is_our_host(request):
            return errors.unknown_host(request)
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
    return bool(settings.NAMED_HOSTS) or _is_ours_unnamed(host)


def _is_ours_unnamed(host: str) -> bool:
    """Nobody else can own an IP address's or a home network's name, and point it at us."""
    try:
        name = (urlsplit(f"//{host}").hostname or "").removesuffix(".")
        is_at_home = "." not in name or name.endswith(_HOME_NETWORK)
        return is_at_home or name == settings.SITE.host or bool(ip_address(name))
    except ValueError:
        return False

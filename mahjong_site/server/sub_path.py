"""Serving under the path of MAHJONG_URL. game/storage/sub_path.py keeps the cookies there."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured, MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.urls import is_valid_path
from django.utils import translation

Handler = Callable[[HttpRequest], HttpResponse]


def strip_prefix(get_response: Handler) -> Handler:
    """Takes the path off where the proxy has not, so that both kinds of proxy work."""
    if not (prefix := settings.FORCE_SCRIPT_NAME):
        raise MiddlewareNotUsed
    if is_route(f"{prefix}/") or prefix == "/static":
        raise ImproperlyConfigured(
            f"MAHJONG_URL ends in {prefix}/, which is also the name of one of the site's own "
            "pages or folders. Choose another path."
        )

    def middleware(request: HttpRequest) -> HttpResponse:
        path = request.path_info
        if path == prefix:  # The cookies come only with the slash.
            query = request.META.get("QUERY_STRING")
            return HttpResponsePermanentRedirect(f"{prefix}/?{query}" if query else f"{prefix}/")
        # Under /play/, the address /play/tap/ has been stripped already.
        if path.startswith(f"{prefix}/") and not is_route(path):
            request.path, request.path_info = path, path.removeprefix(prefix)
        return get_response(request)

    return middleware


def is_route(path: str) -> bool:
    """In the language that it names."""
    with translation.override(translation.get_language_from_path(path) or settings.LANGUAGE_CODE):
        return bool(is_valid_path(path))

"""Leading a visitor to her language."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils import translation
from django.utils.cache import add_never_cache_headers
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.presenter.links import absolute, home_of

CHOSEN_COOKIE = "mahjong_language"
"""site.js sets it for a player who has chosen a language, and leads her there itself."""


@require_safe
@cache_control(public=True, max_age=600)
def offer(request: HttpRequest, language: str) -> HttpResponse:
    """Apart from the pages, or each would carry it in every language."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        response = render(request, "site/language_offer.html", {"language": language})
    response["Content-Language"] = language
    return response


def lead_from_the_front_door(request: HttpRequest) -> HttpResponse | None:
    """To MAHJONG_LANGUAGE. One who comes from our own pages is reading English by choice."""
    if (
        settings.FIRST_LANGUAGE == settings.LANGUAGE_CODE
        or request.path_info != "/"
        or request.META.get("QUERY_STRING")
        or CHOSEN_COOKIE in request.COOKIES
        or request.headers.get("Referer", "").startswith(absolute(settings.SITE.path, request))
    ):
        return None
    response = HttpResponseRedirect(home_of(settings.FIRST_LANGUAGE))
    add_never_cache_headers(response)
    return response

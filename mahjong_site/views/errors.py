"""Error pages. None of them reads the game or trusts the host name."""

import logging
from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import REASON_NO_REFERER
from django.shortcuts import render
from django.urls import get_script_prefix
from django.utils.encoding import escape_uri_path
from django.utils.functional import Promise
from django.utils.translation import get_language_from_path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from mahjong_site.server.sub_path import is_route

logger = logging.getLogger(__name__)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return unknown_host(request)
    return _page(request, 400, _("That request made no sense"), _("Your game is unchanged."))


def unknown_host(request: HttpRequest) -> HttpResponse:
    logger.warning(
        "Refused the host name %.100r. If it is yours, add it to MAHJONG_ALLOWED_HOSTS.",
        request.headers.get("Host"),
    )
    advice = _(
        "This site was not set up for the name %(host)s. If you run it, add that name to "
        "MAHJONG_ALLOWED_HOSTS and restart it."
    ) % {"host": request.headers.get("Host", "")[:100]}
    return _page(request, 400, _("Unknown host name"), advice)


def too_large(request: HttpRequest) -> HttpResponse:
    if request.content_type == "multipart/form-data":
        advice = _("A file may have up to 63 KB. Your game and your records are unchanged.")
        return _page(request, 413, _("That file is too large"), advice)
    return _page(request, 413, _("That request was too large"), _("Your game is unchanged."))


def length_required(request: HttpRequest) -> HttpResponse:
    return _page(request, 411, _("That request made no sense"), _("Your game is unchanged."))


def method_not_allowed(request: HttpRequest, allowed: str) -> HttpResponse:
    advice = _("This address cannot be opened in that way. Your game is unchanged.")
    response = _page(request, 405, _("Nothing to show here"), advice)
    response["Allow"] = allowed
    return response


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(request, 403, _("That is not allowed"), _("Your game is unchanged."))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if request.headers.get("Origin", "").startswith("https:") and not request.is_secure():
        advice = _(
            "Your browser uses HTTPS, but this site does not know it. If you run it, set "
            "MAHJONG_HTTPS to true and have the proxy send X-Forwarded-Proto."
        )
        return _page(request, 403, _("That is not allowed"), advice)
    refused = _("It was too old, or it came from another site. Your game is unchanged.")
    if _came_from_another_site(request):
        return _page(request, 403, _("That form was refused"), refused)
    if request.headers.get("Origin") == "null" or reason == REASON_NO_REFERER:
        advice = _(
            "Your browser did not say which site the form came from. If you run this site, have "
            "the proxy send Referrer-Policy: same-origin, not no-referrer. If not, allow "
            "referrers for this site in your browser or its privacy add-on."
        )
        return _page(request, 403, _("That form was refused"), advice)
    deal = _refused_deal(request)
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        advice = _(
            "Your game is kept in a cookie, and your browser did not send one. "
            "Allow cookies for this site and try again."
        )
        return _page(request, 403, _("Cookies are blocked"), advice, deal=deal)
    return _page(request, 403, _("That form was refused"), refused, deal=deal)


def _came_from_another_site(request: HttpRequest) -> bool:
    own = f"{request.scheme}://{request.get_host()}"
    is_foreign = request.headers.get("Origin", own) not in (own, settings.SITE.origin, "null")
    return is_foreign or request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")


def _refused_deal(request: HttpRequest) -> list[tuple[str, Any]]:
    """The fields of Deal tiles, to offer again. No other form is worth repeating."""
    if not request.resolver_match or request.resolver_match.view_name != "game:deal":
        return []
    return [field for field in request.POST.items() if field[0] != "csrfmiddlewaretoken"]


@require_safe
@never_cache
def cookie_check(request: HttpRequest) -> HttpResponse:
    """A style sheet that hides the untrue half of a refused deal's page.

    A reload after allowing cookies is the very request that was refused. Only a later one, such
    as this, can tell that the page's cookie was kept, and a style sheet needs no script.
    """
    untrue = "without-cookies" if settings.CSRF_COOKIE_NAME in request.COOKIES else "with-cookies"
    return HttpResponse(f"#{untrue} {{ display: none; }}\n", content_type="text/css")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = _our_reason(request, exception)
    if not reason and (meant := _address_meant(request)):
        return HttpResponseRedirect(meant)
    advice = reason or _("The address may be mistyped or out of date.")
    return _page(request, 404, _("No such page"), advice)


def _address_meant(request: HttpRequest) -> str:
    """For one that was typed with capitals, or with a prefix such as /en/, /pt/ or /zh-TW/."""
    path = f"{request.path_info.rstrip('/')}/"
    if language := get_language_from_path(path.lower()):
        prefix = "" if language == settings.LANGUAGE_CODE else f"/{language}"
        path = prefix + path[path.index("/", 1) :]
    for each in path, path.lower():  # A layout's code needs its capitals.
        if each != request.path_info and is_route(each):
            query = request.GET.urlencode()
            return get_script_prefix() + escape_uri_path(each[1:]) + (f"?{query}" if query else "")
    return ""


def _our_reason(request: HttpRequest, exception: Exception) -> str:
    """Django's own reasons are written for developers, and may repeat the address."""
    match = request.resolver_match
    is_ours = match and match.func.__module__.partition(".")[0] in settings.OUR_APPS
    reason = exception.args[0] if is_ours and exception.args else None
    return str(reason) if isinstance(reason, str | Promise) else ""


def server_error(request: HttpRequest) -> HttpResponse:
    advice = _("The fault is ours. Your game is safe in your browser, so please try again.")
    return _page(request, 500, _("Something went wrong"), advice)


def _page(
    request: HttpRequest, status: int, title: str, advice: str, deal: Sequence[tuple[str, Any]] = ()
) -> HttpResponse:
    context = {
        "title": _("Deal tiles") if deal else title,  # True whichever half is shown.
        "heading": title,
        "deal": deal,
        "advice": advice,
        "status": status,
        "faces": [f"dots-{digit}" if digit != "0" else "dragon-white" for digit in str(status)],
    }
    return render(request, "site/error.html", context, status=status)

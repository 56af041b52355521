"""Error pages. None of them reads a cookie or trusts the host name."""

import logging

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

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
    return _page(request, 413, _("That request was too large"), _("Your game is unchanged."))


def length_required(request: HttpRequest) -> HttpResponse:
    return _page(request, 411, _("That request made no sense"), _("Your game is unchanged."))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _page(request, 403, _("That is not allowed"), _("Your game is unchanged."))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if request.headers.get("Origin", "").startswith("https:") and not request.is_secure():
        advice = _(
            "Your browser uses HTTPS, but this site does not know it. If you run it, set "
            "MAHJONG_HTTPS to true and have the proxy send X-Forwarded-Proto."
        )
        return _page(request, 403, _("That is not allowed"), advice)
    if settings.CSRF_COOKIE_NAME not in request.COOKIES:
        advice = _(
            "Your game is kept in a cookie, and your browser did not send one. "
            "Allow cookies for this site and try again."
        )
        return _page(request, 403, _("Cookies are blocked"), advice)
    advice = _("It was too old, or it came from another site. Your game is unchanged.")
    return _page(request, 403, _("That form was refused"), advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _("The address may be mistyped, or name a layout that this site does not have.")
    return _page(request, 404, _("No such page"), advice)


def server_error(request: HttpRequest) -> HttpResponse:
    advice = _("The fault is ours. Your game is safe in your browser, so please try again.")
    return _page(request, 500, _("Something went wrong"), advice)


def _page(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    context = {
        "title": title,
        "advice": advice,
        "status": status,
        "faces": [f"dots-{digit}" if digit != "0" else "dragon-white" for digit in str(status)],
    }
    return render(request, "site/error.html", context, status=status)

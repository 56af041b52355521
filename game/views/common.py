"""What the views share."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from django.http import HttpRequest, HttpResponse
from django_htmx.middleware import HtmxDetails

Arguments = ParamSpec("Arguments")


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails


def no_store(view: Callable[Arguments, HttpResponse]) -> Callable[Arguments, HttpResponse]:
    """Keeps Back from showing an old game. It is never_cache, less the work that taps would pay."""

    @wraps(view)
    def wrapped(*args: Arguments.args, **kwargs: Arguments.kwargs) -> HttpResponse:
        response = view(*args, **kwargs)
        response["Cache-Control"] = "no-store"
        return response

    return wrapped

"""What the views share."""

from django.http import HttpRequest
from django.views.decorators.cache import cache_control
from django_htmx.middleware import HtmxDetails

# For a GET that shows a player's own state, or Back would bring up an old one.
no_store = cache_control(no_store=True)


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails

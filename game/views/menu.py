"""Changing preferences."""

from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from game.forms import PreferencesForm
from game.storage import saved_game, saved_preferences
from game.views.common import HtmxRequest
from game.views.redirects import Carried, SeeOther, carry


@require_POST
def change(request: HtmxRequest) -> HttpResponse:
    """A form sends `shade=false`, and the queue `do=shade:false`. Both can safely be repeated."""
    queued = [word.partition("@")[0].partition(":") for word in request.POST.get("do", "").split()]
    form = PreferencesForm({name: word for name, _colon, word in queued} or request.POST)
    if not form.is_valid():
        raise BadRequest("no such preference")
    preferences = form.applied_to(saved_preferences.load(request))
    if "do" in request.POST:
        context = {"preferences": preferences, "done": len(queued)}
        response = render(request, "game/preferences/state.html", context)
    elif request.htmx:
        response = HttpResponse(status=204)
    elif sitting := saved_game.load_if_readable(request):
        used = next((name for name in form.fields if name in request.POST), "")
        response = carry("game:table", sitting, Carried(focus=used))
    else:
        response = SeeOther(reverse("game:table"))
    if form.has_changed():
        saved_preferences.save(response, preferences)
    return response

"""The choices in the pause menu."""

from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from game.forms import PreferencesForm
from game.storage import saved_game, saved_preferences
from game.views.common import HtmxRequest
from game.views.redirects import Carried, SeeOther, carry


@require_POST
def change(request: HtmxRequest) -> HttpResponse:
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        raise BadRequest("no such preference")
    if request.htmx:
        response = HttpResponse(status=204)
    elif sitting := saved_game.load_if_readable(request):
        used = next((name for name in form.fields if name in request.POST), "")
        response = carry("game:table", sitting, Carried(focus=used))
    else:
        response = SeeOther(reverse("game:table"))
    saved_preferences.save(response, form.applied_to(saved_preferences.load(request)))
    return response

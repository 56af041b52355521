"""Settings, and changing preferences from anywhere."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.forms import PreferencesForm
from game.preferences import PREFERENCES, TILE_SETS
from game.presenter.faces import face_names, sprite_of
from game.storage.player import PlayerRequest
from game.views.common import choices_in, no_store, render_page
from game.views.redirects import Carried, SeeOther, carry, is_own_address

_MOST_CHANGES = 50


@require_safe
@no_store
def page(request: PlayerRequest) -> HttpResponse:
    context = {
        "title": _("Settings"),
        "description": _("Choose the tiles, the table and the help that suit you."),
    }
    return render_page(request, "game/lobby/settings.html", context)


@require_safe
@no_store
def faces(request: HttpRequest) -> HttpResponse:
    """A page knows only the set it was drawn in, so that it does not grow with their number."""
    tile_set = request.GET.get("tiles", "")
    if tile_set not in TILE_SETS:
        raise BadRequest("no such tile set")
    return JsonResponse({"sprite": sprite_of(tile_set), "names": face_names(tile_set)})


@require_POST
def change(request: PlayerRequest) -> HttpResponse:
    """A form sends `shade=false`, and the queue `do=shade:false`. Both can safely be repeated."""
    queued = [word.partition("@")[0].partition(":") for word in request.POST.get("do", "").split()]
    before = preferences = request.player.preferences
    for sent in [{name: word} for name, _colon, word in queued[:_MOST_CHANGES]] or [request.POST]:
        form = PreferencesForm(sent)
        if not form.is_valid():
            raise BadRequest("no such preference")
        preferences = form.applied_to(preferences)
    if "do" in request.POST:
        context = {"preferences": preferences, "done": min(len(queued), _MOST_CHANGES)}
        response = render(request, "game/preferences/state.html", context)
    else:
        response = HttpResponse(status=204) if request.htmx else _way_back(request)
    if preferences != before:
        request.player.save_preferences(preferences)
    return response


def _way_back(request: PlayerRequest) -> HttpResponse:
    """With scripts off: to the page that the form was on, at the control that was used."""
    used = next((name for name in PREFERENCES if name in request.POST), "")
    if is_own_address(address := request.POST.get("next", "")):
        if "remember" in request.POST:  # From Home, whose choices must not be lost on the way.
            address += _query_of_choices(request, used, "&" if "?" in address else "?")
        return SeeOther(f"{address}#{used}-name")
    if games := request.player.games:
        return carry("game:play", games, Carried(focus=used))
    return SeeOther(reverse("game:play"))


def _query_of_choices(request: PlayerRequest, used: str, joint: str) -> str:
    choices = choices_in(request.POST) | ({"change": ""} if used == "stand" else {})
    if choices.get("difficulty") == request.player.preferences.difficulty:
        del choices["difficulty"]
    return joint + urlencode(choices) if choices else ""

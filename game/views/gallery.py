"""The gallery of layouts."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe

from game import catalogue
from game.catalogue import Group, codes
from game.presenter import gallery, offers
from game.presenter import preview as pictures
from game.presenter.labels import DIFFICULTY_NAMES
from game.presenter.layout_search import Search, folded, size_names
from game.solitaire.saved import Mode
from game.storage.player import PlayerRequest
from game.views.common import choices_in, no_store, render_page
from game.views.redirects import SeeOther

_ADDED_A_PAGE = 60


@require_safe
@no_store
def layouts(request: PlayerRequest) -> HttpResponse:
    """Our own are all on the first page."""
    search, carried = Search.of(request.GET), choices_in(request.GET)
    player, every = (
        request.player,
        [each for each in catalogue.entries().values() if not each.is_upright],
    )
    entries = search.among(every)
    unwon = gallery.not_yet_won(entries, player.records)
    entries = unwon if search.unwon else entries
    added = [entry for entry in entries if entry.group is Group.ADDED]
    added.sort(key=lambda entry: folded(entry.name))
    page = Paginator(added, _ADDED_A_PAGE).get_page(request.GET.get("page"))
    ours = [entry for entry in entries if entry.group is not Group.ADDED and page.number == 1]
    chosen = carried.get("difficulty")
    context = {
        "title": _("Layouts"),
        "description": _("Every layout deals games that can be won, at each difficulty."),
        "page": page,
        "shelves": gallery.shelves([*ours, *page], every, player.records),
        "hides_heaps": not search.text and player.preferences.stand != "upright",
        "surprises": gallery.surprises(unwon),
        "difficulty": chosen if chosen in DIFFICULTY_NAMES else player.preferences.difficulty,
        "prospect": offers.prospect(player.games, Mode.FREE),
        "search": search,
        "sizes": size_names(),
        "found": len(entries),
        "carried": carried,
        "draft": urlencode(carried),
    }
    return render_page(request, "game/lobby/layouts.html", context)


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    """From Home with scripts off, where only its form knows what has been chosen."""
    return SeeOther(reverse("game:layouts", query=choices_in(request.POST)))


@require_safe
@cache_control(public=True, max_age=7 * 24 * 60 * 60)
def preview(request: HttpRequest, slug: str) -> HttpResponse:
    try:  # The editor also shows drawings that are not yet layouts.
        drawing = codes.read(slug) if codes.is_code(slug) else catalogue.named(slug)
    except codes.DrawingError:
        raise Http404 from None
    context = pictures.preview(list(drawing.spaces))
    return render(request, "game/lobby/preview.svg", context, content_type="image/svg+xml")

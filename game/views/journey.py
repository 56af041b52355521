"""The journey's map, and each level's own page."""

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.catalogue import levels
from game.presenter import journey, offers
from game.presenter.labels import DIFFICULTY_NAMES, difficulty_note
from game.progress import sets
from game.solitaire.dealing import Offer
from game.storage.player import PlayerRequest
from game.views.common import no_store, render_page


@require_safe
@no_store
def chapter(request: PlayerRequest) -> HttpResponse:
    records = request.player.records
    chapters = Paginator(range(1, levels.COUNT + 1), sets.CHAPTER_LENGTH)
    own = sets.chapter_of(records.next_level or levels.COUNT)
    page = chapters.get_page(request.GET.get("chapter", own))
    context = journey.chapter(page.number, records) | journey.onward(records, request.player.games)
    context |= {
        "title": _("Journey"),
        "description": _("A thousand levels that climb gently. None is locked."),
        "page": page,
    }
    return render_page(request, "game/lobby/journey.html", context)


@require_safe
@no_store
def level(request: PlayerRequest, number: int) -> HttpResponse:
    if not (found := levels.level(number)):
        raise Http404(_("The journey’s levels run from 1 to 1,000."))
    context = {
        "title": _("Level %(number)s") % {"number": number},
        "level": found,
        "entry": found.entry,
        "difficulty_name": DIFFICULTY_NAMES[found.difficulty],
        "difficulty_note": difficulty_note(found.difficulty, found.entry),
        "stars": request.player.records.levels.get(number, 0),
        "prospect": offers.prospect(request.player.games, Offer.of_level(found)),
        "chapter": sets.chapter_of(number),
    }
    return render_page(request, "game/lobby/level.html", context)

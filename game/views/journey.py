"""The journey's map, and each level's start page."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.catalogue import levels
from game.presenter import journey
from game.presenter.labels import DIFFICULTY_NAMES, DIFFICULTY_NOTES
from game.storage import saved_records
from game.views.common import no_store
from game.views.start import start_context


@require_safe
@no_store
def chapter(request: HttpRequest) -> HttpResponse:
    records = saved_records.load(request)
    chapters = Paginator(range(1, levels.COUNT + 1), journey.CHAPTER_LENGTH)
    own = journey.chapter_of(records.next_level or levels.COUNT)
    page = chapters.get_page(request.GET.get("chapter", own))
    context = journey.chapter(page.number, records) | {
        "title": _("Journey"),
        "description": _("A thousand levels that climb gently. None is locked."),
        "page": page,
        "language_query": f"?chapter={page.number}",
    }
    return render(request, "game/lobby/journey.html", start_context(request) | context)


@require_safe
@no_store
def level(request: HttpRequest, number: int) -> HttpResponse:
    if not (found := levels.level(number)):
        raise Http404(_("The journey’s levels run from 1 to 1,000."))
    context = {
        "title": _("Level %(number)s") % {"number": number},
        "level": found,
        "entry": found.entry,
        "difficulty_name": DIFFICULTY_NAMES[found.difficulty],
        "difficulty_note": DIFFICULTY_NOTES[found.difficulty],
        "stars": saved_records.load(request).levels.get(number, 0),
        "chapter": journey.chapter_of(number),
    }
    return render(request, "game/lobby/level.html", start_context(request) | context)

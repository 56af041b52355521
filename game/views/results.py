"""The player's records."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game import catalogue
from game.engine.deal import Difficulty
from game.presenter import memory
from game.presenter.labels import DIFFICULTY_NAMES
from game.progress import daily
from game.storage import saved_preferences, saved_records
from game.views.common import asked_dialog, no_store
from game.views.redirects import SeeOther


@require_safe
@no_store
def records(request: HttpRequest) -> HttpResponse:
    kept = saved_records.load(request)
    slugs = {slug for slug, _difficulty in kept.scores}
    rows = [
        (entry, DIFFICULTY_NAMES[difficulty], score)
        for entry in catalogue.entries().values()
        if entry.slug in slugs
        for difficulty in Difficulty
        if (score := kept.score(entry.slug, difficulty)).played
    ]
    context = {
        "title": _("Records"),
        "description": _("Your results, kept in this browser and nowhere else."),
        "preferences": saved_preferences.load(request),
        "records": kept,
        "rows": rows,
        "open_dialog": asked_dialog(request, "confirm-reset"),
        "memory_rows": memory.best_rows(kept.memory),
        "records_unreadable": saved_records.are_unreadable(request),
        "longest_daily_streak": daily.longest_streak(kept.days_won),
    }
    return render(request, "game/lobby/records.html", context)


@require_POST
def reset(request: HttpRequest) -> HttpResponse:
    response = SeeOther(reverse("game:records"))
    saved_records.erase(request, response)
    return response

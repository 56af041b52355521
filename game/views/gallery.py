"""The gallery of layouts."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game import catalogue
from game.engine.deal import Difficulty
from game.presenter import preview as pictures
from game.presenter.labels import DIFFICULTY_NAMES, duration
from game.progress.records import Records
from game.storage import saved_preferences, saved_records
from game.views.common import no_store

_PAGE_SIZE = 60


@require_safe
@no_store
def layouts(request: HttpRequest) -> HttpResponse:
    records = saved_records.load(request)
    entries = [entry for entry in catalogue.entries().values() if not entry.is_upright]
    page = Paginator(entries, _PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "title": _("Layouts"),
        "description": _("Every layout deals games that can be won, at each difficulty."),
        "preferences": saved_preferences.load(request),
        "page": page,
        "cards": [(entry, _best_times(records, entry)) for entry in page],
        "language_query": f"?page={page.number}" if page.number > 1 else "",
    }
    return render(request, "game/lobby/layouts.html", context)


@require_safe
@cache_control(public=True, max_age=7 * 24 * 60 * 60)
def preview(request: HttpRequest, slug: str) -> HttpResponse:
    if not (entry := catalogue.find(slug)):
        raise Http404
    context = pictures.preview(entry.spaces)
    return render(request, "game/lobby/preview.svg", context, content_type="image/svg+xml")


def _best_times(records: Records, entry: catalogue.Entry) -> str:
    """Of both twins, since a link or a turn of the phone can deal either."""
    times = []
    for twin in dict.fromkeys((entry, entry.upright)):
        for difficulty in Difficulty:
            if (best := records.score(twin.slug, difficulty).best) is not None:
                time = f"{DIFFICULTY_NAMES[difficulty]} {duration(best)}"
                times.append(_("%(name)s (upright)") % {"name": time} if twin.is_upright else time)
    return " · ".join(times)

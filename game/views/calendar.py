"""The daily deal and its calendar."""

from calendar import Calendar
from contextlib import suppress
from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.forms import is_playable
from game.presenter.labels import DIFFICULTY_NAMES
from game.progress import daily
from game.storage import saved_records
from game.views.common import no_store
from game.views.start import start_context


@require_safe
@no_store
def day(request: HttpRequest, written_day: str = "") -> HttpResponse:
    today = _players_today(request)
    chosen = _parse(written_day) if written_day else today
    if not chosen or chosen < daily.FIRST_DAY:
        raise Http404(_("There is no daily deal for that day."))
    if not is_playable(chosen):
        raise Http404(_("That day has not come yet. Its deal opens on the day."))
    records = saved_records.load(request)
    days_won, weeks = records.days_won, Calendar().monthdatescalendar(chosen.year, chosen.month)
    month = {each for week in weeks for each in week if each.month == chosen.month}
    latest = max(today, chosen, *filter(is_playable, days_won))  # Tomorrow opens by its address.
    day_before = chosen.replace(day=1) - daily.ONE_DAY
    day_after = (chosen.replace(day=28) + 4 * daily.ONE_DAY).replace(day=1)
    query = f"?today={today}" if "today" in request.GET else ""
    context = {
        "title": _("Daily deal"),
        "description": _("A new deal each day, to play at your own pace."),
        "difficulty_name": DIFFICULTY_NAMES[daily.difficulty_for(chosen)],
        "stars": records.stars_on(chosen),
        "is_month_won": month <= days_won,
        "latest": latest,
        "day": chosen,
        "today": today,
        "follows_today": not written_day,
        "entry": daily.entry_for(chosen),
        "days_won": days_won,
        "streak": daily.streak(days_won, today),
        "weeks": [[(each, records.stars_on(each)) for each in week] for week in weeks],
        "previous_month": day_before if day_before >= daily.FIRST_DAY else None,
        "next_month": day_after if day_after <= latest else None,
        "today_query": query,
        "language_query": query,
    }
    return render(request, "game/lobby/daily.html", start_context(request) | context)


def _players_today(request: HttpRequest) -> date:
    """A script names the player's own date. No time zone is more than a day from UTC."""
    utc = timezone.localdate()
    claimed = _parse(request.GET.get("today", ""))
    return claimed if claimed and abs(claimed - utc) <= daily.ONE_DAY else utc


def _parse(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text)
    return None

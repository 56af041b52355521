"""The daily deal and its calendar."""

from calendar import Calendar
from contextlib import suppress
from datetime import date

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from game.catalogue import daily
from game.presenter import keepsakes, offers
from game.presenter.labels import DIFFICULTY_NAMES
from game.progress import sets
from game.solitaire.saved import Mode
from game.storage.player import PlayerRequest
from game.views.common import no_store, render_page


@require_safe
@no_store
def page(request: PlayerRequest, written_day: str = "") -> HttpResponse:
    player, today = request.player, request.player.today
    chosen = _parse(written_day) if written_day else today
    if not chosen or chosen < daily.FIRST_DAY:
        raise Http404(_("There is no daily deal for that day."))
    if not daily.has_come(chosen):
        raise Http404(_("That day has not come yet. Its deal opens on the day."))
    days_won, first_day = player.records.days, _first_day_of_the_week()
    weeks = Calendar(first_day).monthdatescalendar(chosen.year, chosen.month)
    # Translators: seven heads for a narrow calendar, from Monday, with spaces between.
    weekdays = pgettext("weekdays", "Mon Tue Wed Thu Fri Sat Sun").split()
    tomorrow = today + daily.ONE_DAY  # It opens only by its address.
    latest = tomorrow if tomorrow in days_won and daily.has_come(tomorrow) else max(today, chosen)
    begun = player.games.in_progress(Mode.DAILY) if player.games else []
    own = next((saved for saved in begun if saved.day == chosen), None)
    day_before = chosen.replace(day=1) - daily.ONE_DAY
    day_after = (chosen.replace(day=28) + 4 * daily.ONE_DAY).replace(day=1)
    context = {
        "title": _("Daily deal"),
        "description": _("A new deal each day, to play at your own pace."),
        "difficulty_name": DIFFICULTY_NAMES[daily.difficulty_for(chosen)],
        "stars": days_won.get(chosen, 0),
        "days_left": sets.days_left(player.records, chosen),
        "flower": keepsakes.of_month(chosen),
        "latest": latest,
        "day": chosen,
        "follows_today": not written_day,
        "entry": daily.entry_for(chosen),
        "days_won": days_won,
        "streak": player.records.days_in_a_row(today),
        "weekdays": weekdays[first_day:] + weekdays[:first_day],
        "weeks": [[(each, days_won.get(each, 0)) for each in week] for week in weeks],
        "previous_month": day_before if day_before >= daily.FIRST_DAY else None,
        "next_month": day_after if day_after <= latest else None,
        "own_game": own and offers.Waiting.of(own),
        "prospect": offers.Prospect() if own else offers.prospect(player.games, Mode.DAILY),
        "other_days": [offers.Waiting.of(saved) for saved in begun if saved.day != chosen],
    }
    return render_page(request, "game/lobby/daily.html", context)


def _first_day_of_the_week() -> int:
    """From the catalogue, since Django has it wrong or missing for several of our languages."""
    # Translators: 1 for Monday, 6 for Saturday, 7 for Sunday.
    return int(pgettext("first day of the week", "1")) - 1


def _parse(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text)
    return None

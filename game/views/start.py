"""The start pages, and dealing from them."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game import catalogue
from game.catalogue import levels
from game.catalogue.codes import DrawingError
from game.engine.deal import MAX_NUMBER, Difficulty
from game.engine.logic.dealer import NoLogicDealError
from game.forms import DealForm, day_of
from game.presenter import ending
from game.presenter.labels import DIFFICULTY_NAMES, DIFFICULTY_NOTES
from game.progress import scoring
from game.solitaire import aside
from game.solitaire.results import Result
from game.solitaire.sitting import Sitting
from game.storage import saved_game, saved_preferences, saved_records
from game.views.common import no_store
from game.views.redirects import SeeOther


@require_safe
@no_store
def new(request: HttpRequest) -> HttpResponse:
    slug = request.GET.get("layout")
    return page(request, slug=slug and _layout_named(slug).slug)


@require_safe
@no_store
def deal_link(request: HttpRequest, slug: str, difficulty: str, number: int) -> HttpResponse:
    entry, difficulty = _layout_named(slug), difficulty.lower()
    if difficulty not in DIFFICULTY_NAMES:
        raise Http404(_("This link names a difficulty that the game does not have."))
    if not 1 <= number <= MAX_NUMBER:
        raise Http404(_("A deal number is a whole number from 1 to 999,999,999."))
    return _deal_page(request, entry, Difficulty(difficulty), number)


def _deal_page(
    request: HttpRequest, entry: catalogue.Entry, difficulty: Difficulty, number: int, **more: Any
) -> HttpResponse:
    deal = entry.slug, difficulty, number
    challenge = Result.read(request.GET.get("beat", ""), deal)
    context = {
        "challenge": challenge,
        "beat": challenge and challenge.written(deal),
        "language_query": f"?beat={challenge.written(deal)}" if challenge else "",
        "dare": challenge and ending.dare(challenge),
        "level": levels.level_of(*deal),
        "its_day": day_of(entry, difficulty, number),
        "title": ending.dare(challenge)
        if challenge
        else _("%(layout)s, deal %(number)s") % {"layout": entry.name, "number": number},
        "entry": entry,
        "difficulty": difficulty,
        "difficulty_name": DIFFICULTY_NAMES[difficulty],
        "number": str(number),
    }
    return render(request, "game/lobby/deal_link.html", start_context(request) | context | more)


@require_POST
def deal(request: HttpRequest) -> HttpResponse:
    return deal_from(request, request.POST.dict())


def deal_from(request: HttpRequest, fields: dict[str, Any]) -> HttpResponse:
    form = DealForm(fields)
    if not form.is_valid():
        return _refusal(request, form)
    try:
        new = form.deal(upright="upright" in request.GET)
    except DrawingError as error:
        form.add_error(None, str(error))
        return _refusal(request, form)
    except NoLogicDealError:
        message = _(
            "No Logic deal was found for this layout. Deal tiles will give you a Normal one."
        )
        normal = DealForm(fields | {"difficulty": Difficulty.NORMAL})
        return page(request, slug=fields["layout"], message=message, form=normal)
    previous = form.timed(saved_game.load_replaced(request))
    new = aside.replace(previous, new)
    sitting, records = scoring.score(previous, new, lambda: saved_records.load(request))
    saved_game.save(request, sitting)
    response = SeeOther(reverse("game:table") + "?dealt" + _named_deal(form, sitting))
    if records:
        saved_records.save(response, records, request)
    preferences = saved_preferences.load(request)
    if "remember" in fields and sitting.entry.group is not catalogue.Group.DRAWN:
        preferences = preferences._replace(
            layout=sitting.entry.wide.slug, difficulty=sitting.game.difficulty
        )
    if not saved_preferences.is_unreadable(request):  # They may yet be read, under the right key.
        saved_preferences.save(response, preferences)  # Also renews it, under the current key.
    return response


def _refusal(request: HttpRequest, form: DealForm) -> HttpResponse:
    response = page(request, slug=form.data.get("layout"), form=form)
    response.status_code = 400
    return response


def _named_deal(form: DealForm, sitting: Sitting) -> str:
    """A deal that was asked for by number or day, to offer again if its cookie is refused."""
    if not (sitting.day or form.cleaned_data["number"]):
        return ""
    slug, difficulty, number = sitting.deal
    fields = {"layout": slug, "difficulty": str(difficulty), "number": str(number)}
    if sitting.challenge:
        fields["beat"] = sitting.challenge.written(sitting.deal)
    return "&" + urlencode(fields | ({"day": str(sitting.day)} if sitting.day else {}))


@require_safe
@no_store
def dealt(request: HttpRequest) -> HttpResponse:
    """Only a second request can tell whether the browser kept the cookie."""
    if saved_game.is_present(request):
        return SeeOther(reverse("game:table"))
    message = _(
        "Your game is kept in a cookie, and your browser blocked or removed it. "
        "Allow cookies for this site, then deal again."
    )
    asked = DealForm(request.GET)
    if not asked.is_valid() or not asked.cleaned_data["number"]:
        return page(request, message=message)
    entry, difficulty, number, day = (
        asked.cleaned_data[name] for name in ("layout", "difficulty", "number", "day")
    )
    return _deal_page(request, entry, difficulty, number, message=message, day=day)


def page(
    request: HttpRequest,
    *,
    slug: str | None = None,
    message: str = "",
    form: DealForm | None = None,
) -> HttpResponse:
    context = start_context(request)
    preferences = context["preferences"]
    entry = (
        catalogue.find(slug or "")
        or catalogue.find(preferences.layout)
        or catalogue.entries()[catalogue.DEFAULT_SLUG]
    )
    draft = form.data if form else request.GET  # From a refused deal, or by way of the gallery.
    chosen = draft.get("difficulty")
    context |= {
        "entry": entry.wide,
        "difficulties": [
            (each, DIFFICULTY_NAMES[each], DIFFICULTY_NOTES[each]) for each in Difficulty
        ],
        "chosen_difficulty": chosen if chosen in DIFFICULTY_NAMES else preferences.difficulty,
        "number": draft.get("number", ""),
        "message": message,
        "form": form,
        "language_query": f"?layout={entry.wide.slug}" if slug else "",
    }
    return render(request, "game/lobby/start.html", context)


def start_context(request: HttpRequest) -> dict[str, Any]:
    """What every page with Deal tiles needs."""
    sitting, records = saved_game.load_if_readable(request), saved_records.load(request)
    return {
        "own_level": levels.level(records.next_level or 0),
        "has_begun": bool(records.levels),
        "is_newcomer": not records.won,
        "preferences": saved_preferences.load(request),
        "game_in_progress": sitting is not None and sitting.is_in_progress,
        "would_drop": sitting and aside.would_drop(sitting),
        "has_game": sitting is not None and (not sitting.game.is_won or sitting.aside is not None),
        # Once play has gone on without them, only Records speaks of it.
        "records_unreadable": saved_records.are_unreadable(request)
        and not saved_records.has_spare(request),
    }


def _layout_named(slug: str) -> catalogue.Entry:
    try:
        return catalogue.named(slug)
    except DrawingError as error:
        raise Http404(str(error)) from None

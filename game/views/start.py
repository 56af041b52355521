"""Home, the page of one deal, and dealing from them."""

from typing import Any

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game import catalogue
from game.catalogue.codes import DrawingError
from game.engine.deal import INSTEAD, MAX_NUMBER, Difficulty
from game.engine.logic.dealer import NoLogicDealError
from game.forms import DealForm
from game.presenter import ending, home, offers
from game.presenter.labels import DIFFICULTY_NAMES, difficulty_note
from game.solitaire.dealing import Offer, start_or_continue
from game.solitaire.results import Result
from game.storage.player import PlayerRequest
from game.views import common
from game.views.common import no_store, render_page
from game.views.redirects import SeeOther


@require_safe
@no_store
def new(request: PlayerRequest) -> HttpResponse:
    slug = request.GET.get("layout")
    return page(request, slug=slug and _layout_named(slug).slug)


@require_safe
@no_store
def deal_link(request: PlayerRequest, slug: str, difficulty: str, number: int) -> HttpResponse:
    entry, difficulty = _layout_named(slug), difficulty.lower()
    if difficulty not in DIFFICULTY_NAMES:
        raise Http404(_("This link names a difficulty that the game does not have."))
    if not 1 <= number <= MAX_NUMBER:
        raise Http404(_("A deal number is a whole number from 1 to 999,999,999."))
    offer = Offer(entry, Difficulty(difficulty), number)
    challenge = Result.read(request.GET.get("beat", ""), offer.deal)
    return _deal_page(request, offer._replace(challenge=challenge))


@require_safe
def without_number(request: PlayerRequest, slug: str, difficulty: str = "") -> HttpResponse:
    """A deal's link, cut short."""
    query = {"layout": _layout_named(slug).slug, "difficulty": difficulty.lower()}
    return SeeOther(reverse("game:new", query=query))


def _deal_page(request: PlayerRequest, offer: Offer, message: str = "") -> HttpResponse:
    beat = offer.challenge and offer.challenge.written(offer.deal)
    dare = offer.challenge and ending.dare(offer.challenge)
    # A reply also carries the result that it answers, which is the reader's own.
    own = offer.challenge and Result.read(request.GET.get("to", ""), offer.deal)
    headline, verdict = (
        ending.of_reply(offer.challenge, own) if offer.challenge and own else ("", "")
    )
    occasion = offers.occasion(offer.level, offer.day)
    name = _("%(layout)s, deal %(number)s") % {"layout": offer.entry.name, "number": offer.number}
    context = {
        "title": headline or dare or occasion or name,
        "own_result": own,
        "verdict": verdict,
        "challenge": offer.challenge,
        "beat": beat,
        "occasion": occasion,
        "entry": offer.entry,
        "difficulty": offer.difficulty,
        "difficulty_name": DIFFICULTY_NAMES[offer.difficulty],
        "number": str(offer.number),
        "message": message,
        "prospect": offers.prospect(request.player.games, offer),
    }
    return render_page(request, "game/lobby/deal_link.html", context)


@require_POST
def deal(request: PlayerRequest) -> HttpResponse:
    player, form = request.player, DealForm(request.POST.dict())
    if not form.is_valid():
        return _refusal(request, form)
    offer = form.offer(player.today, upright="upright" in request.GET)
    try:
        response = play(request, offer)
    except DrawingError as error:
        form.add_error(None, str(error))
        return _refusal(request, form)
    preferences = player.preferences
    if "remember" in request.POST and offer.entry.group is not catalogue.Group.DRAWN:
        preferences = preferences._replace(
            layout=offer.entry.wide.slug, difficulty=offer.difficulty
        )
    player.save_preferences(preferences)  # Also gives their cookie its whole life again.
    return response


def play(request: PlayerRequest, offer: Offer) -> HttpResponse:
    """Starts or continues the game on offer. Raises DrawingError if it cannot be cleared."""
    before = request.player.games
    played_ms = request.POST.get("played_ms", "")[:10]
    if before and played_ms.isdecimal():
        before = before.playing(before.current.played_on(int(played_ms)))
    try:
        games = start_or_continue(before, offer, common.now_ms())
    except NoLogicDealError:
        message = (
            _("This layout has too little room for Expert. Deal tiles will give you a Logic deal.")
            if offer.difficulty is Difficulty.EXPERT
            else _(
                "No Logic deal was found for this layout. Deal tiles will give you a Normal one."
            )
        )
        instead = DealForm(
            {
                "layout": offer.entry.slug,
                "difficulty": INSTEAD[offer.difficulty],
                "number": request.POST.get("number", ""),
            }
        )
        return page(request, slug=offer.entry.slug, message=message, form=instead)
    request.player.save_play(before, games)
    return SeeOther(reverse("game:play") + "?dealt" + _named_deal(offer))


def _refusal(request: PlayerRequest, form: DealForm) -> HttpResponse:
    response = page(request, slug=form.data.get("layout"), form=form)
    response.status_code = 400
    return response


def _named_deal(offer: Offer) -> str:
    """A deal that was asked for by number or day, to offer again if its cookie is refused."""
    if not offer.number:
        return ""
    fields = dict(zip(("layout", "difficulty", "number"), map(str, offer.deal), strict=True))
    if offer.challenge:
        fields["beat"] = offer.challenge.written(offer.deal)
    return "&" + urlencode(fields)


@require_safe
@no_store
def dealt(request: PlayerRequest) -> HttpResponse:
    """Only a second request can tell whether the browser kept the cookie."""
    if request.player.has_game_cookie:
        return SeeOther(reverse("game:play"))
    message = _(
        "Your game is kept in a cookie, and your browser blocked or removed it. "
        "Allow cookies for this site, then deal again."
    )
    asked = DealForm(request.GET.dict())
    if not asked.is_valid() or not asked.cleaned_data["number"]:
        return page(request, message=message)
    return _deal_page(request, asked.offer(request.player.today), message)


def page(
    request: PlayerRequest,
    *,
    slug: str | None = None,
    message: str = "",
    form: DealForm | None = None,
) -> HttpResponse:
    player, preferences = request.player, request.player.preferences
    entry = (
        catalogue.find(slug or "")
        or catalogue.find(preferences.layout)
        or catalogue.entries()[catalogue.DEFAULT_SLUG]
    )
    draft = form.data if form else request.GET  # From a refused deal, or by way of the gallery.
    chosen = draft.get("difficulty")
    difficulty = Difficulty(chosen) if chosen in DIFFICULTY_NAMES else preferences.difficulty
    is_choosing = bool(slug or chosen or draft.get("number"))
    context: dict[str, Any] = home.doors(player, player.games, is_choosing=is_choosing) | {
        "entry": entry.wide,
        "difficulties": [
            (each, DIFFICULTY_NAMES[each], difficulty_note(each, entry)) for each in Difficulty
        ],
        "chosen_difficulty": difficulty,
        "difficulty_name": DIFFICULTY_NAMES[difficulty],
        "number": draft.get("number", ""),
        "message": message,
        "form": form,
        "is_choosing": is_choosing,
        "is_changing": bool(draft.get("number")) or "change" in request.GET,
    }
    return render_page(request, "game/lobby/home.html", context)


def _layout_named(slug: str) -> catalogue.Entry:
    try:
        return catalogue.named(slug)
    except DrawingError as error:
        raise Http404(str(error)) from None

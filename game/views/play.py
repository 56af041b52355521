"""The game screen and its actions: read the action, ask the engine, save, render."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from game.batches import Rules, Standing
from game.preferences import Preferences
from game.presenter import board, status
from game.presenter import table as screen
from game.progress import scoring
from game.progress.records import Records
from game.solitaire.actions import Action
from game.solitaire.advice import advise
from game.solitaire.notices import Notice, Topic
from game.solitaire.rules import CHEAP_RULES, RULES, Played, notice_of
from game.solitaire.sitting import Sitting
from game.storage import saved_game, saved_preferences, saved_records
from game.views import start
from game.views.common import HtmxRequest, asked_dialog, no_store, run_posted
from game.views.redirects import Carried, SeeOther, carried_by, carry


@require_safe
@no_store
def table(request: HttpRequest) -> HttpResponse:
    try:
        sitting = saved_game.load(request)
    except saved_game.LayoutGoneError:
        message = _("The layout of your saved game has been changed or removed. Deal a new game.")
        return start.page(request, message=message)
    except saved_game.UnreadableGameError:
        return start.page(request, message=_("Your saved game could not be read. Deal a new game."))
    if not sitting:
        return start.dealt(request) if "dealt" in request.GET else start.page(request)
    notice, focus = carried_by(request, sitting)
    if notice.topic is Topic.NOTHING:
        notice = sitting.said or notice
    preferences, records = saved_preferences.load(request), saved_records.load(request)
    dialog = asked_dialog(request, "coach", "confirm-solution")
    return HttpResponse(screen.page(request, sitting, notice, preferences, records, focus, dialog))


@require_POST
def tap(request: HtmxRequest) -> HttpResponse:
    return _act(request, CHEAP_RULES)


@require_POST
def think(request: HtmxRequest) -> HttpResponse:
    return _act(request, RULES)


@require_safe
@no_store
def advice(request: HtmxRequest) -> HttpResponse:
    """The warning, and the story of a stuck game. It writes nothing, so no tap waits for it."""
    sitting = saved_game.load_if_readable(request)
    if not sitting or request.GET.get("at") != str(sitting.version):
        return HttpResponse(status=204) if request.htmx else SeeOther(reverse("game:table"))
    notice = advise(sitting)
    if not request.htmx:
        carried = carried_by(request, sitting)
        return carry("game:table", sitting, Carried(notice or carried.notice, carried.focus))
    if not notice:
        return HttpResponse(status=204)
    tile_set = saved_preferences.load(request).tile_set
    return HttpResponse(status.status_of(sitting, notice, tile_set).render())


def _act(request: HtmxRequest, rules: Rules[Sitting, Action, Notice]) -> HttpResponse:
    saved = saved_game.load_if_readable(request)
    if not saved:
        redirect = HttpResponseClientRedirect if request.htmx else SeeOther
        return redirect(reverse("game:dealt"))
    played = run_posted(request, saved, rules)
    preferences, records = saved_preferences.load(request), None
    if played.state is not saved:
        kept_records = partial(saved_records.load, request)
        sitting, records = scoring.score(saved, played.state, kept_records, warned=preferences.warn)
        saved_game.save(request, sitting)
        played = played._replace(state=sitting)

    if request.htmx:
        response = HttpResponse(_fragment(request, saved, played, preferences, records))
    else:
        response = _redirect(saved, played, preferences)
    if records:
        saved_records.save(response, records, request)
    return response


def _fragment(
    request: HttpRequest,
    saved: Sitting,
    played: Played,
    preferences: Preferences,
    records: Records | None,
) -> str:
    sitting, notice, done = played.state, notice_of(played), len(played.done)
    if played.standing is Standing.CURRENT and sitting.game.is_won == saved.game.is_won:
        tiles = board.changed_tiles(saved, sitting)
        if tiles is not None:
            return screen.change(sitting, tiles, notice, done, preferences.tile_set)
    records = records or saved_records.load(request)
    return screen.whole_answer(request, sitting, notice, preferences, records, done)


def _redirect(saved: Sitting, played: Played, preferences: Preferences) -> HttpResponse:
    sitting, notice = played.state, notice_of(played)
    position = sitting.game.board
    moved = position.present != saved.game.board.present
    wants_advice = moved and (position.is_stuck or preferences.warn)
    carried = Carried(notice, _focus_after(sitting, played.done[-1]) if played.done else "")
    is_quiet = notice.topic in (Topic.MATCHED, Topic.UNDONE, Topic.REDONE)
    return carry("game:advice" if wants_advice and is_quiet else "game:table", sitting, carried)


def _focus_after(sitting: Sitting, action: Action) -> str:
    """The control that was used or, where that has gone, the nearest one."""
    position = sitting.game.board
    if sitting.playing_solution:
        return "next"
    if action.verb == "why":
        return "try-again"
    if action.verb in ("hint", "undo", "shuffle"):
        return action.verb
    if not action.tiles or action.tiles[-1] >= len(position.layout):
        return "pause"
    tile = action.tiles[-1]
    near = tile if position.holds(tile) else board.nearest_free(position, tile)
    return "" if near is None else str(near)

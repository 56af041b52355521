"""The game screen and its actions: read the action, ask the engine, save, render."""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from game import protocol
from game.actions import Action, verdict_notice
from game.batches import MalformedActionError, read_batch
from game.engine import coach
from game.engine.solver import Verdict
from game.notices import Notice, Topic
from game.preferences import Preferences
from game.presenter import board, status
from game.presenter import table as screen
from game.records import Records
from game.sitting import Sitting
from game.storage import saved_game, saved_preferences, saved_records
from game.views import start
from game.views.common import HtmxRequest, no_store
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
        return start.page(request)
    notice, focus = carried_by(request, sitting)
    if notice.topic is Topic.NOTHING:
        notice = sitting.said or notice
    preferences, records = saved_preferences.load(request), saved_records.load(request)
    return HttpResponse(screen.page(request, sitting, notice, preferences, records, focus))


@require_POST
def tap(request: HttpRequest) -> HttpResponse:
    return _act(request, allow_costly=False)


@require_POST
def think(request: HttpRequest) -> HttpResponse:
    return _act(request, allow_costly=True)


@require_safe
@no_store
def advice(request: HtmxRequest) -> HttpResponse:
    """The warning, and the story of a stuck game. It writes nothing, so no tap waits for it."""
    sitting = saved_game.load_if_readable(request)
    if not sitting or request.GET.get("at") != str(sitting.version):
        return HttpResponse(status=204) if request.htmx else SeeOther(reverse("game:table"))
    notice = _advise(sitting)
    if not request.htmx:
        carried = carried_by(request, sitting)
        return carry("game:table", sitting, Carried(notice or carried.notice, carried.focus))
    if not notice:
        return HttpResponse(status=204)
    return HttpResponse(status.status_of(sitting, notice).render())


def _advise(sitting: Sitting) -> Notice | None:
    game = sitting.game
    if game.board.is_stuck:
        pairs_ago, _plan, losing_pair = coach.turning_point(game, Verdict.UNWINNABLE)
        twins = coach.blocked_twins(game.board) or ()
        if losing_pair or twins:
            return Notice(Topic.LOST_AGO, twins, pairs_ago if losing_pair else 0)
    elif sitting.assistance.coached:
        verdict = coach.assess(game, sitting.plan).verdict
        if verdict is Verdict.UNWINNABLE:
            return verdict_notice(verdict)
    return None


def _act(request: HttpRequest, *, allow_costly: bool) -> HttpResponse:
    # request.htmx would first rename every header, which is a tenth of a tap's own cost.
    from_script = "HTTP_HX_REQUEST" in request.META
    saved = saved_game.load_if_readable(request)
    if not saved:
        redirect = HttpResponseClientRedirect if from_script else SeeOther
        return redirect(reverse("game:dealt"))
    try:
        batch = read_batch(request.POST, Action.parse)
        outcome = protocol.run(saved, batch, allow_costly=allow_costly)
    except MalformedActionError as error:
        raise BadRequest(str(error)) from None

    preferences = saved_preferences.load(request)
    sitting, records = outcome.sitting, None
    if sitting is not saved:
        sitting, records = _take_note(request, saved, sitting, preferences)
        saved_game.save(request, sitting)
    if sitting is not outcome.sitting:
        outcome = outcome._replace(sitting=sitting)

    if from_script:
        response = _fragment(request, saved, outcome, preferences, records)
    else:
        response = _redirect(saved, outcome, batch.actions, preferences)
    if records:
        saved_records.save(response, records)
    return response


def _take_note(
    request: HttpRequest, saved: Sitting, sitting: Sitting, preferences: Preferences
) -> tuple[Sitting, Records | None]:
    """Returns the records too, where a deal or a win changed them."""
    if sitting.version.game_id != saved.version.game_id:
        return sitting, saved_records.load(request).after_deal(sitting, saved)
    if preferences.warn:
        sitting = sitting.coached()
    if not sitting.game.is_won or sitting.assistance.solution_shown:
        return sitting, None
    before = saved_records.load(request)
    after = before.after_win(sitting)
    new_best = after.score_for(sitting).best != before.score_for(sitting).best
    return sitting._replace(win_counted=True, new_best=new_best), after


def _fragment(
    request: HttpRequest,
    saved: Sitting,
    outcome: protocol.Outcome,
    preferences: Preferences,
    records: Records | None,
) -> HttpResponse:
    sitting, notice, done, page_was_current = outcome
    if page_was_current and sitting.game.is_won == saved.game.is_won:
        tiles = board.changed_tiles(saved, sitting)
        if tiles is not None:
            return HttpResponse(screen.change(sitting, tiles, notice, done))
    records = records or saved_records.load(request)
    return HttpResponse(screen.whole_answer(request, sitting, notice, preferences, records, done))


def _redirect(
    saved: Sitting, outcome: protocol.Outcome, actions: list[Action], preferences: Preferences
) -> HttpResponse:
    sitting = outcome.sitting
    position = sitting.game.board
    moved = position.present != saved.game.board.present
    wants_advice = moved and (position.is_stuck or preferences.warn)
    carried = Carried(outcome.notice, _focus_after(sitting, actions[-1]) if actions else "")
    is_quiet = outcome.notice.topic in (Topic.MATCHED, Topic.UNDONE, Topic.REDONE)
    return carry("game:advice" if wants_advice and is_quiet else "game:table", sitting, carried)


def _focus_after(sitting: Sitting, action: Action) -> str:
    """The control that was used or, where that has gone, the nearest one."""
    position = sitting.game.board
    if sitting.playing_solution:
        return "next"
    if action.verb in ("hint", "undo", "shuffle"):
        return action.verb
    if not action.tiles or action.tiles[-1] >= len(position.layout):
        return "pause"
    tile = action.tiles[-1]
    near = tile if position.holds(tile) else board.nearest_free(position, tile)
    return "" if near is None else str(near)

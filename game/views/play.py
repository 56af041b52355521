"""The game screen and its actions: read the action, ask the engine, save, render."""

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from game.batches import Rules, Standing
from game.preferences import Preferences
from game.presenter import board, screen, status
from game.solitaire.actions import Action
from game.solitaire.advice import advise
from game.solitaire.messages import Notice, Topic
from game.solitaire.rules import CHEAP_RULES, RULES, Played, notice_of
from game.solitaire.saved import SavedGame, SavedGames
from game.storage.player import PlayerRequest
from game.storage.saved_games import Loss
from game.views import start
from game.views.common import asked_dialog, no_store, run_posted
from game.views.redirects import Carried, SeeOther, carried_by, carry

_LOSSES = {
    Loss.DAMAGED: _("Your saved game could not be read. Deal a new game."),
    Loss.LAYOUT_GONE: _(
        "The layout of your saved game has been changed or removed. Deal a new game."
    ),
    Loss.OTHER_KEY: _(
        "This browser has a game from another copy of this site, or from before its key changed. "
        "That game is kept, but cannot be opened here."
    ),
}


@require_safe
@no_store
def page(request: PlayerRequest) -> HttpResponse:
    games, loss = request.player.games, request.player.lost_game
    if "dealt" in request.GET and not request.player.has_game_cookie:
        return start.dealt(request)
    if loss or not games:
        return start.page(request, message=str(_LOSSES[loss]) if loss else "")
    if games.current.game.is_won and request.GET.get("at") != str(games.version):
        return start.page(request)  # A win is celebrated once, in answer to its last move.
    carried = carried_by(request, games)
    notice = carried.notice
    if notice.topic is Topic.NOTHING:
        notice = games.current.screen.said or notice
    dialog = asked_dialog(request, "coach", "confirm-solution")
    return HttpResponse(
        screen.page(request, request.player, games, notice, carried.focus, carried.tapped, dialog)
    )


@require_POST
def tap(request: PlayerRequest) -> HttpResponse:
    return _act(request, CHEAP_RULES)


@require_POST
def think(request: PlayerRequest) -> HttpResponse:
    return _act(request, RULES)


@require_safe
@no_store
def advice(request: PlayerRequest) -> HttpResponse:
    """What the coach says unasked. It writes nothing, so no tap waits for it."""
    games = request.player.games
    if not games or request.GET.get("at") != str(games.version):
        return HttpResponse(status=204) if request.htmx else SeeOther(reverse("game:play"))
    notice = advise(games.current)
    if not request.htmx:
        carried = carried_by(request, games)
        return carry("game:play", games, carried._replace(notice=notice or carried.notice))
    if not notice:
        return HttpResponse(status=204)
    tile_set = request.player.preferences.tiles
    return HttpResponse(status.status_of(games.current, notice, tile_set).render())


def _act(request: PlayerRequest, rules: Rules[SavedGames, Action, Notice]) -> HttpResponse:
    player = request.player
    if not (before := player.games):
        redirect = HttpResponseClientRedirect if request.htmx else SeeOther
        return redirect(reverse("game:dealt"))
    played = run_posted(request, before, rules)
    if played.state is not before:
        played = played._replace(state=player.save_play(before, played.state))
    if request.htmx:
        return HttpResponse(_fragment(request, before, played))
    return _redirect(before, played, player.preferences)


def _fragment(request: PlayerRequest, before: SavedGames, played: Played) -> str:
    games, notice, done = played.state, notice_of(played), len(played.done)
    is_same_game = before.version.game_id == games.version.game_id
    old, new = before.current, games.current
    if played.standing is Standing.CURRENT and is_same_game and old.game.is_won == new.game.is_won:
        tiles = board.changed_tiles(old, new)
        if tiles is not None:
            return screen.change(games, tiles, notice, done, request.player.preferences.tiles)
    return screen.whole_answer(request, request.player, games, notice, done)


def _redirect(before: SavedGames, played: Played, preferences: Preferences) -> HttpResponse:
    games, notice = played.state, notice_of(played)
    position = games.current.game.board
    moved = position.present != before.current.game.board.present
    wants_advice = position.is_stuck or (moved and preferences.warn)
    carried = Carried(notice)
    if played.done:
        last = played.done[-1]
        carried = Carried(notice, _focus_after(games.current, last), last.tiles[-1:])
    route = "game:advice" if wants_advice and notice.message.yields_to_advice else "game:play"
    return carry(route, games, carried)


def _focus_after(saved: SavedGame, action: Action) -> str:
    """The control that was used or, where that has gone, the nearest one."""
    position = saved.game.board
    if saved.screen.playing_solution:
        return "next"
    if action.verb == "why":
        return "try-again"
    if action.verb in ("hint", "undo", "shuffle") or (action.verb == "step" and saved.screen.hint):
        return action.verb
    if not action.tiles or action.tiles[-1] >= len(position.layout):
        return "pause"
    tile = action.tiles[-1]
    near = tile if position.holds(tile) else board.nearest_free(position, tile)
    return "" if near is None else str(near)

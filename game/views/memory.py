"""The memory game's page and actions."""

from typing import Any

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.batches import Standing
from game.memory.actions import (
    RULES,
    SYNTAX,
    UNSAVED,
    Action,
    MemoryGames,
    News,
    Played,
    first_game,
)
from game.presenter import memory as presenter
from game.presenter.faces import sprite_of
from game.progress import scoring
from game.storage.player import Player, PlayerRequest
from game.views.common import asked_dialog, no_store, render_page, run_posted
from game.views.redirects import SeeOther


@require_safe
@no_store
def page(request: PlayerRequest) -> HttpResponse:
    """With scripts off, the address carries the last action and what there is to say of it."""
    player, query = request.player, request.GET
    games = player.memory or first_game()
    news = _loss(player, query.get("at", str(UNSAVED)))
    found = None
    if query.get("at") == str(games.version):  # Back can bring up an older address.
        news = news or News.__members__.get(query.get("say", "").upper())
        found = SYNTAX.fullmatch(query.get("did", ""))
    last = Action.parse(found[0]) if found else None
    game, tile_set = games.current.game, player.preferences.tiles
    context = presenter.whole_screen(games.current, player.records.memory, tile_set) | {
        "title": _("Memory game"),
        "description": _("Turn over Mahjong tiles two at a time and find every pair."),
        "open_dialog": asked_dialog(request, "memory-menu", "confirm-erase"),
        "for_script": {"words": presenter.SCRIPT_WORDS},
        "status": presenter.status_of(game, news, last.card if last else None, tile_set),
        "offers_previous": news is News.SET_ASIDE,
        "focus": None if game.is_won else last,
    }
    return _render(request, "page", games, context)


@require_POST
def act(request: PlayerRequest) -> HttpResponse:
    player = request.player
    before = player.memory or first_game()
    played = run_posted(request, before, RULES)
    if played.standing is Standing.STALE:
        played = played._replace(said=_loss(player, request.POST["version"]) or News.STALE)
    if played.state is not before:
        played = played._replace(state=_save(player, before, played))
    return _fragment(request, before, played) if request.htmx else _redirect(request, played)


def _save(player: Player, before: MemoryGames, played: Played) -> MemoryGames:
    games = played.state
    if any(action.verb == "erase" for action in played.done):
        player.save_records(player.records._replace(memory={}))
    if games.current.game.is_won and games.current.game != before.current.game:
        progress, records = scoring.score_memory(games.current, player.records)
        games = games.playing(progress)
        player.save_records(records)
    player.save_memory(games)
    return games


def _loss(player: Player, version_shown: str) -> News | None:
    """Why there is no saved game, where there should be one."""
    if player.memory:
        return None
    if player.lost_memory:
        return News.DAMAGED
    return None if version_shown == str(UNSAVED) else News.BLOCKED


def _fragment(request: PlayerRequest, before: MemoryGames, played: Played) -> HttpResponse:
    games, standing, done, news = played
    progress, is_current = games.current, standing is Standing.CURRENT
    is_small_change = is_current and all(action.verb != "erase" for action in done)
    changed = presenter.changed_cards(before.current, progress) if is_small_change else None
    tile_set = request.player.preferences.tiles
    if changed is None:
        shown = presenter.whole_screen(progress, request.player.records.memory, tile_set)
    else:
        shown = presenter.change(progress, changed, tile_set)
    status = presenter.status_of(progress.game, news, done[-1].card if done else None, tile_set)
    context = shown | {
        "is_answer": True,
        "is_whole": changed is None,
        "done": len(done),
        "overruled": standing.overrules,
        "status": status if done or not is_current else "",
        "offers_previous": news is News.SET_ASIDE,
    }
    return _render(request, "answer", games, context)


def _redirect(request: PlayerRequest, played: Played) -> HttpResponse:
    games, _standing, done, news = played
    query = {
        # Only the next request can tell whether the browser kept the cookie.
        "at": request.POST["version"][:64] if news is News.BLOCKED else str(games.version),
        "did": done[-1].verb if done else "",
        "say": news.value if news in (News.STALE, News.ERASED, News.SET_ASIDE) else "",
    }
    given = {name: value for name, value in query.items() if value}
    return SeeOther(reverse("game:memory", query=given))


def _render(
    request: PlayerRequest, name: str, games: MemoryGames, context: dict[str, Any]
) -> HttpResponse:
    shared = {"memory": games, "sprite": sprite_of(request.player.preferences.tiles)}
    return render_page(request, f"game/memory/{name}.html", context | shared)

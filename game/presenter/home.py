"""Home's three doors: where the player stands in each, and which is most likely wanted."""

from typing import Any

from django.utils.formats import date_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.catalogue import daily, levels
from game.presenter import journey, offers
from game.presenter.labels import DIFFICULTY_NAMES
from game.presenter.offers import Waiting
from game.presenter.player import Player
from game.solitaire.dealing import Offer
from game.solitaire.saved import Mode, SavedGame, SavedGames


def doors(player: Player, games: SavedGames | None, *, is_choosing: bool) -> dict[str, Any]:
    """A player who is choosing a deal is offered that, though a free game waits."""
    begun, onward = games.in_progress() if games else [], journey.onward(player.records, games)
    unwon = [saved for saved in begun if saved.level and not saved.counted.win]
    own = [saved for saved in begun if saved.level == player.records.next_level]
    waiting = {
        Mode.FREE: next((s for s in begun if s.mode is Mode.FREE and not is_choosing), None),
        Mode.JOURNEY: next(iter(own + unwon), None),
        Mode.DAILY: next((saved for saved in begun if saved.day == player.today), None),
    }
    shown = [saved.mode for saved in begun if saved is waiting[saved.mode]]
    free_game = waiting[Mode.FREE]
    return onward | {
        "gold": Mode.FREE if is_choosing else shown[0] if shown else _likeliest(player, games),
        "free_game": free_game and Waiting.of(free_game),
        "prospect": offers.prospect(games, Mode.FREE),
        "journey": _journey_door(waiting[Mode.JOURNEY], onward.get("own_level")),
        "daily": _daily_door(player, games, waiting[Mode.DAILY]),
    }


def _likeliest(player: Player, games: SavedGames | None) -> Mode:
    """Today's puzzle for one with a habit of it; or else more of what was played last."""
    records, today = player.records, player.today
    last = games.current.mode if games else Mode.JOURNEY if records.levels else Mode.FREE
    if today not in records.days and (last is Mode.DAILY or records.days_in_a_row(today)):
        return Mode.DAILY
    return Mode.JOURNEY if last is not Mode.FREE and records.next_level else Mode.FREE


def _journey_door(saved: SavedGame | None, own_level: levels.Level | None) -> dict[str, Any]:
    if saved:
        standing = [offers.name_of(saved), _tiles_left(saved)]
        return {"entry": saved.entry, "standing": standing, "game": Waiting.of(saved)}
    if own_level:
        standing = [
            offers.occasion(own_level.number, None),
            str(DIFFICULTY_NAMES[own_level.difficulty]),
        ]
        return {"entry": own_level.entry, "standing": standing}
    last = levels.level(levels.COUNT)
    return {"entry": last and last.entry, "standing": [_("You have cleared every level!")]}


def _daily_door(
    player: Player, games: SavedGames | None, saved: SavedGame | None
) -> dict[str, Any]:
    today, stars = player.today, player.records.days.get(player.today, 0)
    if saved:
        standing = [_tiles_left(saved)]
    elif stars:
        standing = [_("Won today")]
    else:
        standing = [
            capfirst(date_format(today, "l")),
            str(DIFFICULTY_NAMES[daily.difficulty_for(today)]),
        ]
    if days := player.records.days_in_a_row(today):
        standing.append(
            ngettext("%(days)s day in a row", "%(days)s days in a row", days) % {"days": days}
        )
    return {
        "entry": saved.entry if saved else daily.entry_for(today),
        "standing": standing,
        "game": saved and Waiting.of(saved),
        "stars": stars,
        "drops": not saved and not stars and offers.prospect(games, Offer.of_day(today)).drops,
    }


def _tiles_left(saved: SavedGame) -> str:
    tiles = saved.game.board.tiles_left
    return ngettext("%(tiles)s tile left", "%(tiles)s tiles left", tiles) % {"tiles": tiles}

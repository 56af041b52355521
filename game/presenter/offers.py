"""What a page's Deal tiles would do to the games in progress, and the names of those games."""

from datetime import date
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.catalogue import Entry
from game.solitaire.dealing import Offer
from game.solitaire.saved import Mode, SavedGame, SavedGames


class Waiting(NamedTuple):
    """A game that a button can continue."""

    name: str
    tiles_left: int
    deal: str
    entry: Entry

    @classmethod
    def of(cls, saved: SavedGame) -> "Waiting":
        deal = "/".join(map(str, saved.deal))
        return cls(name_of(saved), saved.game.board.tiles_left, deal, saved.entry)


class Prospect(NamedTuple):
    continues: Waiting | None = None
    sets_aside: Waiting | None = None
    drops: Waiting | None = None


def prospect(games: SavedGames | None, offer: Offer | Mode) -> Prospect:
    """A mode stands for a new deal of that kind."""
    if isinstance(offer, Offer) and (saved := offer.in_progress(games)):
        return Prospect(continues=Waiting.of(saved))
    mode = offer.mode if isinstance(offer, Offer) else offer
    if not games or not (rivals := games.in_progress(mode)):
        return Prospect()
    dropped = games.would_drop(mode)
    return Prospect(
        sets_aside=None if dropped and dropped.was_slip else Waiting.of(rivals[0]),
        drops=Waiting.of(dropped.game) if dropped else None,
    )


def occasion(level: int, day: date | None) -> str:
    """Empty in free play."""
    if level:
        return _("Level %(number)s") % {"number": level}
    return _("Daily deal · %(date)s") % {"date": date_format(day)} if day else ""


def short_occasion(level: int, day: date | None) -> str:
    """For the game's bar, which is one line on any phone."""
    if not day:
        return occasion(level, day)
    # Translators: a day and its month, as short as can be, in the letters of Django's date filter.
    return _("Daily, %(date)s") % {"date": date_format(day, pgettext("date format", "M j"))}


def name_of(saved: SavedGame) -> str:
    return occasion(saved.level, saved.day) or saved.entry.name

"""Layouts as the gallery shows them: in groups, with the player's results."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from game.catalogue import Entry, Group
from game.engine.deal import Difficulty
from game.presenter.labels import DIFFICULTY_NAMES, duration
from game.progress.records import Records


class Card(NamedTuple):
    entry: Entry
    best_times: str
    """Empty until it has been won."""


class Shelf(NamedTuple):
    group: Group
    title: str
    note: str
    cards: list[Card]

    @property
    def won(self) -> int:
        return sum(bool(card.best_times) for card in self.cards)


def shelves(entries: list[Entry], records: Records) -> list[Shelf]:
    headings = {
        Group.CLASSIC: (_("Classic"), _("At their best on a wide screen.")),
        Group.BROAD: (_("Broad"), _("Pictures in large tiles, for a tablet held sideways.")),
        Group.COMPACT: (_("Compact"), _("Large tiles, and the same puzzle on every screen.")),
        Group.ADDED: (_("Added by this site"), ""),
    }
    cards = [Card(entry, _best_times(records, entry)) for entry in entries]
    every = [
        Shelf(group, title, note, [card for card in cards if card.entry.group is group])
        for group, (title, note) in headings.items()
    ]
    return [shelf for shelf in every if shelf.cards]


def _best_times(records: Records, entry: Entry) -> str:
    """Of both twins, since a link or a turn of the phone can deal either."""
    times = []
    for twin in dict.fromkeys((entry, entry.upright)):
        number = twin.number
        for difficulty in Difficulty:
            if (best := records.best((number, difficulty)).time) is not None:
                time = f"{DIFFICULTY_NAMES[difficulty]} {duration(best)}"
                times.append(_("%(name)s (upright)") % {"name": time} if twin.is_upright else time)
    return " · ".join(times)

"""Layouts as the gallery shows them: in groups, with the player's results."""

import secrets
from collections import Counter
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.catalogue import Entry, Group
from game.catalogue.names import PICTURES_ON_END
from game.engine.deal import Difficulty
from game.presenter.labels import DIFFICULTY_NAMES, duration
from game.progress.records import Records


class Card(NamedTuple):
    slug: str
    name: str
    pictures: list[tuple[str, str]]
    """The address of each twin's, and the class that shows it on the screens that get that twin."""
    about: str
    best_times: str
    """Empty until it has been won."""
    is_heap_on_end: bool


class Shelf(NamedTuple):
    group: Group
    title: str
    note: str
    cards: list[Card]
    won: int
    size: int
    """Both count the whole group, whatever page or search is shown."""

    @property
    def heaps_on_end(self) -> int:
        return sum(card.is_heap_on_end for card in self.cards)


def not_yet_won(entries: list[Entry], records: Records) -> list[Entry]:
    won = {number for number, _difficulty in records.bests}
    return [entry for entry in entries if won.isdisjoint((entry.number, entry.upright.number))]


def surprises(entries: list[Entry]) -> dict[str, Entry]:
    """One of them for each shape of screen. A phone gets one that was drawn for it, if any was."""
    if not entries:
        return {}
    compact = [entry for entry in entries if entry.group is Group.COMPACT]
    pictures = [entry.upright for entry in entries if not _is_heap_on_end(entry)]
    return {
        "on-wide": secrets.choice(entries),
        "on-upright": secrets.choice(compact or pictures or entries),
    }


def _is_heap_on_end(entry: Entry) -> bool:
    return entry.group is Group.CLASSIC and bool(entry.twin) and entry.slug not in PICTURES_ON_END


def shelves(shown: list[Entry], every: list[Entry], records: Records) -> list[Shelf]:
    headings = {
        Group.CLASSIC: (_("Classic"), _("At their best on a wide screen.")),
        Group.BROAD: (_("Broad"), _("Pictures in large tiles, for a tablet held sideways.")),
        Group.COMPACT: (_("Compact"), _("Large tiles, and the same puzzle on every screen.")),
        Group.ADDED: (_("Added by this site"), ""),
    }
    sizes = Counter(entry.group for entry in every)
    won = sizes - Counter(entry.group for entry in not_yet_won(every, records))
    cards = _cards(shown, records)
    return [
        Shelf(group, title, note, cards[group], won[group], sizes[group])
        for group, (title, note) in headings.items()
        if group in cards
    ]


def _cards(entries: list[Entry], records: Records) -> dict[Group, list[Card]]:
    """Words and addresses are looked up once: for each card, they were most of the page's cost."""
    preview = reverse("game:preview", args=["SLUG"])
    names = {difficulty: str(DIFFICULTY_NAMES[difficulty]) for difficulty in Difficulty}
    upright, by = _("%(name)s (upright)"), _("by %(author)s")
    sizes = {
        tiles: ngettext("%(tiles)s tile", "%(tiles)s tiles", tiles) % {"tiles": tiles}
        for tiles in {entry.tile_count for entry in entries}
    }
    cards: dict[Group, list[Card]] = {}
    for entry in entries:
        twins = {entry: "on-wide", entry.twin: "on-upright"} if entry.twin else {entry: ""}
        times = [
            (upright if twin.is_upright else "%(name)s") % {"name": f"{name} {duration(best.time)}"}
            for twin in twins  # A link or a turn of the phone can deal either.
            for difficulty, name in names.items()
            if (best := records.bests.get((twin.number, difficulty)))
        ]
        about = [
            sizes[entry.tile_count],
            *([by % {"author": entry.author}] if entry.author else []),
        ]
        pictures = [(preview.replace("SLUG", twin.slug), look) for twin, look in twins.items()]
        lines = " · ".join(about), " · ".join(times)
        card = Card(entry.slug, entry.name, pictures, *lines, _is_heap_on_end(entry))
        cards.setdefault(entry.group, []).append(card)
    return cards

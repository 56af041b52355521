"""Records as their pages show them."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

import segno
from django.urls import get_script_prefix, reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from game import catalogue
from game.catalogue import Entry, layout_numbers, levels
from game.engine.deal import Difficulty
from game.presenter import memory
from game.presenter.labels import DIFFICULTY_NAMES, duration
from game.progress.records import Count, Records
from game.solitaire.results import MOST_STARS

_LONGEST_TO_SCAN = 850
"""Characters, which make a code of 97 × 97 dots. A phone's screen shows no finer one clearly."""


class Change(NamedTuple):
    name: str
    before: int | None
    after: int


class Row(NamedTuple):
    difficulty: str
    time: str
    details: str


class Card(NamedTuple):
    name: str
    entry: Entry | None
    preview: str
    rows: list[Row]


def summary(records: Records) -> dict[str, Any]:
    level_stars, day_stars = sum(records.levels.values()), sum(records.days.values())
    return {
        "records": records,
        "level_count": levels.COUNT,
        "level_stars": level_stars,
        "most_level_stars": MOST_STARS * levels.COUNT,
        "day_stars": day_stars,
        "stars": level_stars + day_stars,
        "memory_rows": memory.best_rows(records.memory),
    }


def layouts_played(records: Records) -> list[int]:
    """Their numbers: in the gallery's order, and then those that it lacks."""
    played, known = {number for number, _difficulty in records.keys_in_use()}, catalogue.by_number()
    return [number for number in known if number in played] + sorted(played - known.keys())


def cards(records: Records, numbers: Iterable[int]) -> list[Card]:
    counts, entries = records.counts(), catalogue.by_number()
    won = (
        _("Won %(won)s of %(played)s.")
        if records.counts_all_browsers
        else _("Won %(won)s of %(played)s in this browser.")
    )
    names = {difficulty: str(DIFFICULTY_NAMES[difficulty]) for difficulty in Difficulty}
    site = get_script_prefix(), get_language()
    unaided = _("With no hint or coach: %(time)s")

    def row(number: int, difficulty: Difficulty) -> Row | None:
        count, best = counts.get((number, difficulty), Count()), records.best((number, difficulty))
        details = [won % {"won": count.won, "played": max(count)}] if any(count) else []
        details += [] if best.unaided is None else [unaided % {"time": duration(best.unaided)}]
        if not details and best.time is None:
            return None
        return Row(names[difficulty], duration(best.time), " ".join(details))

    every = [
        Card(
            _name_of(number, entries.get(number)),
            entries.get(number),
            _preview(entries[number].slug, *site) if number in entries else "",
            [found for difficulty in names if (found := row(number, difficulty))],
        )
        for number in numbers
    ]
    return [card for card in every if card.rows]


def changes(before: Records, after: Records) -> list[Change]:
    totals: dict[str, Callable[[Records], int]] = {
        _("Games played"): lambda records: records.played,
        _("Games won"): lambda records: records.won,
        _("Flawless wins"): lambda records: records.flawless,
        _("Wins in a row"): lambda records: records.streak,
        _("Most wins in a row"): lambda records: records.longest_streak,
        _("Levels cleared"): lambda records: len(records.levels),
        _("Stars on the journey"): lambda records: sum(records.levels.values()),
        _("Days won"): lambda records: len(records.days),
        _("Stars on daily deals"): lambda records: sum(records.days.values()),
    }
    bettered = {
        _("New best times"): len(after.bests.items() - before.bests.items()),
        _("New bests in the memory game"): len(after.memory.items() - before.memory.items()),
    }
    return [
        *(
            Change(name, of(before), of(after))
            for name, of in totals.items()
            if of(before) != of(after)
        ),
        *(Change(name, None, count) for name, count in bettered.items() if count),
    ]


def can_be_scanned(link: str) -> bool:
    return len(link) <= _LONGEST_TO_SCAN


def qr_code(link: str) -> SafeString:
    # Choosing among the eight masks would take five times as long.
    code = segno.make_qr(link, error="L", mask=2)
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", title=_("QR code of the link")))


@cache
def _preview(slug: str, _prefix: str, _language: str | None) -> str:
    """Kept, since a page has dozens. The prefix and the language are part of an address."""
    return reverse("game:preview", args=[slug])


def _name_of(number: int, entry: Entry | None) -> str:
    if entry:
        return entry.name
    if layout_numbers.is_drawing(number):
        return _("A visitor’s layout")
    return _("A layout that this site does not have")

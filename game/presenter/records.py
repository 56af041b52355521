"""Records as their pages show them."""

from typing import Any, NamedTuple

import segno
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from game import catalogue
from game.catalogue import levels
from game.engine.deal import Difficulty
from game.presenter import memory
from game.presenter.labels import DIFFICULTY_NAMES
from game.progress import daily
from game.progress.records import Records
from game.solitaire.results import MOST_STARS

_LONGEST_TO_SCAN = 850
"""Characters, which make a code of 97 × 97 dots. A phone's screen shows no finer one clearly."""


class Change(NamedTuple):
    name: str
    before: int | None
    after: int


def summary(records: Records) -> dict[str, Any]:
    level_stars = sum(records.levels.values())
    slugs = {slug for slug, _difficulty in records.scores}
    return {
        "records": records,
        "level_count": levels.COUNT,
        "level_stars": level_stars,
        "most_level_stars": MOST_STARS * levels.COUNT,
        "day_stars": _day_stars(records),
        "stars": level_stars + _day_stars(records),
        "longest_daily_streak": daily.longest_streak(records.days_won),
        "memory_rows": memory.best_rows(records.memory),
        "layouts": [
            (
                entry,
                [
                    (DIFFICULTY_NAMES[each], score)
                    for each in Difficulty
                    if (score := records.score(entry.slug, each)).played
                ],
            )
            for entry in catalogue.entries().values()
            if entry.slug in slugs
        ],
    }


def changes(before: Records, after: Records) -> list[Change]:
    totals = {
        _("Games played"): lambda records: records.played,
        _("Games won"): lambda records: records.won,
        _("Wins in a row"): lambda records: records.streak,
        _("Most wins in a row"): lambda records: records.longest_streak,
        _("Levels cleared"): lambda records: len(records.levels),
        _("Stars on the journey"): lambda records: sum(records.levels.values()),
        _("Days won"): lambda records: len(records.days_won),
        _("Stars on daily deals"): _day_stars,
    }
    bettered = {
        _("New best times"): sum(
            score[2:] != before.score(*key)[2:] for key, score in after.scores.items()
        ),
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


def qr_code(link: str) -> SafeString | None:
    """None where it would be too fine to scan."""
    if len(link) > _LONGEST_TO_SCAN:
        return None
    code = segno.make_qr(link, error="L")
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", title=_("QR code of the link")))


def _day_stars(records: Records) -> int:
    return sum(map(records.stars_on, records.days_won))

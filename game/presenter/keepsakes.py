"""Keepsakes as the map, the calendar, Records and the win card show them."""

from collections.abc import Callable, Mapping
from datetime import date
from itertools import groupby
from typing import Any, NamedTuple

from django.templatetags.static import static
from django.utils.dates import MONTHS
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from game.presenter.lands import LANDS, MONTH_FLOWERS, Land
from game.progress import sets
from game.progress.records import Records
from game.solitaire.saved import SavedGame

_ON_THE_SHELF = 6


class Keepsake(NamedTuple):
    name: str
    picture: str
    """The address of its symbol."""
    earned_by: str


class Moment(NamedTuple):
    """What the win card says when its win completed a set."""

    headline: str
    words: str
    keepsakes: list[Keepsake]
    """The greatest first."""
    land: Land | None = None
    ends_journey: bool = False


def of_chapter(chapter: int) -> Keepsake:
    land, place = LANDS[sets.land_of(chapter) - 1], (chapter - 1) % sets.CHAPTERS_IN_A_LAND
    picture = _picture(land.slug, f"chapter-{place + 1}")
    earned_by = _("Chapter %(number)s") % {"number": chapter}
    return Keepsake(str(land.keepsakes[place]), picture, earned_by)


def of_land(number: int) -> Keepsake:
    land = LANDS[number - 1]
    return Keepsake(str(land.keepsakes[-1]), _picture(land.slug, "land"), _("The whole land"))


def of_month(day: date) -> Keepsake:
    picture = _picture("months", f"month-{day.month}")
    return Keepsake(str(MONTH_FLOWERS[day.month - 1]), picture, capfirst(str(MONTHS[day.month])))


def moment(saved: SavedGame, records: Records) -> Moment | None:
    """The records have the last word, since they may have been erased after the win."""
    claimed = saved.screen.sets_completed
    if not (completed := claimed and min(claimed, sets.complete_around(saved, records))):
        return None
    if saved.day and not saved.level:
        flower = of_month(saved.day)
        headline = _("%(month)s complete!") % {"month": flower.earned_by}
        words = _("Every day won. Your keepsake: %(name)s") % {"name": flower.name}
        return Moment(headline, words, [flower])
    chapter = sets.chapter_of(saved.level)
    number = sets.land_of(chapter)
    land, small, golden = LANDS[number - 1], of_chapter(chapter), of_land(number)
    if completed == 1:
        headline = _("Chapter %(number)s complete!") % {"number": chapter}
        return Moment(headline, _("Your keepsake: %(name)s") % {"name": small.name}, [small], land)
    names = {"first": golden.name, "second": small.name}
    if completed == 2:
        headline = _("%(land)s complete!") % {"land": land.name}
        return Moment(
            headline, _("Keepsakes: %(first)s, %(second)s") % names, [golden, small], land
        )
    words = _("All 1,000 levels! Last keepsakes: %(first)s, %(second)s") % names
    return Moment(_("Journey’s end!"), words, [golden, small], land, ends_journey=True)


def shelf(records: Records) -> dict[str, Any]:
    """A few for Records: the furthest on the journey, and the latest months."""
    left, months = sets.levels_left(records), sets.whole_months(records)
    by_land = [_earned_in(number, left) for number in range(1, len(LANDS) + 1)]
    earned = [each for land in by_land for each in land]
    flowers = months[-max(_ON_THE_SHELF // 2, _ON_THE_SHELF - len(earned)) :]
    furthest = earned[len(flowers) - _ON_THE_SHELF :]
    return {
        "keepsake_count": len(earned) + len(months),
        "shelf": [make(number) for make, number in furthest] + list(map(of_month, flowers)),
    }


def collection(records: Records) -> dict[str, Any]:
    """All that are earned: by land, and by year from the latest."""
    left = sets.levels_left(records)
    years = groupby(sets.whole_months(records), lambda month: month.year)
    return {
        "lands": [
            (land, sets.chapters_in(number)[0], [make(each) for make, each in earned])
            for number, land in enumerate(LANDS, 1)
            if (earned := _earned_in(number, left))
        ],
        "years": [(str(year), list(map(of_month, months))) for year, months in years][::-1],
    }


def _earned_in(land: int, left: Mapping[int, int]) -> list[tuple[Callable[[int], Keepsake], int]]:
    """Not yet made, since the shelf names and shows only a few."""
    earned = [(of_chapter, chapter) for chapter in sets.chapters_in(land) if not left[chapter]]
    return [*earned, (of_land, land)] if len(earned) == sets.CHAPTERS_IN_A_LAND else [*earned]


def _picture(sprite: str, symbol: str) -> str:
    return f"{static(f'game/keepsakes/{sprite}.svg')}#{symbol}"

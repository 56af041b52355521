"""The sets that earn a keepsake: a chapter's levels, a land's, and a month's days."""

from calendar import monthrange
from datetime import date

from game.catalogue import levels
from game.progress.records import Records
from game.solitaire.saved import SavedGame

CHAPTER_LENGTH = 20
CHAPTERS_IN_A_LAND = 5
LAND_LENGTH = CHAPTER_LENGTH * CHAPTERS_IN_A_LAND


def chapter_of(level: int) -> int:
    return (level - 1) // CHAPTER_LENGTH + 1


def land_of(chapter: int) -> int:
    return (chapter - 1) // CHAPTERS_IN_A_LAND + 1


def levels_in(chapter: int) -> range:
    return _nth_range(chapter, CHAPTER_LENGTH)


def chapters_in(land: int) -> range:
    return _nth_range(land, CHAPTERS_IN_A_LAND)


def levels_left(records: Records) -> dict[int, int]:
    """By chapter."""
    cleared = set(records.levels)
    chapters = range(1, chapter_of(levels.COUNT) + 1)
    return {chapter: len(set(levels_in(chapter)) - cleared) for chapter in chapters}


def days_left(records: Records, day: date) -> int:
    """In that day's month, with those that are still to come."""
    return len(set(_ordinals_of_month(day)).difference(map(date.toordinal, records.days)))


def whole_months(records: Records) -> list[date]:
    """The first day of each, from the earliest."""
    won = set(map(date.toordinal, records.days))
    firsts = [day for day in records.days if day.day == 1]
    return sorted(first for first in firsts if won.issuperset(_ordinals_of_month(first)))


def complete_around(saved: SavedGame, records: Records) -> int:
    """How many of the sets that hold this game are complete.

    A level lies in three, each inside the next: its chapter, its land and the journey.
    A day lies in its month.
    """
    if not saved.level:
        return int(saved.day is not None and not days_left(records, saved.day))
    left, chapter = levels_left(records), chapter_of(saved.level)
    sets = ([chapter], chapters_in(land_of(chapter)), left)
    return sum(not any(left[each] for each in chapters) for chapters in sets)


def _ordinals_of_month(day: date) -> range:
    first, (_weekday, length) = day.replace(day=1).toordinal(), monthrange(day.year, day.month)
    return range(first, first + length)


def _nth_range(number: int, length: int) -> range:
    return range((number - 1) * length + 1, number * length + 1)

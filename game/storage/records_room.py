"""What goes, and in what order, when the records outgrow their cookie."""

from collections.abc import Callable
from datetime import date

from game.catalogue import layout_numbers
from game.progress.records import Key, Records
from game.storage import cookies, records_format

LONGEST = cookies.ROOM_FOR_RECORDS - cookies.size("mahjong_records", "")
AMPLE = LONGEST - 120
"""A win adds at most about fifteen characters, so several come between the warning and a loss."""
_SLACK = 24
"""Left free in a full cookie, so that the totals can grow without costing a score."""
_NEAR = 16
"""So much more may be left free, to save tries."""
MOST_DAYS_WON = 25 * 366
"""Days with the same stars take no room, but every page spends time on them."""


def is_nearly_full(records: Records) -> bool:
    return len(records_format.encode(_without_others_counts(records))) > AMPLE


def fitted(records: Records, keep: Key | None = None) -> Records:
    """First, with no loss, other browsers' counts for each layout. Then as few scores as will do:
    the unwon first, other layouts' before ours, and the least played. Then the oldest days."""
    if len(records.days) > MOST_DAYS_WON:
        records = _without(records, set(sorted(records.days)[:-MOST_DAYS_WON]))
    excess = _excess(records)
    if excess > 0 and (fewer := _without_others_counts(records)) != records:
        records, excess = fewer, _excess(fewer)
    if excess <= 0:
        return records
    counts = records.counts()

    def worth(key: Key) -> tuple[object, ...]:
        is_ours = key[0] < layout_numbers.FIRST_OTHER
        return key == keep, key in records.bests, is_ours, counts.get(key, ()), key

    def excess_without(count: int) -> int:
        return _excess(_without(records, set(order[:count]))) + _SLACK

    keys = sorted(records.keys_in_use(), key=worth)
    order: list[Key | date] = [*keys, *sorted(records.days)]
    low, high = (0, excess + _SLACK), (len(keys), excess_without(len(keys)))
    if high[1] > 0:  # Days must go too.
        low, high = high, (len(order), excess_without(len(order)))
    return _without(records, set(order[: _enough(excess_without, low, high)]))


def _enough(excess: Callable[[int], int], low: tuple[int, int], high: tuple[int, int]) -> int:
    """A count that leaves no excess, and little room unused. Each bound comes with its excess.

    A try encodes all the records, so it aims along the line between the bounds. Bisection would
    take a dozen.
    """
    (few, over), (many, under) = low, high
    pull = 1.0  # Grows while tries fall on one side, or a bent line would be followed slowly.
    while many - few > 1 and under < -_NEAR:
        share = (over + _NEAR / 2) / (over - under)
        share = share * pull / (share * pull + 1 - share)
        count = min(max(few + round(share * (many - few)), few + 1), many - 1)
        if (found := excess(count)) > 0:
            few, over, pull = count, found, max(pull, 0.5) * 2
        else:
            many, under, pull = count, found, min(pull, 2) / 2
    return many


def _excess(records: Records) -> int:
    return len(records_format.encode(records)) - LONGEST


def _without_others_counts(records: Records) -> Records:
    return records._replace(
        tallies={
            origin: tally if tally.is_own else tally._replace(by_layout=None)
            for origin, tally in records.tallies.items()
        }
    )


def _without(records: Records, gone: set[Key | date]) -> Records:
    tallies = {
        origin: tally._replace(
            by_layout=tally.by_layout
            and {key: count for key, count in tally.by_layout.items() if key not in gone}
        )
        for origin, tally in records.tallies.items()
    }
    return records._replace(
        tallies=tallies,
        bests={key: best for key, best in records.bests.items() if key not in gone},
        days={day: stars for day, stars in records.days.items() if day not in gone},
        has_forgotten=True,
        doubtful=records.doubtful - gone,
    )

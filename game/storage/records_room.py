"""What goes, and in what order, when the records outgrow their cookie."""

from bisect import bisect_left
from datetime import date

from game.catalogue import layout_numbers
from game.progress.records import Key, Records
from game.storage import cookies, records_format

LONGEST = cookies.ROOM_FOR_RECORDS - cookies.size("mahjong_records", "")
AMPLE = LONGEST - 120
"""A win adds at most about fifteen characters, so several come between the warning and a loss."""
_SLACK = 24
"""Left free in a full cookie, so that the totals can grow without costing a score."""


def is_nearly_full(records: Records) -> bool:
    return len(records_format.encode(_without_others_counts(records))) > AMPLE


def fitted(records: Records, keep: Key | None = None) -> Records:
    """First, with no loss, other browsers' counts for each layout. Then as few scores as will do:
    the unwon first, other layouts' before ours, and the least played. Then the oldest days."""
    if _fits(records) or _fits(records := _without_others_counts(records)):
        return records
    counts = records.counts()

    def worth(key: Key) -> tuple[object, ...]:
        is_ours = key[0] < layout_numbers.FIRST_OTHER
        return key == keep, key in records.bests, is_ours, counts.get(key, ()), key

    order: list[Key | date] = [*sorted(records.keys_in_use(), key=worth), *sorted(records.days)]
    least = bisect_left(
        range(len(order)),
        True,
        key=lambda count: _fits(_without(records, set(order[:count])), _SLACK),
    )
    return _without(records, set(order[:least]))


def _fits(records: Records, slack: int = 0) -> bool:
    return len(records_format.encode(records)) <= LONGEST - slack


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

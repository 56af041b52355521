"""What the game has to say. The words are in presenter/status.py."""

from enum import StrEnum, auto
from typing import NamedTuple


class Topic(StrEnum):
    """Saved games hold these names."""

    NOTHING = auto()
    DEALT = auto()
    SELECTED = auto()
    MATCHED = auto()
    COVERED = auto()
    CLOSED = auto()
    UNDONE = auto()
    NOTHING_TO_UNDO = auto()
    REDONE = auto()
    NOTHING_TO_REDO = auto()
    SHUFFLED = auto()
    UNSHUFFLED = auto()
    UNCLEARABLE = auto()
    WENT_BACK = auto()
    RESTARTED = auto()
    SAFE_HINT = auto()
    ONLY_SAFE_HINT = auto()
    UNPROVEN_HINT = auto()
    LOST_HINT = auto()
    WINNABLE = auto()
    LOST = auto()
    UNDECIDED = auto()
    LOST_AGO = auto()
    REWOUND = auto()
    REWOUND_UNPROVEN = auto()
    SOLUTION_BEGUN = auto()
    SOLUTION_STOPPED = auto()
    STALE = auto()
    REFUSED = auto()
    RETURNED = auto()


class Notice(NamedTuple):
    topic: Topic = Topic.NOTHING
    tiles: tuple[int, ...] = ()
    number: int = 0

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
    SET_ASIDE = auto()
    SHUFFLED_SURE = auto()
    SHUFFLED_UNSURE = auto()
    NO_LOGIC = auto()
    LAST_TWO_HINT = auto()
    ALL_FREE_HINT = auto()
    OPENING_HINT = auto()
    RUN_HINT = auto()
    BETTER_HINT = auto()
    BACK_TO_SURE = auto()
    WHY_SEEN = auto()
    WHY_HIDDEN = auto()
    WHY_UNSURE = auto()


SURE_HINTS = (Topic.LAST_TWO_HINT, Topic.ALL_FREE_HINT, Topic.OPENING_HINT, Topic.RUN_HINT)
SOLVER_HINTS = (Topic.SAFE_HINT, Topic.ONLY_SAFE_HINT, Topic.UNPROVEN_HINT, Topic.LOST_HINT)
CHECKS = (Topic.WINNABLE, Topic.LOST, Topic.UNDECIDED)
STORIES = (Topic.WHY_SEEN, Topic.WHY_HIDDEN, Topic.WHY_UNSURE)


class Notice(NamedTuple):
    topic: Topic = Topic.NOTHING
    tiles: tuple[int, ...] = ()
    """After a loss, the pair that lost and then a better one."""
    number: int = 0
    """A count of pairs. For a sure hint or a story, the set of kinds in its run or lock. For any
    other hint or a check, 1 if the player has guessed in a Logic game."""

    @property
    def has_pairs_of_a_loss(self) -> bool:
        return self.topic in (Topic.REWOUND, *STORIES) and len(self.tiles) == 4

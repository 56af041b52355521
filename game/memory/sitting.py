"""Everything that is saved of a memory game in one browser, and what may be said of it."""

import secrets
from enum import StrEnum, auto
from typing import NamedTuple, Self

from game.batches import Receipt, Version
from game.engine.memory import SEED_LIMIT, Game, Progress, Size

UNSAVED = Version("")
"""The version of the table that a new player sees. Its first action saves it."""


class Saved(NamedTuple):
    progress: Progress
    version: Version
    receipt: Receipt = Receipt()

    @classmethod
    def fresh(cls) -> "Saved":
        return cls(Progress(Game(Size.MEDIUM, secrets.randbelow(SEED_LIMIT))), UNSAVED)

    def stamped(self, version: Version, receipt: Receipt) -> Self:
        return self._replace(version=version, receipt=receipt)


class News(StrEnum):
    """What the cards themselves cannot tell."""

    STALE = auto()
    DAMAGED = auto()
    BLOCKED = auto()
    ERASED = auto()

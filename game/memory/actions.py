"""The memory game's actions, and its rules for the batch runner."""

import re
import secrets
import time
from typing import NamedTuple

from game.batches import MalformedActionError, Outcome, Rules, Step
from game.engine.memory import SEED_LIMIT, NoSuchCardError, Progress, Size
from game.memory.sitting import News, Saved

SYNTAX = re.compile(
    rf"(?P<verb>turn:(?P<card>[0-9]{{1,2}})|deal(:(?P<size>{'|'.join(Size)}))?|erase)"
    r"(@(?P<ms>[0-9]{1,12}))?"
)


class Action(NamedTuple):
    verb: str
    """As the value of its button."""
    card: int | None
    size: Size | None
    measured_ms: int | None

    @classmethod
    def parse(cls, word: str) -> "Action":
        if not (found := SYNTAX.fullmatch(word)):
            raise MalformedActionError("no such action")
        card, size, ms = found.group("card", "size", "ms")
        return cls(
            found["verb"],
            int(card) if card else None,
            Size(size) if size else None,
            int(ms) if ms else None,
        )

    def apply(self, progress: Progress, now_ms: int | None = None) -> Progress:
        now_ms = time.time_ns() // 1_000_000 if now_ms is None else now_ms
        progress = progress.timed(now_ms, self.measured_ms)
        if self.card is not None:
            return progress.turned(self.card)
        if self.verb == "erase":
            return progress.without_bests()
        if self.size is progress.game.size and not progress.game.is_won:
            return progress  # That size is chosen already.
        return progress.dealt(self.size or progress.game.size, secrets.randbelow(SEED_LIMIT))


Played = Outcome[Saved, Action, News]


def _step(saved: Saved, action: Action, now_ms: int) -> Step[Saved, News]:
    try:
        after = saved._replace(progress=action.apply(saved.progress, now_ms))
    except NoSuchCardError as error:
        raise MalformedActionError("no such card") from error
    return Step(after, News.ERASED if action.verb == "erase" else None)


def _shows_miss(_saved: Saved, now: Saved) -> bool:
    """The next tap would turn it back unseen."""
    return now.progress.game.shows_miss


RULES = Rules(Action.parse, _step, _shows_miss)

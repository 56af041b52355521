"""The memory game's actions, and applying a batch of them."""

import re
import secrets
import time
from typing import NamedTuple

from game.batches import Batch, MalformedActionError
from game.engine.memory import SEED_LIMIT, Progress, Size
from game.presenter.memory import News
from game.storage.saved_memory import Saved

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

    def apply(self, progress: Progress) -> Progress:
        progress = progress.timed(time.time_ns() // 1_000_000, self.measured_ms)
        if self.card is not None:
            return progress.turned(self.card)
        if self.verb == "erase":
            return progress.without_bests()
        return progress.dealt(self.size or progress.game.size, secrets.randbelow(SEED_LIMIT))


class Outcome(NamedTuple):
    saved: Saved
    done: list[Action]
    """Those of the batch that the page can forget."""
    news: News | None = None
    page_was_current: bool = False

    @property
    def last_card(self) -> int | None:
        return self.done[-1].card if self.done else None


def run(saved: Saved, batch: Batch[Action]) -> Outcome:
    """The outcome holds `saved` itself where nothing was applied."""
    applied = batch.applied_already(saved.version, saved.receipt)
    if applied is None:
        return Outcome(saved, batch.actions, News.STALE)
    if applied:
        return Outcome(saved, batch.actions[:applied])

    progress, done = saved.progress, []
    for action in batch.actions:
        progress = action.apply(progress)
        done.append(action)
        if progress.game.shows_miss:
            break  # The next tap would turn it back unseen. The page sends the rest again.
    if done:
        saved = Saved(progress, saved.version.next(batch.tab), batch.receipt(len(done)))
    news = News.ERASED if done and done[-1].verb == "erase" else None
    return Outcome(saved, done, news, page_was_current=not batch.wants_whole_board)

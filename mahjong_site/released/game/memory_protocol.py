import time
from typing import NamedTuple

from game import batches
from game.memory.actions import RULES, SYNTAX, Action
from game.memory.sitting import News, Saved

__all__ = ["SYNTAX", "Action", "Outcome", "run"]


class Outcome(NamedTuple):
    saved: Saved
    done: list[Action]
    news: News | None = None
    page_was_current: bool = False

    @property
    def last_card(self) -> int | None:
        return self.done[-1].card if self.done else None


def run(saved: Saved, batch: batches.Batch[Action]) -> Outcome:
    try:
        played = batches.run(saved, batch, RULES, lambda: time.time_ns() // 1_000_000)
    except batches.MalformedActionError as error:
        raise error.__cause__ or error from None
    news = News.STALE if played.standing is batches.Standing.STALE else played.said
    return Outcome(played.state, played.done, news, played.standing is batches.Standing.CURRENT)

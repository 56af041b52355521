import time
from typing import NamedTuple

from game import batches
from game.solitaire import rules
from game.solitaire.actions import Action
from game.solitaire.notices import Notice
from game.solitaire.sitting import Sitting


class Outcome(NamedTuple):
    sitting: Sitting
    notice: Notice
    done: int
    page_was_current: bool


def run(saved: Sitting, batch: batches.Batch[Action], *, allow_costly: bool) -> Outcome:
    chosen = rules.RULES if allow_costly else rules.CHEAP_RULES
    played = batches.run(saved, batch, chosen, lambda: time.time_ns() // 1_000_000)
    is_current = played.standing is batches.Standing.CURRENT
    return Outcome(played.state, rules.notice_of(played), len(played.done), is_current)

"""Applying a batch to the solitaire. docs/architecture.md follows one tap through this."""

import time
from typing import NamedTuple

from game.actions import Action
from game.batches import Batch, MalformedActionError
from game.engine.board import IllegalMoveError
from game.notices import Notice, Topic
from game.sitting import Sitting

# No further action is begun after this long. The page sends the rest again.
_WORK_SECONDS = 0.05


class Outcome(NamedTuple):
    sitting: Sitting
    notice: Notice
    done: int
    """How many of the batch's actions the page can forget."""
    page_was_current: bool
    """Whether the page held the saved state, so that the change alone will do as an answer."""


def run(saved: Sitting, batch: Batch[Action], *, allow_costly: bool) -> Outcome:
    """The outcome holds the saved sitting itself where nothing was applied."""
    count = len(batch.actions)
    done = batch.applied_already(saved.version, saved.receipt)
    if done is None:
        return Outcome(saved, Notice(Topic.STALE), count, page_was_current=False)

    page_was_current = not done and not batch.wants_whole_board
    sitting, notice = saved, (done and saved.said) or Notice()
    now_ms = time.time_ns() // 1_000_000
    deadline = time.perf_counter() + _WORK_SECONDS
    for action in batch.actions[done:]:
        is_costly = action.is_costly(sitting.game)
        if is_costly and not allow_costly:
            raise MalformedActionError("that action belongs on the other path")
        try:
            after, said = action.apply(sitting, now_ms)
        except IllegalMoveError:
            # The rest were made on a position that never came about.
            return Outcome(sitting, Notice(Topic.REFUSED), count, page_was_current=False)
        version, kept = after.version, after.said
        if action.changes_version:
            version, notice, kept = version.next(batch.tab), said, said if is_costly else None
        # A deal or a win is for the records to see, so either ends the batch.
        is_milestone = version.game_id != saved.version.game_id or after.game.is_won
        done += 1
        sitting = after._replace(version=version, receipt=batch.receipt(done), said=kept)
        if is_milestone or time.perf_counter() > deadline:
            break
    return Outcome(sitting, notice, done, page_was_current)

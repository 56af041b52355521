"""Batches of actions, each applied once and only to the state that it was made on.

docs/architecture.md follows one tap through this.
"""

import re
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.actions import Action, MalformedActionError
from game.engine.board import IllegalMoveError
from game.notices import Notice, Topic
from game.sitting import Receipt, Sitting, Version, new_id

MAX_ACTIONS = 1000

# No further action is begun after this much CPU. The page sends the rest again.
_WORK_SECONDS = 0.05
_TAB = re.compile(r"[0-9a-z]{1,16}")
_SEQUENCE = re.compile(r"[1-9][0-9]{0,8}")


class Batch(NamedTuple):
    version: str
    tab: str
    first: int
    """The place of its first action among all of that tab's."""
    actions: list[Action]
    wants_whole_board: bool

    @classmethod
    def parse(cls, fields: Mapping[str, Any]) -> "Batch":
        """With scripts off there is no tab, and each request counts as a new one."""
        words = fields.get("do", "").split(maxsplit=MAX_ACTIONS)
        if len(words) > MAX_ACTIONS:
            raise MalformedActionError("too many actions")
        tab, first = fields.get("tab") or new_id(), fields.get("first", "1")
        if not (_TAB.fullmatch(tab) and _SEQUENCE.fullmatch(first)):
            raise MalformedActionError("no such tab")
        actions = list(map(Action.parse, words))
        return cls(fields.get("version", ""), tab, int(first), actions, bool(fields.get("whole")))


class Outcome(NamedTuple):
    sitting: Sitting
    notice: Notice
    done: int
    """How many of the batch's actions the page can forget."""
    page_was_current: bool
    """Whether the page held the saved state, so that the change alone will do as an answer."""


def run(saved: Sitting, batch: Batch, *, allow_costly: bool) -> Outcome:
    """The outcome holds the saved sitting itself where nothing was applied."""
    count = len(batch.actions)
    # An answer that was cut off after its headers still set the cookie.
    done = max(saved.receipt.sequence - batch.first + 1, 0) if saved.receipt.tab == batch.tab else 0
    if done > count or (not done and batch.version != str(saved.version)):
        return Outcome(saved, Notice(Topic.STALE), count, page_was_current=False)

    page_was_current = not done and not batch.wants_whole_board
    sitting, notice = saved, Notice()
    now_ms = time.time_ns() // 1_000_000
    deadline = time.thread_time() + _WORK_SECONDS
    for action in batch.actions[done:]:
        if not allow_costly and action.is_costly(sitting.game):
            raise MalformedActionError("that action belongs on the other path")
        try:
            after, said = action.apply(sitting, now_ms)
        except IllegalMoveError:
            # The rest were made on a position that never came about.
            return Outcome(sitting, Notice(Topic.REFUSED), count, page_was_current=False)
        version = after.version
        if action.changes_version:
            version, notice = Version(version.game_id, version.revision + 1, batch.tab), said
        # A deal or a win is for the records to see, so either ends the batch.
        is_milestone = version.game_id != saved.version.game_id or after.game.is_won
        sitting = after._replace(version=version, receipt=Receipt(batch.tab, batch.first + done))
        done += 1
        if is_milestone or (done < count and time.thread_time() > deadline):
            break
    return Outcome(sitting, notice, done, page_was_current)

"""How both games apply each action once, and only to the state that it was made on."""

import re
import secrets
import zlib
from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from game.engine.board import IllegalMoveError

MAX_ACTIONS = 1000
WORK_MS = 50
"""No further action is begun after this long. The page sends the rest again."""

_TAB = re.compile(r"[0-9a-z]{1,16}")
_SEQUENCE = re.compile(r"[1-9][0-9]{0,8}")

Action = TypeVar("Action")
Said = TypeVar("Said")
State = TypeVar("State", bound="Versioned")


class MalformedActionError(ValueError):
    """No page of ours would send this."""


class Version(NamedTuple):
    """Names one state of one game. Two tabs can each write a revision 8, hence the writer."""

    game_id: str
    revision: int = 0
    writer: str = ""

    def __str__(self) -> str:
        return f"{self.game_id}.{self.revision}.{self.writer}"

    def next(self, writer: str) -> "Version":
        return Version(self.game_id or new_id(), self.revision + 1, writer)


class Receipt(NamedTuple):
    """The last action applied: its tab, and its place among that tab's actions."""

    tab: str = ""
    sequence: int = 0


class Batch(NamedTuple, Generic[Action]):
    version: str
    tab: str
    first: int
    """The place of its first action among all of that tab's."""
    actions: list[Action]
    wants_whole_board: bool

    def applied_already(self, version: Version, receipt: Receipt) -> int | None:
        """How many of its actions the saved game holds, or None if the batch is stale.

        An answer that was cut off after its headers still set the cookie.
        """
        count = receipt.sequence - self.first + 1 if receipt.tab == self.tab else 0
        if count > 0:
            return count if count <= len(self.actions) else None
        return 0 if self.version == str(version) else None

    def receipt(self, done: int) -> Receipt:
        return Receipt(self.tab, self.first + done - 1)


def read_batch(fields: Mapping[str, Any], parse: Callable[[str], Action]) -> Batch[Action]:
    """With scripts off there is no tab. The form itself stands in, so a repeat is known as one."""
    words = fields.get("do", "").split(maxsplit=MAX_ACTIONS)
    if len(words) > MAX_ACTIONS:
        raise MalformedActionError("too many actions")
    tab = fields.get("tab") or f"{zlib.crc32(ascii((fields.get('version'), words)).encode()):x}"
    first = fields.get("first", "1")
    if not (fields.get("version") and _TAB.fullmatch(tab) and _SEQUENCE.fullmatch(first)):
        raise MalformedActionError("no version, or no such tab")
    actions = list(map(parse, words))
    return Batch(fields["version"], tab, int(first), actions, bool(fields.get("whole")))


class Versioned(Protocol):
    """A saved game of either kind."""

    @property
    def version(self) -> Version: ...

    @property
    def receipt(self) -> Receipt: ...

    def stamped(self, version: Version, receipt: Receipt) -> Self: ...


class Effect(NamedTuple, Generic[State, Said]):
    """What one action led to."""

    state: State
    said: Said | None = None
    changes_version: bool = True


class Rules(NamedTuple, Generic[State, Action, Said]):
    """All that the runner knows of a game."""

    parse: Callable[[str], Action]
    step: Callable[[State, Action, int], Effect[State, Said]]
    """Is given the time in milliseconds. May raise IllegalMoveError."""
    must_be_shown: Callable[[State, State], bool]
    """Whether the way from the saved state to this one ends a batch."""


class Standing(Enum):
    """How the page that sent a batch stands to the saved game."""

    CURRENT = auto()
    """It holds the saved state, so that the change alone will do as an answer."""
    BEHIND = auto()
    """Its actions fit, but it needs the whole table."""
    STALE = auto()
    """Its actions were made on another state, and none was applied."""
    REFUSED = auto()
    """One was illegal, and the rest were made on a position that never came about."""

    @property
    def overrules(self) -> bool:
        return self in (Standing.STALE, Standing.REFUSED)


class Outcome(NamedTuple, Generic[State, Action, Said]):
    state: State
    """The saved state itself, where nothing was applied."""
    standing: Standing
    done: list[Action]
    """Those of the batch's actions that the page can forget."""
    said: Said | None = None


def run(
    saved: State, batch: Batch[Action], rules: Rules[State, Action, Said], clock: Callable[[], int]
) -> Outcome[State, Action, Said]:
    """The clock gives milliseconds. docs/architecture.md follows one tap through this."""
    done = batch.applied_already(saved.version, saved.receipt)
    if done is None:
        return Outcome(saved, Standing.STALE, batch.actions)

    standing = Standing.BEHIND if done or batch.wants_whole_board else Standing.CURRENT
    state, said, began = saved, None, clock()
    for action in batch.actions[done:]:
        is_out_of_time = state is not saved and clock() - began > WORK_MS
        if is_out_of_time or (done and rules.must_be_shown(saved, state)):
            break
        try:
            step = rules.step(state, action, began)
        except IllegalMoveError:
            return Outcome(state, Standing.REFUSED, batch.actions)
        done += 1
        version = step.state.version
        if step.changes_version:
            version, said = version.next(batch.tab), step.said
        state = step.state.stamped(version, batch.receipt(done))
    return Outcome(state, standing, batch.actions[:done], said)


def new_id() -> str:
    return secrets.token_hex(4)

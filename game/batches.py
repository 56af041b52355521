"""How both games apply each action once, and only to the state that it was made on."""

import re
import secrets
from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

MAX_ACTIONS = 1000

_TAB = re.compile(r"[0-9a-z]{1,16}")
_SEQUENCE = re.compile(r"[1-9][0-9]{0,8}")

Action = TypeVar("Action")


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
    """With scripts off there is no tab, and each request counts as a new one."""
    words = fields.get("do", "").split(maxsplit=MAX_ACTIONS)
    if len(words) > MAX_ACTIONS:
        raise MalformedActionError("too many actions")
    tab, first = fields.get("tab") or new_id(), fields.get("first", "1")
    if not (fields.get("version") and _TAB.fullmatch(tab) and _SEQUENCE.fullmatch(first)):
        raise MalformedActionError("no version, or no such tab")
    actions = list(map(parse, words))
    return Batch(fields["version"], tab, int(first), actions, bool(fields.get("whole")))


def new_id() -> str:
    return secrets.token_hex(4)

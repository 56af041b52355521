"""What the reader of each format hands over."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.layout import Space
from game.engine.layout_files.faults import Fault, FileError

MAX_LAYOUTS = 500
MAX_COORDINATE = 10_000


class Draft(NamedTuple):
    """A layout as its file gives it, unchecked."""

    name: str
    author: str
    spaces: Iterable[Space]
    """Lazy, so that a huge range is never expanded. Iterating may raise FileError."""
    wrong_count: int | None = None
    """The count of tiles, if the format has a fixed one and this is another."""


def check_layout_count(count: int) -> None:
    if count > MAX_LAYOUTS:
        raise FileError(
            f"the file holds more than {MAX_LAYOUTS} layouts, which is the limit", Fault.TOO_LONG
        )

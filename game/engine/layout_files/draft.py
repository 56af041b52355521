"""What the reader of each format hands over."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.layout import LayoutError, Space

MAX_LAYOUTS = 500
MAX_COORDINATE = 10_000


class Draft(NamedTuple):
    """A layout as its file gives it, unchecked."""

    name: str
    author: str
    spaces: Iterable[Space]
    """Lazy, so that a huge range is never expanded. Iterating may raise LayoutError."""
    wrong_count: int | None = None
    """The count of tiles, if the format has a fixed one and this is another."""


def check_layout_count(count: int) -> None:
    if count > MAX_LAYOUTS:
        raise LayoutError(f"the file holds more than {MAX_LAYOUTS} layouts, which is the limit")

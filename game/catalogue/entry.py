"""A layout on offer, with its name and its twin."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import lru_cache
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from game.engine.clearing import can_clear
from game.engine.drawings import TWIN_SUFFIX
from game.engine.layout import Layout, Space, stood_on_end

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Text


class Group(StrEnum):
    CLASSIC = auto()
    COMPACT = auto()
    BROAD = auto()
    ADDED = auto()
    DRAWN = auto()
    """By a visitor. Its slug is its code, and it is in no list."""


@dataclass(eq=False, slots=True)
class Entry:
    slug: str
    number: int
    """What records call it."""
    title: "Text"
    group: Group
    packed_spaces: bytes
    """A host may add thousands of layouts, so only those in use are unpacked."""
    author: str = ""
    twin: "Entry | None" = field(default=None, repr=False)
    is_upright: bool = False

    @property
    def name(self) -> str:
        return (
            _("%(name)s (upright)") % {"name": self.title} if self.is_upright else str(self.title)
        )

    @property
    def name_with_stand(self) -> str:
        """Beside a deal's number, which is another puzzle on the twin."""
        is_wide = self.twin and not self.is_upright
        return _("%(name)s (wide)") % {"name": self.title} if is_wide else self.name

    @property
    def tile_count(self) -> int:
        return len(self.packed_spaces) // 3

    @property
    def spaces(self) -> list[Space]:
        packed = self.packed_spaces
        return list(zip(packed[::3], packed[1::3], packed[2::3], strict=True))

    @property
    def layout(self) -> Layout:
        return _layout_of(self)

    @property
    def wide(self) -> "Entry":
        return self.twin if self.twin and self.is_upright else self

    @property
    def upright(self) -> "Entry":
        return self.twin if self.twin and not self.is_upright else self

    def with_twin(self, packed_spaces: bytes) -> list["Entry"]:
        """Itself and, unless there are no spaces, its upright twin."""
        if not packed_spaces:
            return [self]
        slug, number = self.slug + TWIN_SUFFIX, self.number + 1
        self.twin = Entry(
            slug, number, self.title, self.group, packed_spaces, self.author, self, True
        )
        return [self, self.twin]


def packed(layout: Layout) -> bytes:
    return bytes(coordinate for space in layout.spaces for coordinate in space)


def packed_twin(layout: Layout) -> bytes:
    """Empty for a layout that is upright already, or that cannot be cleared on end."""
    twin = Layout(stood_on_end(layout.spaces)) if layout.columns > layout.rows else None
    return packed(twin) if twin and can_clear(twin, twin.full) else b""


@lru_cache(maxsize=64)
def _layout_of(entry: Entry) -> Layout:
    return Layout(entry.spaces)

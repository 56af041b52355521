"""The layouts on offer: ours, and those that the host put in the data folder."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.catalogue import codes, layout_numbers
from game.catalogue.added import load as load_added
from game.catalogue.names import BUILT_IN
from game.engine.clearing import can_clear
from game.engine.drawings import TWIN_SUFFIX, built_in, is_broad, is_compact
from game.engine.layout import Layout, Space, stood_on_end
from game.engine.layout_files import Design

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Text

DEFAULT_SLUG = "turtle"


class Group(StrEnum):
    CLASSIC = auto()
    COMPACT = auto()
    BROAD = auto()
    ADDED = auto()
    DRAWN = auto()
    """By a visitor. Its slug is its code, and it is in no list."""


@dataclass(frozen=True, eq=False, slots=True)
class Entry:
    slug: str
    title: "Text"
    author: str
    packed_spaces: bytes
    """A host may add thousands of layouts, so only those in use are unpacked."""
    has_twin: bool
    is_upright: bool = False

    @property
    def name(self) -> str:
        return (
            _("%(name)s (upright)") % {"name": self.title} if self.is_upright else str(self.title)
        )

    @property
    def group(self) -> Group:
        if codes.is_code(self.slug):
            return Group.DRAWN
        if not is_built_in(self.slug):
            return Group.ADDED
        if is_broad(self.slug):
            return Group.BROAD
        return Group.COMPACT if is_compact(self.slug) else Group.CLASSIC

    @property
    def number(self) -> int:
        """What records call it."""
        if codes.is_code(self.slug):
            return layout_numbers.of_drawing(self.layout.fingerprint)
        return layout_numbers.of_slug(self.slug)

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
        """The one of the twins for wide screens."""
        return entries()[self.slug.removesuffix(TWIN_SUFFIX)] if self.is_upright else self

    @property
    def upright(self) -> "Entry":
        """The one of the twins for upright phones."""
        return entries()[self.wide.slug + TWIN_SUFFIX] if self.has_twin else self


def find(slug: str) -> Entry | None:
    if codes.is_code(slug):
        with suppress(codes.DrawingError):
            return _drawn_entry(slug)
    return _built_in_entries().get(slug) or entries().get(slug)


def named(slug: str) -> Entry:
    """As a visitor gives it, in any letter case. Raises DrawingError, with the cause."""
    if entry := find(slug) or find(slug.lower()):
        return entry
    if codes.is_code(slug):
        return _drawn_entry(slug)
    raise codes.DrawingError(_("This site does not have that layout."))


@lru_cache(maxsize=32)
def _drawn_entry(code: str) -> Entry:
    drawing = codes.read(code)
    title = drawing.name or gettext_lazy("A visitor’s layout")
    # With no twin, a link is the same puzzle on every screen.
    return Entry(drawing.code, title, "", _packed(drawing.layout()), has_twin=False)


def is_built_in(slug: str) -> bool:
    return slug in _built_in_entries()


def by_number() -> dict[int, Entry]:
    return {entry.number: entry for entry in entries().values()}


@cache
def entries() -> dict[str, Entry]:
    added = sorted(_added_entries(), key=lambda entry: entry.slug)
    return _built_in_entries() | {entry.slug: entry for entry in added}


def added_folder() -> Path:
    return Path(settings.DATA_DIR, "layouts")


def slug_of(design: Design) -> str:
    """The fingerprint keeps namesakes apart, whatever order they were added in."""
    name = slugify(design.name.lower().replace("đ", "d"))[:32].strip("-_") or "layout"
    return f"{name}-{design.layout.fingerprint[:6]}"


@cache
def _built_in_entries() -> dict[str, Entry]:
    return {
        entry.slug: entry
        for slug, (_number, title) in BUILT_IN.items()
        for entry in _with_twin(slug, title, "", built_in(slug), may_turn=not is_broad(slug))
    }


def _added_entries() -> Iterator[Entry]:
    def forms_of(design: Design) -> dict[str, bytes]:
        twins = _with_twin(slug_of(design), design.name, design.author, design.layout)
        return {entry.slug: entry.packed_spaces for entry in twins}

    for title, author, forms in load_added(added_folder(), forms_of):
        for place, (slug, spaces) in enumerate(forms.items()):
            yield Entry(slug, title, author, spaces, has_twin=len(forms) > 1, is_upright=place > 0)


def _with_twin(
    slug: str, title: "Text", author: str, layout: Layout, *, may_turn: bool = True
) -> Iterator[Entry]:
    twin = (
        Layout(stood_on_end(layout.spaces)) if may_turn and layout.columns > layout.rows else None
    )
    if twin and can_clear(twin, twin.full):
        yield Entry(slug, title, author, _packed(layout), has_twin=True)
        yield Entry(
            slug + TWIN_SUFFIX, title, author, _packed(twin), has_twin=True, is_upright=True
        )
    else:
        yield Entry(slug, title, author, _packed(layout), has_twin=False)


def _packed(layout: Layout) -> bytes:
    return bytes(coordinate for space in layout.spaces for coordinate in space)


@lru_cache(maxsize=64)
def _layout_of(entry: Entry) -> Layout:
    return Layout(entry.spaces)

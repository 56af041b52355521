"""Finds a layout: one of ours, one that the host added, or one that lives in its link."""

from contextlib import suppress
from functools import cache, lru_cache

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.catalogue import added, codes, layout_numbers
from game.catalogue.entry import Entry as Entry
from game.catalogue.entry import Group as Group
from game.catalogue.entry import packed, packed_twin
from game.catalogue.names import BUILT_IN
from game.engine.drawings import built_in, group_of

DEFAULT_SLUG = "turtle"


def find(slug: str) -> Entry | None:
    if codes.is_code(slug):
        with suppress(codes.DrawingError):
            return _drawn(slug)
    return _ours().get(slug) or entries().get(slug)


def named(slug: str) -> Entry:
    """As a visitor gives it, in any letter case. Raises DrawingError, with the cause."""
    if entry := find(slug) or find(slug.lower()):
        return entry
    if codes.is_code(slug):
        return _drawn(slug)
    raise codes.DrawingError(_("This site does not have that layout."))


@cache
def entries() -> dict[str, Entry]:
    return _ours() | {
        entry.slug: entry for entry in sorted(added.load(), key=lambda each: each.slug)
    }


def by_number() -> dict[int, Entry]:
    return {entry.number: entry for entry in entries().values()}


@cache
def _ours() -> dict[str, Entry]:
    found = []
    for slug, (_number, title) in BUILT_IN.items():
        layout, group = built_in(slug), Group(group_of(slug))
        entry = Entry(slug, layout_numbers.of_slug(slug), title, group, packed(layout))
        found += entry.with_twin(packed_twin(layout) if group is Group.CLASSIC else b"")
    return {entry.slug: entry for entry in found}


@lru_cache(maxsize=32)
def _drawn(code: str) -> Entry:
    """With no twin, a link is the same puzzle on every screen."""
    drawing = codes.read(code)
    layout, title = drawing.layout(), drawing.name or gettext_lazy("A visitor’s layout")
    number = layout_numbers.of_drawing(layout.fingerprint)
    return Entry(drawing.code, number, title, Group.DRAWN, packed(layout))

"""A layout that lives in its link. Links last for ever, so version 1 can never change.

docs/editor.md has the format.
"""

import re
import zlib
from collections.abc import Iterable
from itertools import islice, pairwise
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.bits import Reader, Writer
from game.engine.layout import (
    MAX_LAYERS,
    MAX_SPAN,
    MAX_TILES,
    Layout,
    LayoutError,
    Space,
    normalise,
)
from game.engine.layout_files.faults import Fault
from game.engine.layout_files.text import label

LONGEST = 700
_LONGEST_NAME = 24
_PREFIX = "L1"
_ANY_VERSION = re.compile("L[0-9]")
_WHOLE = re.compile(f"{_PREFIX}((?:[0-9A-Za-z_-]{{4}})+)([0-9a-f]{{4}})")
_NAME_BYTES, _HALVES = 48, 2 * MAX_SPAN - 1


class DrawingError(ValueError):
    """The message is for the visitor."""


class NoTilesError(DrawingError):
    """The drawing is empty."""


class Drawing(NamedTuple):
    """Within the limits, but perhaps not yet a layout."""

    name: str
    spaces: tuple[Space, ...]

    @classmethod
    def of(cls, name: str, spaces: Iterable[Space]) -> "Drawing":
        name = label(name, _LONGEST_NAME).encode()[:_NAME_BYTES].decode(errors="ignore")
        return cls(name.strip(), within_limits(spaces))

    def layout(self) -> Layout:
        """It runs no search, so the spaces may still prove impossible to clear."""
        if len(self.spaces) % 2:
            raise DrawingError(
                _("The count is odd. Tiles go in pairs, so add one or take one off.")
            )
        try:
            layout = Layout(self.spaces)
        except LayoutError:
            raise DrawingError(_("Two tiles overlap on one layer.")) from None
        if len(layout.free_tiles(layout.full)) < 2:
            raise unclearable()
        return layout

    @property
    def code(self) -> str:
        width, height = (max(space[axis] for space in self.spaces) + 1 for axis in (0, 1))
        cells = [(z * height + y) * width + x for x, y, z in self.spaces]
        gaps = [cell - before - 1 for before, cell in pairwise([-1, *cells])]
        usual = min(
            range(12),
            key=lambda bits: sum(2 * (gap + (1 << bits)).bit_length() - bits for gap in gaps),
        )
        writer, name = Writer(), self.name.encode()
        for value, bits in (width, 7), (height, 7), (len(gaps), 9), (usual, 4), (len(name), 6):
            writer.fixed(value, bits)
        for byte in name:
            writer.fixed(byte, 8)
        for gap in gaps:
            writer.number(gap, usual)
        return f"{_PREFIX}{writer.text()}{_checksum(writer.text())}"


def within_limits(spaces: Iterable[Space], most_tiles: int = MAX_TILES) -> tuple[Space, ...]:
    """The spaces, normalised. Raises DrawingError."""
    found = normalise(set(islice(spaces, most_tiles + 1)))
    if not found:
        raise NoTilesError(_("There are no tiles yet."))
    if len(found) > most_tiles:
        raise DrawingError(_("There are too many tiles. The limit is 288."))
    across, down, top = (max(axis) for axis in zip(*found, strict=True))
    if max(across, down) >= _HALVES or top >= MAX_LAYERS:
        raise DrawingError(_(Fault.TOO_LARGE))
    return found


def unclearable() -> DrawingError:
    return DrawingError(
        _(
            "These spaces cannot be cleared: in the end, tiles would lie on each other with no "
            "free partner. Lower the tallest stack, or add tiles beside it."
        )
    )


def is_code(slug: str) -> bool:
    """No other slug has a capital letter."""
    return bool(_ANY_VERSION.match(slug))


def read(code: str) -> Drawing:
    if not code.startswith(_PREFIX):
        raise DrawingError(_("This layout’s link needs a newer version of the site."))
    damaged = DrawingError(_("This layout’s link is cut short or damaged. Ask for it again."))
    found = len(code) <= LONGEST and _WHOLE.fullmatch(code)
    if not found or _checksum(found[1]) != found[2]:
        raise damaged
    reader = Reader(found[1])
    try:
        width, height, count, usual, name_bytes = map(reader.fixed, (7, 7, 9, 4, 6))
        name = bytes(reader.fixed(8) for _byte in range(name_bytes)).decode()
        spaces, cell = [], -1
        for _tile in range(count):
            cell += reader.number(usual) + 1
            spaces.append((cell % width, cell // width % height, cell // width // height))
    except (ValueError, ZeroDivisionError):
        raise damaged from None
    return Drawing.of(name, spaces)


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()) & 0xFFFF:04x}"

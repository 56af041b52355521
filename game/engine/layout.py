"""Where tiles lie, and which of them block which.

A tile is its index in Layout.spaces. A set of tiles is an int with one bit for each.
"""

from collections.abc import Iterable
from hashlib import sha256

Space = tuple[int, int, int]
"""x and y in half tiles, and the layer."""

Pair = tuple[int, int]

MAX_TILES = 288
MAX_SPAN = 40
MAX_LAYERS = 16


class LayoutError(ValueError):
    """These spaces are no layout. The message says why."""


def tiles_in(mask: int) -> list[int]:
    tiles = []
    while mask:
        lowest = mask & -mask
        tiles.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tiles


def normalise(spaces: Iterable[Space]) -> tuple[Space, ...]:
    """Move the smallest x, y and z to 0, and sort layer by layer in reading order."""
    spaces = list(spaces)
    if not spaces:
        return ()
    left, top, bottom = (min(axis) for axis in zip(*spaces, strict=True))
    ordered = sorted((z - bottom, y - top, x - left) for x, y, z in spaces)
    return tuple((x, y, z) for z, y, x in ordered)


def stood_on_end(spaces: Iterable[Space]) -> tuple[Space, ...]:
    """The spaces of a layout's upright twin."""
    return normalise((y, x, z) for x, y, z in spaces)


class Layout:
    """Spaces, with the tables that the free rule needs. Treat it as immutable."""

    def __init__(self, spaces: Iterable[Space]) -> None:
        spaces = list(spaces)
        _check_count(count := len(spaces))
        self.spaces = normalise(spaces)
        width, height, top = (max(axis) for axis in zip(*self.spaces, strict=True))
        # Capped, since a coordinate from a file can be too large for a float.
        self.columns = min(width, _FAR) / 2 + 1
        self.rows = min(height, _FAR) / 2 + 1
        self.layers = top + 1
        self._check_size()
        self.full = (1 << count) - 1
        # Deals are seeded by this, so the same spaces deal alike under any name.
        self.fingerprint = sha256(bytes(n for space in self.spaces for n in space)).hexdigest()[:12]

        self.above = [0] * count
        self.left = [0] * count
        self.right = [0] * count
        blocks: list[list[int]] = [[] for _ in self.spaces]
        stacks: dict[tuple[int, int], list[tuple[int, int]]] = {}
        for tile, (x, y, z) in enumerate(self.spaces):
            stacks.setdefault((x, y), []).append((tile, z))
        for tile, (x, y, z) in enumerate(self.spaces):
            for dx, dy in _NEARBY:
                for other, layer in stacks.get((x + dx, y + dy), ()):
                    if abs(dx) == 2:
                        if layer == z:
                            (self.left if dx < 0 else self.right)[tile] |= 1 << other
                            blocks[other].append(tile)
                    elif layer > z:
                        self.above[tile] |= 1 << other
                        blocks[other].append(tile)
                    elif layer == z and other != tile:
                        raise LayoutError(f"two tiles overlap at {x},{y},{z}")
        # For each tile, those that its going may free.
        self.blocks = [tuple(tiles) for tiles in blocks]

    def __len__(self) -> int:
        return len(self.spaces)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and self.spaces == other.spaces

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def is_free(self, tile: int, present: int) -> bool:
        """Whether a tile in this space would be uncovered and open on one side."""
        return not (
            present & self.above[tile] or (present & self.left[tile] and present & self.right[tile])
        )

    def free_tiles(self, present: int) -> list[int]:
        return [tile for tile in tiles_in(present) if self.is_free(tile, present)]

    def _check_size(self) -> None:
        if max(self.columns, self.rows) > MAX_SPAN:
            raise LayoutError(
                f"it spans {self.columns:g} × {self.rows:g} tiles; "
                f"the limit is {MAX_SPAN} × {MAX_SPAN}"
            )
        if self.layers > MAX_LAYERS:
            raise LayoutError(f"it has {self.layers} levels; the limit is {MAX_LAYERS}")


_FAR = 10**300
_NEARBY = [(dx, dy) for dx in range(-2, 3) for dy in range(-1, 2)]


def _check_count(count: int) -> None:
    if not count:
        raise LayoutError("it has no tiles")
    if count > MAX_TILES:
        raise LayoutError(f"it has {count} tiles; the limit is {MAX_TILES}")
    if count % 2:
        raise LayoutError(f"it has an odd number of tiles ({count})")

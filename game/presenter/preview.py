"""A layout as a small picture of tiles, lighter as they lie higher. Its marks are ornament.

Each layer is a few paths. With shapes for each tile, three previews held up a slow phone's deal.
"""

from itertools import pairwise
from typing import Any

from game.engine.layout import Space

_WIDTH, _HEIGHT, _LIFT = 20, 26, 3
_LOWEST, _HIGHEST = (219, 207, 176), (255, 252, 242)
# Each starts from a tile's top left corner. The outline also ends there.
_OUTLINE = "m0 3q0-3 3-3h14q3 0 3 3v20q0 3-3 3h-14q-3 0-3-3zm0-3"
_MARKS = [
    "m5 13a5 5 0 0 0 10 0a5 5 0 0 0-10 0",
    "m6.5 6v5m7-5v5m-7 4v5m7-5v5",
    "m5 9.5h10v6h-10zm5-4.5v16.5",
    "m10 8h0m0 10h0",
    "m6 7.5h8m-7 5.5h6m-8.5 5.5h11",
]


def preview(spaces: list[Space]) -> dict[str, Any]:
    """The context of preview.svg. Numbers are strings, so that no language reformats them."""
    top = max(z for _x, _y, z in spaces)
    right = max(x * _WIDTH // 2 + (top - z) * _LIFT for x, _y, z in spaces)
    bottom = max(y * _HEIGHT // 2 + (top - z) * _LIFT for _x, y, z in spaces)
    return {
        "layers": [_layer(set(spaces), layer, top) for layer in range(top + 1)],
        "width": str(right + _WIDTH + 3 * _LIFT),
        "height": str(bottom + _HEIGHT + 3 * _LIFT),
    }


def _layer(spaces: set[Space], layer: int, top: int) -> dict[str, Any]:
    corners, marks = [(0, 0)], [""] * len(_MARKS)
    for y, x in sorted((y, x) for x, y, z in spaces if z == layer):
        left, upper = x * _WIDTH // 2, y * _HEIGHT // 2
        corners.append((left, upper))
        if (x, y, layer + 1) not in spaces:
            mark = (x * 7 + y * y * 3 + layer) % 11 % len(_MARKS)
            marks[mark] += f"M{left} {upper}{_MARKS[mark]}"
    steps = [f"m{x - from_x} {y - from_y}" for (from_x, from_y), (x, y) in pairwise(corners)]
    return {
        "shift": str((top - layer) * _LIFT),
        "colour": _colour(layer / top if top else 1),
        "outlines": "".join(step + _OUTLINE for step in steps),
        "marks": marks,
    }


def _colour(height: float) -> str:
    mixed = (
        round(low + (high - low) * height) for low, high in zip(_LOWEST, _HIGHEST, strict=True)
    )
    return "#" + bytes(mixed).hex()

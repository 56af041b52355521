"""A layout as a small picture of tiles, lighter as they lie higher. Its marks are ornament."""

from typing import Any

from game.engine.layout import Space

_WIDTH, _HEIGHT, _LIFT = 20, 26, 3
_LOWEST, _HIGHEST = (219, 207, 176), (255, 252, 242)
_MARKS = 5


def preview(spaces: list[Space]) -> dict[str, Any]:
    """The context of preview.svg. Numbers are strings, so that no language reformats them."""
    top = max(z for _x, _y, z in spaces)
    tiles = [
        {
            "x": str(x * _WIDTH // 2 + (top - z) * _LIFT),
            "y": str(y * _HEIGHT // 2 + (top - z) * _LIFT),
            "colour": _colour(z / top if top else 1),
            "mark": str((x * 7 + y * y * 3 + z) % 11 % _MARKS),
        }
        for x, y, z in sorted(spaces, key=lambda space: (space[2], space[0] + space[1]))
    ]
    return {
        "tiles": tiles,
        "width": str(max(int(tile["x"]) for tile in tiles) + _WIDTH + 3 * _LIFT),
        "height": str(max(int(tile["y"]) for tile in tiles) + _HEIGHT + 3 * _LIFT),
    }


def _colour(height: float) -> str:
    mixed = (
        round(low + (high - low) * height) for low, high in zip(_LOWEST, _HIGHEST, strict=True)
    )
    return "#" + bytes(mixed).hex()

"""A layout as a small picture of tiles, lighter as they lie higher. Its marks are ornament."""

from typing import Any

from game.engine.layout import Space

_WIDTH, _HEIGHT, _LIFT = 20, 26, 3
_LOWEST, _HIGHEST = (219, 207, 176), (255, 252, 242)
_MARKS = 5


def preview(spaces: list[Space]) -> dict[str, Any]:
    """The context of preview.svg. Numbers are strings, so that no language reformats them."""
    top = max(z for _x, _y, z in spaces)
    # A tile's sides show below it and to its right, so its neighbours there are drawn later.
    in_order = sorted(spaces, key=lambda space: (space[0] + space[1], space))
    layers = [
        {
            "shift": str((top - layer) * _LIFT),
            "colour": _colour(layer / top if top else 1),
            "tiles": [_tile(x, y) for x, y, z in in_order if z == layer],
        }
        for layer in range(top + 1)
    ]
    right = max(x * _WIDTH // 2 + (top - z) * _LIFT for x, _y, z in spaces)
    bottom = max(y * _HEIGHT // 2 + (top - z) * _LIFT for _x, y, z in spaces)
    return {
        "layers": layers,
        "width": str(right + _WIDTH + 3 * _LIFT),
        "height": str(bottom + _HEIGHT + 3 * _LIFT),
    }


def _tile(x: int, y: int) -> tuple[str, str, str]:
    """The same in every layer, which compresses well."""
    return str(x * _WIDTH // 2), str(y * _HEIGHT // 2), str((x * 7 + y * y * 3) % 11 % _MARKS)


def _colour(height: float) -> str:
    mixed = (
        round(low + (high - low) * height) for low, high in zip(_LOWEST, _HIGHEST, strict=True)
    )
    return "#" + bytes(mixed).hex()

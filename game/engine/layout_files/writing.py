"""Spaces as the text of a file, which the readers here open to the same spaces."""

import json
from collections.abc import Sequence

from game.engine.layout import Space


def as_drawing(name: str, author: str, spaces: Sequence[Space]) -> str:
    """Only for spaces with no overlap, since a drawing shows every tile whole."""
    lines = _comments(name, author)
    for number, rows in enumerate(_levels(spaces, "┌┐", "└┘"), 1):
        # Cut short, so that the largest layout's file can still be sent to the editor.
        lines += [f"level {number}", *(row.rstrip(".") or "." for row in rows)]
    return "\n".join(lines) + "\n"


def as_kmahjongg(name: str, author: str, spaces: Sequence[Space]) -> str:
    """Tiles may overlap, since only a tile's first corner is read."""
    levels = _levels(spaces, "12", "43")
    lines = ["kmahjongg-layout-v1.1", *_comments(name, author)]
    lines += [f"w{len(levels[0][0])}", f"h{len(levels[0])}", f"d{len(levels)}"]
    return "\n".join(lines + [row for rows in levels for row in rows]) + "\n"


def as_mah(name: str, author: str, spaces: Sequence[Space]) -> str:
    """It has no grid, so it is short however far apart the tiles lie."""
    levels: dict[int, dict[int, list[int]]] = {}
    for x, y, z in spaces:
        levels.setdefault(z, {}).setdefault(y, []).append(x)
    mapping = [(z, list(rows.items())) for z, rows in levels.items()]
    board = {"name": name, "by": author, "map": mapping}
    return json.dumps({"mah": "1.0", "boards": [board]}, ensure_ascii=False) + "\n"


def has_overlap(spaces: Sequence[Space]) -> bool:
    quarters = {
        (x + right, y + down, z) for x, y, z in spaces for right in (0, 1) for down in (0, 1)
    }
    return len(quarters) < 4 * len(spaces)


def _comments(name: str, author: str) -> list[str]:
    return [f"# {key}: {value}" for key, value in (("name", name), ("by", author)) if value]


def _levels(spaces: Sequence[Space], top: str, bottom: str) -> list[list[str]]:
    across, down, highest = (max(axis) for axis in zip(*spaces, strict=True))
    levels = [[["."] * (across + 2) for _ in range(down + 2)] for _ in range(highest + 1)]
    for x, y, z in spaces:
        levels[z][y][x : x + 2], levels[z][y + 1][x : x + 2] = top, bottom
    for x, y, z in spaces:  # Where tiles overlap, each first corner must still show.
        levels[z][y][x] = top[0]
    return [["".join(row) for row in rows] for rows in levels]

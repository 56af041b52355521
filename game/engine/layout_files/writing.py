"""Spaces as the text of a file, which the readers here open to the same spaces."""

from collections.abc import Sequence

from game.engine.layout import Space


def as_drawing(name: str, spaces: Sequence[Space]) -> str:
    lines = [f"# name: {name}"] if name else []
    for number, rows in enumerate(_levels(spaces, "┌┐", "└┘"), 1):
        # Cut short, so that the largest layout's file can still be sent to the editor.
        lines += [f"level {number}", *(row.rstrip(".") or "." for row in rows)]
    return "\n".join(lines) + "\n"


def as_kmahjongg(name: str, spaces: Sequence[Space]) -> str:
    levels = _levels(spaces, "12", "43")
    lines = ["kmahjongg-layout-v1.1", *([f"# name: {name}"] if name else [])]
    lines += [f"w{len(levels[0][0])}", f"h{len(levels[0])}", f"d{len(levels)}"]
    return "\n".join(lines + [row for rows in levels for row in rows]) + "\n"


def _levels(spaces: Sequence[Space], top: str, bottom: str) -> list[list[str]]:
    across, down, highest = (max(axis) for axis in zip(*spaces, strict=True))
    levels = [[["."] * (across + 2) for _ in range(down + 2)] for _ in range(highest + 1)]
    for x, y, z in spaces:
        levels[z][y][x : x + 2], levels[z][y + 1][x : x + 2] = top, bottom
    return [["".join(row) for row in rows] for rows in levels]

"""Grids of characters in which a tile takes two by two, as in drawings and KMahjongg files."""

from collections.abc import Iterator

from game.engine.layout import Space
from game.engine.layout_files.faults import Fault, FileError
from game.engine.layout_files.text import Line, label

Level = list[Line]


def check_characters(rows: list[Line], allowed: str) -> None:
    for number, row in rows:
        if rest := row.lstrip(allowed):
            character = label(rest[0]) or f"U+{ord(rest[0]):04X}"
            raise FileError(
                f'line {number} has "{character}", but a row holds only "{allowed}"',
                Fault.CHARACTER,
                line=number,
                found=character,
                allowed=allowed,
            )


def check_tiles_are_whole(level: Level, top: str, bottom: str) -> None:
    """Every top half of a tile has its bottom half right under it, and no corner is alone."""
    awaited: list[int] = []
    for number, row in level:
        tops, bottoms = list(_find_all(row, top)), list(_find_all(row, bottom))
        corners = sum(map(row.count, top + bottom))
        if bottoms != awaited or corners != 2 * (len(tops) + len(bottoms)):
            raise FileError(
                f"line {number} has a broken tile; a tile is {top} over {bottom}",
                Fault.TILE,
                line=number,
                top=top,
                bottom=bottom,
            )
        awaited = tops
    if awaited:
        raise FileError(
            f"the tiles of line {level[-1].number} are cut off",
            Fault.TILE,
            line=level[-1].number,
            top=top,
            bottom=bottom,
        )


def spaces_marked(levels: list[Level], corner: str) -> Iterator[Space]:
    for z, level in enumerate(levels):
        for y, row in enumerate(level):
            for x in _find_all(row.text, corner):
                yield x, y, z


def _find_all(row: str, mark: str) -> Iterator[int]:
    x = -1
    while (x := row.find(mark, x + 1)) >= 0:
        yield x

"""xmahjongg's files: no header, and a line of row, column and level for each tile."""

import re
from collections.abc import Iterator

from game.engine.layout import Space
from game.engine.layout_files.draft import MAX_COORDINATE, Draft
from game.engine.layout_files.faults import Fault, FileError
from game.engine.layout_files.text import Line, without_comments

FIRST_LINE = re.compile(r"([-+]?[0-9]+)\s+([-+]?[0-9]+)\s+([-+]?[0-9]+)\s*(?:#.*)?$")
TILES = 144
"""xmahjongg takes no other count. With no end mark, only this shows a file to be whole."""

_AUTHOR = re.compile(r"^[^\S\n]*#[^\S\n]*by\b[^\S\n]*:?(.*)", re.IGNORECASE | re.MULTILINE)


def read(text: str) -> list[Draft]:
    author, lines = _AUTHOR.search(text), without_comments(text)
    wrong_count = None if len(lines) == TILES else len(lines)
    return [Draft("", author[1] if author else "", _spaces(lines), wrong_count)]


def _spaces(lines: list[Line]) -> Iterator[Space]:
    for line in lines:
        if not (found := FIRST_LINE.match(line.text)):
            raise FileError(
                f"line {line.number} is not three whole numbers: row, column, level",
                Fault.LINE,
                line=line.number,
            )
        # As a float, a number of any length converts quickly.
        row, column, level = numbers = [float(each) for each in found.groups()]
        if max(map(abs, numbers)) > MAX_COORDINATE:
            raise FileError(
                f"line {line.number} has a number that is past the limits",
                Fault.LINE,
                line=line.number,
            )
        yield int(column), int(row), int(level)

"""Kyodai's .lay: a header, a title, then one digit for each half tile of a fixed grid."""

import re

from game.engine.layout_files import grid
from game.engine.layout_files.draft import Draft
from game.engine.layout_files.faults import Fault, FileError
from game.engine.layout_files.text import filled_lines

FIRST_LINE = re.compile(r"kyodai\s+[0-9]\.[0-9]+$", re.IGNORECASE)

_WIDTH, _HEIGHT, _DEPTH = 34, 20, 5
_CELLS = _WIDTH * _HEIGHT * _DEPTH
_START_OF_GRID = re.compile(f"[01]{{{_WIDTH}}}")


def read(text: str) -> list[Draft]:
    lines = filled_lines(text)
    # Only lines above the header can be comments, since a title may start with #.
    header = next(index for index, line in enumerate(lines) if FIRST_LINE.match(line.text))
    rows = lines[header + 1 :]
    title = rows.pop(0).text if rows and not _START_OF_GRID.match(rows[0].text) else ""
    grid.check_characters(rows, "01")
    cells = "".join(row.text for row in rows)
    if len(cells) < _CELLS:
        raise FileError(
            f"the file is cut off: its grid has {len(cells)} of {_CELLS} digits", Fault.CUT_OFF
        )
    if len(cells) > _CELLS:
        raise FileError(f"its grid has {len(cells)} digits instead of {_CELLS}", Fault.DAMAGED)
    corners = (found.start() for found in re.finditer("1", cells))
    spaces = ((at % _WIDTH, at // _WIDTH % _HEIGHT, at // (_WIDTH * _HEIGHT)) for at in corners)
    return [Draft(*_name_and_author(title), spaces)]


def _name_and_author(title: str) -> tuple[str, str]:
    without_category = " ".join(title.split()).partition(" ::")[0]
    name, by, author = without_category.rpartition(" by ")
    return (name, author) if by else (without_category, "")

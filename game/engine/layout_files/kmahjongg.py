"""KMahjongg's .layout: a header, the size of the grid, then the grid level by level."""

import re

from game.engine.layout_files import grid
from game.engine.layout_files.draft import MAX_COORDINATE, Draft
from game.engine.layout_files.faults import Fault, FileError
from game.engine.layout_files.text import Line, comment_value, without_comments

FIRST_LINE = re.compile(r"k?mahjongg-layout-v1\.[01]$", re.IGNORECASE)

_SIZE_LINE = re.compile(r"([whd])\s*([0-9]+)", re.IGNORECASE)
_DEFAULT_SIZE = {"w": 32, "h": 16, "d": 5}


def read(text: str) -> list[Draft]:
    size = dict(_DEFAULT_SIZE)
    rows = []
    for line in without_comments(text)[1:]:
        if found := _SIZE_LINE.fullmatch(line.text):
            # As a float, a number of any length converts quickly.
            if not 1 <= float(found[2]) <= MAX_COORDINATE:
                raise FileError(
                    f"line {line.number} gives a size outside the limits",
                    Fault.LINE,
                    line=line.number,
                )
            size[found[1].lower()] = int(float(found[2]))
        else:
            rows.append(line)
    spaces = grid.spaces_marked(_levels(rows, size["w"], size["h"], size["d"]), "1")
    return [Draft(comment_value(text, "name"), comment_value(text, "by"), spaces)]


def _levels(rows: list[Line], width: int, height: int, depth: int) -> list[grid.Level]:
    if len(rows) < height * depth:
        raise FileError(
            f"the file is cut off: it has {len(rows)} of {height * depth} rows", Fault.CUT_OFF
        )
    grid.check_characters(rows, "1234.")
    if len(rows) % height:
        raise FileError(f"its {len(rows)} rows do not make levels of {height} rows", Fault.DAMAGED)
    if len(rows[-1].text) < min(width, len(rows[0].text)):
        raise FileError("the file is cut off in its last row", Fault.CUT_OFF)
    levels = [rows[start : start + height] for start in range(0, len(rows), height)]
    for level in levels:
        # A row of the wrong length is harmless, unless it has pushed tiles out of place.
        if any(len(row.text) != width for row in level):
            grid.check_tiles_are_whole(level, "12", "43")
    return levels

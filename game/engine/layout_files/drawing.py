"""Our own drawings, read with the checks that a stranger's file needs."""

import re

from game.engine.layout import MAX_LAYERS
from game.engine.layout_files import grid
from game.engine.layout_files.draft import Draft
from game.engine.layout_files.faults import Fault, FileError
from game.engine.layout_files.text import comment_value, without_comments

FIRST_LINE = re.compile(r"level\s*[0-9]+$", re.IGNORECASE)


def read(text: str) -> list[Draft]:
    levels = _levels(text)
    height = len(levels[0])
    for number, level in enumerate(levels, 1):
        grid.check_characters(level, "┌┐└┘·.")
        if len(level) < height and number == len(levels):
            raise FileError(
                f"the file is cut off: its last level has fewer than {height} rows",
                Fault.ROWS,
                layer=number,
            )
        if len(level) != height:
            raise FileError(
                f"level {number} has {len(level)} rows, but level 1 has {height}",
                Fault.ROWS,
                layer=number,
            )
        grid.check_tiles_are_whole(level, "┌┐", "└┘")
    spaces = grid.spaces_marked(levels, "┌")
    return [Draft(comment_value(text, "name"), comment_value(text, "by"), spaces)]


def _levels(text: str) -> list[grid.Level]:
    levels: list[grid.Level] = []
    for line in without_comments(text):
        if not FIRST_LINE.match(line.text):
            levels[-1].append(line)
            continue
        levels.append([])
        if line.text[len("level") :].strip() != str(len(levels)):
            raise FileError(
                f'line {line.number} should be "level {len(levels)}"', Fault.LINE, line=line.number
            )
        if len(levels) > MAX_LAYERS:
            raise FileError(
                f"it has more than {MAX_LAYERS} levels, which is the limit", Fault.TOO_LARGE
            )
    return levels

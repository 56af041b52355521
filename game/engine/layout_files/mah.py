"""Mah's .mah or .json: boards whose maps list levels, then rows, then runs of tiles."""

import json
import re
from collections.abc import Iterator

from game.engine.layout import Space
from game.engine.layout_files.draft import MAX_COORDINATE, Draft, check_layout_count
from game.engine.layout_files.faults import Fault, FileError

FIRST_LINE = re.compile(r'\{|\[\s*([\[\]{"0-9]|$)')


def read(text: str) -> list[Draft]:
    boards = _parse(text)
    if isinstance(boards, dict):
        boards = [boards] if "map" in boards else boards.get("boards")
    if not isinstance(boards, list):
        raise FileError("its JSON has no list of boards", Fault.UNKNOWN)
    check_layout_count(len(boards))
    return [_draft(board if isinstance(board, dict) else {}) for board in boards]


def _parse(text: str) -> object:
    try:
        # As a float, a number of any length converts quickly.
        return json.loads(text, parse_int=float, strict=False)
    except RecursionError:
        raise FileError("its JSON is nested too deeply", Fault.DAMAGED) from None
    except json.JSONDecodeError as error:
        nothing_closes = not re.search(r"[\]}]", text[error.pos :])
        if error.msg.startswith("Unterminated") or (nothing_closes and error.msg != "Extra data"):
            raise FileError("the file is cut off: its JSON does not end", Fault.CUT_OFF) from None
        raise FileError(
            f"bad JSON on line {error.lineno}, column {error.colno}", Fault.LINE, line=error.lineno
        ) from None


def _draft(board: dict[str, object]) -> Draft:
    return Draft(_text(board.get("name")), _text(board.get("by")), _spaces(board.get("map")))


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return value if isinstance(value, str) else ""


def _spaces(levels: object) -> Iterator[Space]:
    if levels is None:
        raise FileError("it has no map", Fault.DAMAGED)
    for z, rows in _numbered(levels, "[z, rows]"):
        for y, cells in _numbered(rows, "[y, cells]"):
            for cell in cells if isinstance(cells, list) else [cells]:
                for x in _run(cell):
                    yield x, y, z


def _numbered(items: object, form: str) -> Iterator[tuple[int, object]]:
    if not isinstance(items, list):
        raise FileError(f"its map lacks a list of {form}", Fault.DAMAGED)
    for item in items:
        if not isinstance(item, list) or len(item) != 2:
            raise FileError(f"its map has an item that is not {form}", Fault.DAMAGED)
        yield _whole(item[0]), item[1]


def _run(cell: object) -> range:
    first, count = map(_whole, cell if isinstance(cell, list) and len(cell) == 2 else (cell, 1.0))
    if count < 0:
        raise FileError(f"its map has a run of {count} tiles", Fault.DAMAGED)
    return range(first, first + 2 * count, 2)


def _whole(value: object) -> int:
    if not isinstance(value, float):
        raise FileError("its map has something else where a number should be", Fault.DAMAGED)
    if abs(value) > MAX_COORDINATE:
        raise FileError(
            f"its map has the number {value:g}, which is past the limits", Fault.TOO_LARGE
        )
    if not value.is_integer():
        raise FileError(f"its map has {value:g} where a whole number should be", Fault.DAMAGED)
    return int(value)

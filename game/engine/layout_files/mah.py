"""Mah's .mah or .json: boards whose maps list levels, then rows, then runs of tiles."""

import json
import re
from collections.abc import Iterator

from game.engine.layout import LayoutError, Space
from game.engine.layout_files.draft import MAX_COORDINATE, Draft, check_layout_count

FIRST_LINE = re.compile(r'\{|\[\s*([\[\]{"0-9]|$)')


def read(text: str) -> list[Draft]:
    boards = _parse(text)
    if isinstance(boards, dict):
        boards = [boards] if "map" in boards else boards.get("boards")
    if not isinstance(boards, list):
        raise LayoutError("its JSON has no list of boards")
    check_layout_count(len(boards))
    return [_draft(board if isinstance(board, dict) else {}) for board in boards]


def _parse(text: str) -> object:
    try:
        # As a float, a number of any length converts quickly.
        return json.loads(text, parse_int=float, strict=False)
    except RecursionError:
        raise LayoutError("its JSON is nested too deeply") from None
    except json.JSONDecodeError as error:
        nothing_closes = not re.search(r"[\]}]", text[error.pos :])
        if error.msg.startswith("Unterminated") or (nothing_closes and error.msg != "Extra data"):
            raise LayoutError("the file is cut off: its JSON does not end") from None
        raise LayoutError(f"bad JSON on line {error.lineno}, column {error.colno}") from None


def _draft(board: dict[str, object]) -> Draft:
    return Draft(_text(board.get("name")), _text(board.get("by")), _spaces(board.get("map")))


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return value if isinstance(value, str) else ""


def _spaces(levels: object) -> Iterator[Space]:
    if levels is None:
        raise LayoutError("it has no map")
    for z, rows in _numbered(levels, "[z, rows]"):
        for y, cells in _numbered(rows, "[y, cells]"):
            for cell in cells if isinstance(cells, list) else [cells]:
                for x in _run(cell):
                    yield x, y, z


def _numbered(items: object, form: str) -> Iterator[tuple[int, object]]:
    if not isinstance(items, list):
        raise LayoutError(f"its map lacks a list of {form}")
    for item in items:
        if not isinstance(item, list) or len(item) != 2:
            raise LayoutError(f"its map has an item that is not {form}")
        yield _whole(item[0]), item[1]


def _run(cell: object) -> range:
    first, count = map(_whole, cell if isinstance(cell, list) and len(cell) == 2 else (cell, 1.0))
    if count < 0:
        raise LayoutError(f"its map has a run of {count} tiles")
    return range(first, first + 2 * count, 2)


def _whole(value: object) -> int:
    if not isinstance(value, float):
        raise LayoutError("its map has something else where a number should be")
    if abs(value) > MAX_COORDINATE:
        raise LayoutError(f"its map has the number {value:g}, which is past the limits")
    if not value.is_integer():
        raise LayoutError(f"its map has {value:g} where a whole number should be")
    return int(value)

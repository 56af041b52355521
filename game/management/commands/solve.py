"""Say whether positions can be won."""

import io
import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from game.engine.board import Board
from game.engine.layout import MAX_TILES, Layout, Space
from game.engine.layout_files.text import encoding_of
from game.engine.solver import BUDGET, Verdict, solve
from game.engine.tiles import FACE_BY_NAME
from game.management.base import PlainCommand, whole_number

_LONGEST_LINE = 1_000_000


class Command(PlainCommand):
    help = "Read one JSON object with `tiles` a line, and say whether each can be won."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="- is standard input")
        parser.add_argument(
            "--effort",
            type=whole_number(1, 1_000_000),
            default=1,
            metavar="N",
            help="work up to N times as long as for a hint",
        )

    def handle(self, *args: Any, file: str, effort: int, **options: Any) -> None:
        try:
            with _open(file) as lines:
                for where, text in _filled(lines, file):
                    self._solve(_read_tiles(text, where), effort)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None

    def _solve(self, position: tuple[list[Space], Board | None], effort: int) -> None:
        spaces, board = position
        began = time.process_time()
        verdict, moves, _work = (
            solve(board, BUDGET * effort) if board else (Verdict.WINNABLE, (), 0)
        )
        seconds = round(time.process_time() - began, 6)
        if verdict is Verdict.WINNABLE:
            solution = [[spaces[tile] for tile in pair] for pair in moves]
            self.print_object(verdict=verdict, solution=solution, seconds=seconds)
        else:
            self.print_object(verdict=verdict, seconds=seconds)


def _open(file: str) -> io.TextIOWrapper:
    """Judged by its first bytes alone, so that a pipe's lines are answered as they come."""
    stream = Path(file).open("rb") if file != "-" else open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    return io.TextIOWrapper(stream, encoding_of(stream.peek(4)[:4]), errors="replace")


def _filled(lines: io.TextIOWrapper, file: str) -> Iterator[tuple[str, str]]:
    """Each line that is not blank, after its place. One that is too long is not read to its end."""
    for number, line in enumerate(iter(lambda: lines.readline(_LONGEST_LINE + 1), ""), 1):
        where = f"{file}, line {number}"
        if len(line.removesuffix("\n")) > _LONGEST_LINE:
            raise CommandError(
                f"{where}: it is too long. The limit is {_LONGEST_LINE:,} characters, "
                f"and {MAX_TILES} tiles."
            )
        if text := line.lstrip("\ufeff").strip():
            yield where, text


def _read_tiles(line: str, where: str) -> tuple[list[Space], Board | None]:
    """The spaces as the line gives them, in the board's order. An empty table has no board."""
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        raise CommandError(f"{where}: this is not JSON. Give one whole object a line.") from None
    tiles = data.get("tiles") if isinstance(data, dict) else None
    if not isinstance(tiles, list):
        raise CommandError(f'{where}: there is no list of "tiles".')
    for tile in tiles:
        if not isinstance(tile, list) or list(map(type, tile)) != [int, int, int, str]:
            raise CommandError(f'{where}: {json.dumps(tile):.60} is not [x, y, z, "face"].')
        if tile[3] not in FACE_BY_NAME:
            raise CommandError(f"{where}: {tile[3]!r:.60} is not a face.")
    if not tiles:
        return [], None
    tiles.sort(key=lambda tile: tile[2::-1])
    spaces = [(x, y, z) for x, y, z, _face in tiles]
    try:
        layout = Layout(spaces)
    except ValueError as error:
        raise CommandError(f"{where}: {error}.") from None
    return spaces, Board(layout, bytes(FACE_BY_NAME[tile[3]] for tile in tiles), layout.full)

"""A game's moves, packed into bits."""

from typing import Any

from game.bits import Reader, Writer
from game.engine.layout import MAX_TILES, Layout, Pair
from game.engine.play import Step
from game.storage.fields import count, require

Steps = tuple[Step, ...]


def pack(layout: Layout, *lists: Steps) -> str:
    """Each list as its count of pairs; then the shuffles before each pair, and after the last."""
    writer, width = Writer(), _width(layout)
    for steps in lists:
        writer.number(sum(isinstance(step, tuple) for step in steps))
        run = 0
        for step in steps:
            if isinstance(step, int):
                run = step
                continue
            if run:
                writer.number(run)
            # No shuffle is a single zero, which can go in front of the pair.
            writer.fixed(step[0] << width | step[1], 2 * width + (not run))
            run = 0
        writer.number(run)
    return writer.text()


def unpack(layout: Layout, text: str, lists: int) -> list[Steps]:
    reader = Reader(text)
    return [_read_steps(layout, reader) for _ in range(lists)]


def pair(layout: Layout, tiles: Any) -> Pair:
    first, second = tiles
    last = len(layout) - 1
    return count(first, last), count(second, last)


def _read_steps(layout: Layout, reader: Reader) -> Steps:
    steps: list[Step] = []
    width, size = _width(layout), len(layout)
    for pairs_left in range(count(reader.number(), MAX_TILES // 2), -1, -1):
        if run := reader.number():
            steps.append(count(run))
        if pairs_left:
            first, second = divmod(reader.fixed(2 * width), 1 << width)
            require(first < size > second)
            steps.append((first, second))
    return tuple(steps)


def _width(layout: Layout) -> int:
    return (len(layout) - 1).bit_length()

"""Taking tiles off the table, and keeping track of the links that this opens."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.layout import Layout, Pair, tiles_in
from game.engine.solver.budget import Meter
from game.engine.solver.links import Links


class Position(NamedTuple):
    present: int
    blocked: int
    touched: int
    """Links with at least one end free or gone."""
    opened: int
    """Links with both ends free or gone."""
    free: list[int]


class Table:
    def __init__(self, layout: Layout, links: Links, meter: Meter) -> None:
        self._layout = layout
        self._blocks = _blocks(layout)
        self._links = links
        self._meter = meter

    def start(self, present: int, moves: list[Pair]) -> Position:
        at = self._links.at
        free = self._layout.free_tiles(present)
        blocked, touched, opened = present, 0, 0
        for tile in free:
            blocked ^= 1 << tile
            opened |= touched & at[tile]
            touched |= at[tile]
        leaving = [tile for tile in free if not blocked & self._links.mates[tile]]
        leaving.sort(key=self._links.group_of.__getitem__)
        return self.play(Position(present, blocked, touched, opened, free), leaving, moves)

    def play(self, position: Position, leaving: list[int], moves: list[Pair]) -> Position:
        """Take these tiles, two by two, and then every kind whose tiles are all free."""
        present, blocked, touched, opened, free = position
        free = free.copy()
        blocks, at, mates = self._blocks, self._links.at, self._links.mates
        for tile in leaving:
            present ^= 1 << tile
            free.remove(tile)
            for other, bit, above, left, right in blocks[tile]:
                if blocked & bit and not (present & above or (present & left and present & right)):
                    blocked ^= bit
                    opened |= touched & at[other]
                    touched |= at[other]
                    free.append(other)
                    if not blocked & mates[other]:
                        leaving += [t for t in tiles_in(present & mates[other]) if t not in leaving]
        moves += zip(leaving[::2], leaving[1::2], strict=True)
        self._meter.steps += 10 + 6 * len(leaving)
        return Position(present, blocked, touched, opened, free)

    def relax(self, position: Position, allowed: int, vital: int) -> Position | None:
        """Let each tile go alone once an allowed partner is free or gone.

        None if that clears the table, or takes one of the vital tiles.
        """
        present, blocked, touched, opened, free = position
        blocks, at, mates = self._blocks, self._links.at, self._links.mates
        usable = opened & allowed
        leaving = [tile for tile in free if at[tile] & usable]
        waiting = present ^ blocked
        for tile in leaving:
            waiting ^= 1 << tile
        self._meter.steps += 10 + len(free)
        for tile in leaving:
            if vital >> tile & 1:
                self._meter.steps += 5 * len(leaving)
                return None
            present ^= 1 << tile
            for other, bit, above, left, right in blocks[tile]:
                if blocked & bit and not (present & above or (present & left and present & right)):
                    blocked ^= bit
                    new = touched & at[other]
                    touched |= at[other]
                    opened |= new
                    if usable := new & allowed:
                        leaving.append(other)
                        others = waiting & mates[other]
                        while others:
                            mate = others.bit_length() - 1
                            others ^= 1 << mate
                            if at[mate] & usable:
                                waiting ^= 1 << mate
                                leaving.append(mate)
                    else:
                        waiting |= bit
        self._meter.steps += 5 * len(leaving)
        return Position(present, blocked, touched, opened, tiles_in(waiting)) if present else None

    def ways_out(self, position: Position) -> int:
        """Every solution uses one of these links, to take the first of the tiles present."""
        at = self._links.at
        links = 0
        for tile in position.free:
            links |= at[tile]
        self._meter.steps += 3 + len(position.free)
        return self._links.with_opposites(links & position.opened)


@lru_cache(maxsize=16)
def _blocks(layout: Layout) -> list[list[tuple[int, int, int, int, int]]]:
    return [
        [(t, 1 << t, layout.above[t], layout.left[t], layout.right[t]) for t in tiles]
        for tiles in layout.blocks
    ]

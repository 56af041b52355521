"""Taking tiles off the table, and keeping track of the links that this opens.

Most of the solver's time is spent here, so the free rule is written out in both loops.
"""

from functools import lru_cache
from typing import NamedTuple

from game.engine.layout import Layout, Pair, tiles_in
from game.engine.solver.budget import Meter
from game.engine.solver.links import Links


class Position(NamedTuple):
    present: int
    blocked: int
    free: list[int]
    touched: int
    """Links with at least one end free or gone."""
    opened: int
    """Links with both ends free or gone."""


class Remover:
    def __init__(self, layout: Layout, links: Links, meter: Meter) -> None:
        self._layout = layout
        self._neighbours = _neighbours(layout)
        self._links = links
        self._meter = meter

    def start(self, present: int) -> tuple[Position, list[Pair]]:
        """The position after the moves that need no choice, and those moves."""
        links = self._links
        free = self._layout.free_tiles(present)
        blocked, touched, opened = present, 0, 0
        for tile in free:
            blocked ^= 1 << tile
            opened |= touched & links.at[tile]
            touched |= links.at[tile]
        leaving = [tile for tile in free if not blocked & links.mates[tile]]
        leaving.sort(key=links.group_of.__getitem__)
        return self.play(Position(present, blocked, free, touched, opened), leaving)

    def play(self, position: Position, leaving: list[int]) -> tuple[Position, list[Pair]]:
        """Take these tiles two by two, and then every group whose tiles are all free."""
        present, blocked, free, touched, opened = position
        free, leaving = free.copy(), leaving.copy()
        neighbours, at, mates = self._neighbours, self._links.at, self._links.mates
        looks = 0
        for tile in leaving:
            present ^= 1 << tile
            free.remove(tile)
            looks += len(neighbours[tile])
            for other, bit, above, left, right in neighbours[tile]:
                if blocked & bit and not (present & above or (present & left and present & right)):
                    blocked ^= bit
                    opened |= touched & at[other]
                    touched |= at[other]
                    free.append(other)
                    if not blocked & mates[other]:
                        group = tiles_in(present & mates[other])
                        leaving += [mate for mate in group if mate not in leaving]
        self._meter.calls += 2
        self._meter.tiles += 2 * len(leaving)
        self._meter.neighbours += looks
        moves = list(zip(leaving[::2], leaving[1::2], strict=True))
        return Position(present, blocked, free, touched, opened), moves

    def play_loosely(self, position: Position, allowed: int, keep: int) -> Position | None:
        """Let each free tile go alone once a partner by an allowed link is free or gone.

        None if that clears the table, or takes one of the tiles to keep.
        """
        present, blocked, free, touched, opened = position
        neighbours, at, mates = self._neighbours, self._links.at, self._links.mates
        usable = opened & allowed
        leaving = [tile for tile in free if at[tile] & usable]
        waiting = present ^ blocked
        for tile in leaving:
            waiting ^= 1 << tile
        looks, link_tests = 0, len(free)
        for tile in leaving:
            if keep >> tile & 1:
                break
            present ^= 1 << tile
            looks += len(neighbours[tile])
            for other, bit, above, left, right in neighbours[tile]:
                if blocked & bit and not (present & above or (present & left and present & right)):
                    blocked ^= bit
                    newly_opened = touched & at[other]
                    touched |= at[other]
                    opened |= newly_opened
                    if not (usable := newly_opened & allowed):
                        waiting |= bit
                        continue
                    leaving.append(other)
                    if waiting_mates := waiting & mates[other]:
                        for mate in tiles_in(waiting_mates):
                            link_tests += 3
                            if at[mate] & usable:
                                waiting ^= 1 << mate
                                leaving.append(mate)
        self._meter.calls += 1
        self._meter.tiles += len(leaving)
        self._meter.neighbours += looks
        self._meter.link_tests += link_tests
        if not present or present != blocked | waiting:
            return None
        return Position(present, blocked, tiles_in(waiting), touched, opened)


@lru_cache(maxsize=16)
def _neighbours(layout: Layout) -> list[list[tuple[int, int, int, int, int]]]:
    """For each tile, those that its going may free, with all that the free rule asks of them."""
    rules = [
        (tile, 1 << tile, layout.above[tile], layout.left[tile], layout.right[tile])
        for tile in range(len(layout))
    ]
    return [[rules[tile] for tile in tiles] for tiles in layout.blocks]

"""Sure runs on blank spaces. Logic deals and shuffles follow from them: this can never change."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from game.engine.clearing import take_off
from game.engine.layout import Layout, Pair, tiles_in
from game.engine.rng import Rng
from game.engine.survey import survey_of

Move = tuple[Pair, int]
"""A pair, and the number of the group of matching tiles that it belongs to."""

_CHOICE = 3
_STEPS_BACK, _MOST_DEAD_ENDS = 3, 12
_SEARCH_POSITIONS = 6000


class State(NamedTuple):
    present: int
    free: list[int]
    """Those longest free come first."""
    groups: list[int]
    shapes: list[int]
    """For each run to come, how many of its tiles lie along a row."""
    moves: list[Move]


class Builder:
    """Draws runs at random, one for each group of these sizes, or one for two groups.

    Most runs are of copies that are free together. In an *opening* one, a copy frees the next
    beside it. In a *weave* two kinds lie as A B A B along a row, and free each other in turn.
    """

    def __init__(self, layout: Layout, present: int, sizes: list[int], rng: Rng) -> None:
        self._survey, self._layout, self._rng = survey_of(layout), layout, rng
        self._present, self._sizes = present, sizes

    def build(self, weaves: int = 0, openings: int = 0) -> list[Move] | None:
        """With about so many of each. None after too many dead ends."""
        groups = list(range(len(self._sizes)))
        self._rng.shuffle(groups)
        shapes = self._shapes(weaves, openings)
        self._rng.shuffle(shapes)
        free = self._layout.free_tiles(self._present)
        self._rng.shuffle(free)
        state = State(self._present, free, groups, shapes, [])
        earlier, dead_ends = [], 0
        while state.present:
            if following := self._after_a_run(state):
                earlier.append(state)
                state = following
            elif earlier and (dead_ends := dead_ends + 1) <= _MOST_DEAD_ENDS:
                back = max(len(earlier) - _STEPS_BACK - dead_ends, 0)
                state, earlier = earlier[back], earlier[:back]
            else:
                return None
        return state.moves

    def _shapes(self, weaves: int, openings: int) -> list[int]:
        shapes = [4] * weaves + [2] * openings
        # Late runs have no rows left to lie in.
        return shapes + [0] * (len(self._sizes) * 2 // 3 - weaves - len(shapes))

    def _after_a_run(self, state: State) -> State | None:
        present, free, groups, shapes, _moves = state
        height = self._survey.height
        # A stack gives up one tile a run, so near the end a tall one cannot wait.
        urgent = [tile for tile in free if 2 * height[tile] > len(groups) > 1 < height[tile]]
        length = shapes[0] if shapes else 0
        fours = [group for group in groups if self._sizes[group] == 4][: length // 2]
        run = None
        if length and len(fours) == length // 2:
            run = self._along_a_row(present, free, urgent, fours)
        if run or not length:
            shapes = shapes[1:]
        run = run or self._free_together(present, free, urgent, groups[0])
        return self._after(state._replace(shapes=shapes), run) if run else None

    def _after(self, state: State, run: list[Move]) -> State:
        present, free, groups, shapes, moves = state
        free = free.copy()
        for pair, _group in run:
            free.remove(pair[0])
            free.remove(pair[1])
            present = take_off(self._layout, present, pair, free)
        used = {group for _pair, group in run}
        groups = [each for each in groups if each not in used]
        return State(present, free, groups, shapes, moves + run)

    def _along_a_row(
        self, present: int, free: list[int], urgent: list[int], groups: list[int]
    ) -> list[Move] | None:
        length, ends = 2 * len(groups), free.copy()
        while ends:
            row = self._row_from(self._rng.take(ends), present, length)
            pool = [tile for tile in free if tile not in row]
            if len(row) < length or len(pool) < length or row[1] in free:
                continue
            moves = []
            for place, group in enumerate(groups):
                prey = row[place :: len(groups)]
                baits = self._draw(pool, prey, 4, urgent)[2:]
                moves.append([(pair, group) for pair in zip(prey, baits, strict=True)])
            return [move for both in zip(*moves, strict=True) for move in both]
        return None

    def _row_from(self, end: int, present: int, length: int) -> list[int]:
        """Uncovered tiles, each of which is free once the one before has gone."""
        layout, row = self._layout, [end]
        while len(row) < length:
            beside = layout.left[row[-1]] | layout.right[row[-1]]
            following = self._free_after(row, present, beside)
            if not following:
                break
            row.append(following[0])
        return row

    def _free_together(
        self, present: int, free: list[int], urgent: list[int], group: int
    ) -> list[Move] | None:
        """Where too few are free, the first pairs free the rest."""
        tiles: list[int] = []
        pool, size = free.copy(), self._sizes[group]
        while len(tiles) < size:
            count = min(size, len(tiles) + len(pool) // 2 * 2)
            if count == len(tiles):
                return None
            tiles = self._draw(pool, tiles, count, urgent)
            if len(tiles) < size:
                pool = self._free_after(tiles, present, present)
        return [(pair, group) for pair in zip(tiles[::2], tiles[1::2], strict=True)]

    def _free_after(self, taken: list[int], present: int, among: int) -> list[int]:
        """Those that the run may take next: free by then, and uncovered when it began."""
        layout, rest = self._layout, present - sum(1 << tile for tile in taken)
        free = [tile for tile in tiles_in(among & rest) if layout.is_free(tile, rest)]
        return [tile for tile in free if not present & layout.above[tile]]

    def _draw(self, pool: list[int], copies: list[int], count: int, urgent: list[int]) -> list[int]:
        """Adds to the copies from the pool, apart from each other if it can.

        It favours those longest free, so that a player has several runs to choose from.
        """
        copies = copies.copy()
        while len(copies) < count:
            near = sum(1 << copy for copy in copies)
            apart = [tile for tile in pool if not self._survey.touching[tile] & near] or pool
            choice = [tile for tile in apart if tile in urgent] or apart[:_CHOICE]
            copies.append(self._rng.take(choice))
            pool.remove(copies[-1])
        return copies


def search(layout: Layout, start: int, sizes: list[int]) -> list[Move] | None:
    """Tallest stacks first. Exact, unless it meets _SEARCH_POSITIONS positions.

    Runs of one kind are enough: on blank spaces, the pairs of a deeper run can be regrouped.
    """
    height = survey_of(layout).height
    positions = 0
    seen: set[tuple[int, int, int, tuple[int, ...]]] = set()

    def runs(present: int, groups: list[int]) -> list[Move] | None:
        tiles = [tile for tile in tiles_in(present) if not present & layout.above[tile]]
        if not tiles:
            return []
        if max(height[tile] for tile in tiles) > len(groups):
            return None
        for group in {sizes[group]: group for group in groups}.values():
            others = [other for other in groups if other != group]
            uncovered = sum(1 << tile for tile in tiles)
            if moves := pairs(present, uncovered, sizes[group], group, others):
                return moves
        return None

    def pairs(
        present: int, usable: int, left: int, group: int, others: list[int]
    ) -> list[Move] | None:
        if not left:
            return runs(present, others)
        position = present, usable, left, tuple(sorted(sizes[other] for other in others))
        if position in seen or usable.bit_count() < left:
            return None
        seen.add(position)
        for pair in choices(present, usable):
            both = 1 << pair[0] | 1 << pair[1]
            if (rest := pairs(present ^ both, usable ^ both, left - 2, group, others)) is not None:
                return [(pair, group), *rest]
        return None

    def choices(present: int, usable: int) -> Iterator[Pair]:
        nonlocal positions
        free = [tile for tile in tiles_in(usable) if layout.is_free(tile, present)]
        for pair in combinations(sorted(free, key=lambda tile: -height[tile]), 2):
            if (positions := positions + 1) > _SEARCH_POSITIONS:
                return
            yield pair

    return runs(start, list(range(len(sizes))))

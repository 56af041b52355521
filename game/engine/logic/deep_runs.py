"""Sure runs of two or three kinds, on blank spaces. Expert deals follow from them: it is frozen.

A run is drawn as pairs that free one another. The pairs are then shared among its kinds so that
each kind waits on another, and no fewer kinds would do. *Prey* are shut in when the run begins, a
*key* opens one, and the other copies are *baits*.
"""

from itertools import combinations

from game.engine.layout import Layout, Pair, tiles_in
from game.engine.logic.building import Builder, Move, State
from game.engine.rng import Rng

_DEPTHS = (3, 3, 3, 3, 2)
"""What a run aims at. Where that fails, it takes a lesser depth."""
_MORE_PREY = (0, 1, 1, 2)
"""Beyond the one that each kind needs."""
_ORDERS, _SHARINGS, _BAITS = 5, 20, 4
_TOUCHING_ODDS = 10
"""Copies that lie side by side are kept once in so many times, or deals would look clumped."""


class DeepBuilder(Builder):
    def __init__(self, layout: Layout, sizes: list[int], rng: Rng) -> None:
        super().__init__(layout, layout.full, sizes, rng)
        self.work = 0
        """The orders that it has drawn."""
        self._beside = [
            [
                (1 << other, near[other] - (1 << tile), far[other], layout.above[other])
                for far, near in ((layout.left, layout.right), (layout.right, layout.left))
                for other in tiles_in(far[tile])
            ]
            for tile in range(len(layout))
        ]

    def _shapes(self, weaves: int, openings: int) -> list[int]:
        return [4] * weaves

    def _after_a_run(self, state: State) -> State | None:
        rng, fours = self._rng, [group for group in state.groups if self._sizes[group] == 4][:2]
        is_due = state.shapes and len(fours) == 2 and not rng.below(2)
        if is_due and (weave := self._along_a_row(state.present, state.free, [], fours)):
            return self._after(state._replace(shapes=state.shapes[1:]), weave)
        for depth in range(min(_DEPTHS[rng.below(len(_DEPTHS))], len(state.groups)), 1, -1):
            for _ in range(_ORDERS):
                if run := self._deep_run(state, state.groups[:depth]):
                    return self._after(state, run)
        plain = super()._after_a_run(state._replace(shapes=[]))
        return plain and plain._replace(shapes=state.shapes)

    def _deep_run(self, state: State, groups: list[int]) -> list[Move] | None:
        self.work += 1
        owners = [group for group in groups for _ in range(self._sizes[group] // 2)]
        wanted = len(groups) + _MORE_PREY[self._rng.below(len(_MORE_PREY))]
        pairs = self._order(state, len(owners), wanted)
        has_prey = [not (first in state.free and second in state.free) for first, second in pairs]
        if sum(has_prey) < len(groups):
            return None
        for _ in range(_SHARINGS):
            self._rng.shuffle(owners)
            moves = list(zip(pairs, owners, strict=True))
            waiting = {group for group, has in zip(owners, has_prey, strict=True) if has}
            if len(waiting) == len(groups) and self._is_good(state.present, moves):
                return moves
        return None

    def _is_good(self, present: int, moves: list[Move]) -> bool:
        tiles: dict[int, int] = {}
        touches = 0
        for pair, group in moves:
            for tile in pair:
                touches += bool(self._survey.touching[tile] & tiles.get(group, 0))
                tiles[group] = tiles.get(group, 0) | 1 << tile
        if any(self._rng.below(_TOUCHING_ODDS) for _ in range(touches)):
            return False
        fewer = (part for n in range(1, len(tiles)) for part in combinations(tiles.values(), n))
        return not any(self._may_go(present, sum(part)) for part in fewer)

    def _may_go(self, present: int, tiles: int) -> bool:
        """Even one at a time. If not, these kinds are no sure run."""
        while gone := sum(1 << t for t in tiles_in(tiles) if self._layout.is_free(t, present)):
            present, tiles = present - gone, tiles - gone
        return not tiles

    def _order(self, state: State, count: int, wanted: int) -> list[Pair]:
        """Pairs that are legal in turn, with about so many prey. Empty if the tiles run out."""
        rng, start, present = self._rng, state.present, state.present
        free, pairs = state.free.copy(), []
        opened: list[int] = []
        for left in range(count, 0, -1):
            pair = [rng.take(opened)] if rng.below(left) < len(opened) else []
            if (
                wanted > 0
                and not (pair and self._opens(pair[0], present, start))
                and (not opened or rng.below(left) <= wanted)
                and (keys := [tile for tile in free if self._opens(tile, present, start)])
            ):
                # One that has just come free. Then its baits were there to be wasted first.
                pair.append(keys[max(rng.below(len(keys)), rng.below(len(keys)))])
                free.remove(pair[-1])
            while len(pair) < 2:
                if not free + opened:
                    return []
                pair.append(self._bait(free, present, pair) if free else rng.take(opened))
            for tile in pair:
                prey = tiles_in(self._opens(tile, present, start))
                opened += prey
                wanted -= len(prey)
                present ^= 1 << tile
            pairs.append((pair[0], pair[1]))
        return pairs

    def _bait(self, free: list[int], present: int, pair: list[int]) -> int:
        """A high one that opens nothing, so that later runs find rows to lie in."""
        height, touching = self._survey.height, self._survey.touching[pair[0]] if pair else 0

        def worth(tile: int) -> int:
            wasted = self._opens(tile, present, 0).bit_count()
            return height[tile] - 2 * wasted - 4 * (touching >> tile & 1)

        bait = max((free[self._rng.below(len(free))] for _ in range(_BAITS)), key=worth)
        free.remove(bait)
        return bait

    def _opens(self, tile: int, present: int, covers: int) -> int:
        """The neighbours that only it shuts in, but for those under one of the covers."""
        opened = 0
        for other, near, far, above in self._beside[tile]:
            if present & other and present & far and not (present & near or covers & above):
                opened |= other
        return opened

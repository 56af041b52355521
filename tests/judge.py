"""Sure runs and locks, straight from their definitions. It shares no code with the engine.

A table is {(x, y, z): face}.
"""

from functools import cache
from itertools import combinations

from tests.checker import kind


@cache
def _neighbours(spaces):
    """For each space: those above it, to its left and to its right."""
    found = {}
    for x, y, z in spaces:
        near = [(ox, oy, oz) for ox, oy, oz in spaces if abs(oy - y) < 2 and abs(ox - x) <= 2]
        found[x, y, z] = (
            {other for other in near if abs(other[0] - x) < 2 and other[2] > z},
            {other for other in near if other[0] == x - 2 and other[2] == z},
            {other for other in near if other[0] == x + 2 and other[2] == z},
        )
    return found


class Judge:
    def __init__(self, spaces):
        self.near = _neighbours(tuple(spaces))

    def is_covered(self, space, here):
        return not self.near[space][0].isdisjoint(here)

    def is_free(self, space, here):
        above, left, right = self.near[space]
        return above.isdisjoint(here) and (left.isdisjoint(here) or right.isdisjoint(here))

    def depths(self, table, pairs):
        """Cuts a solution into sure runs, and gives the depth of each. Fails if it is no such."""
        table, depths, pairs = dict(table), [], list(pairs)
        while pairs:
            at_start, touched = set(table), set()
            while not touched or touched & set(map(kind, table.values())):
                first, second = pairs.pop(0)
                here = set(table)
                for space in first, second:
                    assert self.is_free(space, here), f"{space} is blocked"
                    assert not self.is_covered(space, at_start), f"{space} was covered"
                touched.add(kind(table[first]))
                assert kind(table.pop(first)) == kind(table.pop(second))
            depths.append(len(touched))
        assert not table
        return depths

    def can_take(self, table, kinds):
        """Whether pairs of these kinds alone can take every copy of them off the table."""
        mine = frozenset(space for space in table if kind(table[space]) in kinds)
        others = set(table) - mine

        @cache
        def clears(left):
            present = others | left
            free = [space for space in left if self.is_free(space, present)]
            pairs = [(a, b) for a, b in combinations(free, 2) if kind(table[a]) == kind(table[b])]
            for pair in pairs:  # With every copy free, no pairing can be better than another.
                if all(s in free for s in left if kind(table[s]) == kind(table[pair[0]])):
                    return clears(left - set(pair))
            return not left or any(clears(left - set(pair)) for pair in pairs)

        return clears(mine)

    def sure_kinds(self, table, depth):
        """Each set of so many kinds that a sure run takes."""
        here = set(table)
        hidden = {kind(face) for space, face in table.items() if self.is_covered(space, here)}
        open_kinds = sorted(set(map(kind, table.values())) - hidden)
        return [kinds for kinds in combinations(open_kinds, depth) if self.can_take(table, kinds)]

    def is_lock(self, table, spaces):
        """Whole kinds, which could not be cleared even with every other tile gone."""
        kinds = {kind(table[space]) for space in spaces}
        assert set(spaces) == {space for space in table if kind(table[space]) in kinds}
        groups = [
            [space for space in spaces if kind(table[space]) == each] for each in sorted(kinds)
        ]
        return not self._can_pair(groups)

    def _can_pair(self, groups):
        """If play with a cheat fails, so does all honest play. Otherwise, settle a kind's pairs."""
        cheats = self._cheats(groups)
        if not cheats:
            return cheats is not None
        choices = [
            [split for split in _splits(groups, four) if self._cheats(split) is not None]
            for four in cheats
        ]
        return any(map(self._can_pair, min(choices, key=len)))

    def _cheats(self, groups):
        """Once two of four are free, the four may go one by one. Gives the fours that went so."""
        here, cheats, before = {space for group in groups for space in group}, [], None
        while len(here) != before:
            before = len(here)
            for group in groups:
                free = [space for space in group if space in here and self.is_free(space, here)]
                is_whole = here.issuperset(group)
                if len(free) >= (2 if is_whole else 1):
                    cheats += [group] * (is_whole and len(free) < len(group))
                    here.difference_update(free)
        return None if here else cheats


def _splits(groups, four):
    first, *others = four
    rest = [group for group in groups if group != four]
    return [[*rest, [first, other], [s for s in others if s != other]] for other in others]

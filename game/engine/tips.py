"""Rules of thumb that a person can follow. Each scores a free pair, and higher is better."""

from game.engine.layout import Pair
from game.engine.sight import Sight

_WEIGHT_OF_A_LAYER = 4


def long_rows_first(sight: Sight, pair: Pair) -> int:
    return sum(sight.row_of(tile).bit_count() for tile in pair)


def top_down(sight: Sight, pair: Pair) -> int:
    return sum(sight.layout.spaces[tile][2] for tile in pair)


def heaviest_first(sight: Sight, pair: Pair) -> int:
    """Rows and stacks at once. Either tip alone leaves the other kind of knot for the end."""
    return long_rows_first(sight, pair) + _WEIGHT_OF_A_LAYER * top_down(sight, pair)


def frees_most(sight: Sight, pair: Pair) -> int:
    return len(sight.freed_by(*pair))


def opens_a_match(sight: Sight, pair: Pair) -> int:
    waiting = {sight.kind_of[tile] for tile in sight.free if tile not in pair}
    return sum(sight.kind_of.get(tile) in waiting for tile in sight.freed_by(*pair))


def safe_first(sight: Sight, pair: Pair) -> int:
    """With every copy free or gone, no choice of partners can be wrong."""
    return len(_free_others(sight, pair)) == sight.others_left(pair)


def last_two_first(sight: Sight, pair: Pair) -> int:
    return not sight.others_left(pair)


def take_all_four(sight: Sight, pair: Pair) -> int:
    if sight.others_left(pair):
        return safe_first(sight, pair)
    return 2 * (sight.kind_of[pair[0]] == sight.last_kind)


def leave_the_idle_third(sight: Sight, pair: Pair) -> int:
    spare = _free_others(sight, pair)
    if len(spare) != 1:
        return 0
    return -any(_tiles_blocked(sight, tile) < _tiles_blocked(sight, spare[0]) for tile in pair)


def lift_off_its_copy(sight: Sight, pair: Pair) -> int:
    above = sight.layout.above
    others = sight.others(pair)
    lifted = any(above[lower] >> upper & 1 for lower in others for upper in pair)
    return lifted - _stacked(sight, others)


def keep_last_two_apart(sight: Sight, pair: Pair) -> int:
    others = sight.others(pair)
    if not len(others) == sight.others_left(pair) == 2 or safe_first(sight, pair):
        return 0
    return -(sight.row_of(others[0]) >> others[1] & 1 or _stacked(sight, others))


OUR_TIPS = (safe_first, keep_last_two_apart, heaviest_first)


def _free_others(sight: Sight, pair: Pair) -> list[int]:
    return [tile for tile in sight.others(pair) if tile in sight.free]


def _tiles_blocked(sight: Sight, tile: int) -> int:
    return sum(sight.present >> other & 1 for other in sight.layout.blocks[tile])


def _stacked(sight: Sight, tiles: list[int]) -> bool:
    return any(sight.layout.above[lower] >> upper & 1 for lower in tiles for upper in tiles)

"""A deal before it has faces: an order that clears the layout, and which tiles must match."""

from typing import NamedTuple

from game.engine.clearing import take_off
from game.engine.layout import Pair
from game.engine.rng import Rng
from game.engine.shuffle import Arrangement
from game.engine.survey import Survey
from game.engine.tiles import draw_groups
from game.engine.traps import Trap


class Blueprint(NamedTuple):
    order: list[Pair]
    fours: list[tuple[int, ...]]
    """Each is two pairs of the order. The other pairs are joined by chance."""

    def with_faces(self, rng: Rng) -> Arrangement:
        tiles = [tile for four in self.fours for tile in four]
        grouped = set(tiles)
        loose = [pair for pair in self.order if pair[0] not in grouped]
        rng.shuffle(loose)
        tiles += [tile for pair in loose for tile in pair]
        drawn = [face for group in draw_groups(len(tiles), rng) for face in group]
        faces = bytes(face for _, face in sorted(zip(tiles, drawn, strict=True)))
        return Arrangement(faces, tuple(self.order))


def draw_blueprint(
    survey: Survey, traps: list[Trap], safe_percent: int, rng: Rng
) -> Blueprint | None:
    """Take blank tiles off at random, keeping the traps that allow it. None at a dead end.

    safe_percent of the draws take four tiles that are free together, which no pairing can spoil.
    """
    layout, height = survey.layout, survey.height
    tallest = max(height)
    blueprint = Blueprint([], [])
    present = layout.full
    free = layout.free_tiles(present)
    trap_at = {tile: trap for trap in traps for tile in trap.prey + trap.bait}

    def way_out_of_a_trap() -> Pair | None:
        for tile in free:
            if (trap := trap_at.get(tile)) and tile in trap.prey:
                for bait in trap.bait:
                    if bait in free:
                        return tile, bait
        return None

    def give_up(trap: Trap) -> None:
        for tile in trap.prey + trap.bait:
            del trap_at[tile]

    while present:
        if len(free) < 2:
            return None
        # A stack gives up one tile a move, so near the end a tall one cannot wait.
        moves_left = present.bit_count() // 2
        urgent = [t for t in free if height[t] >= moves_left] if moves_left <= tallest else []
        blanks = [tile for tile in free if tile not in trap_at]
        way_out = way_out_of_a_trap() if trap_at else None
        if way_out and all(tile in way_out for tile in urgent):
            tiles = list(way_out)
            trap = trap_at[tiles[0]]
            if not all(present >> tile & 1 for tile in trap.prey):
                blueprint.fours.append(trap.prey + trap.bait)
        elif len(blanks) < 2 or any(tile in trap_at for tile in urgent):
            held = [t for t in urgent if t in trap_at] or [t for t in free if t in trap_at]
            give_up(trap_at[rng.take(held)])
            continue
        elif not urgent and len(blanks) >= 4 and rng.below(100) < safe_percent:
            # A four takes two moves, so a stack needs its place in one twice as soon.
            tall = [tile for tile in blanks if 2 * height[tile] >= moves_left > 2][:4]
            tiles = survey.draw_apart(blanks, tall, 4, rng)
            blueprint.fours.append(tuple(tiles))
        else:
            tiles = survey.draw_apart(blanks, urgent[:2], 2, rng)

        for pair in zip(tiles[::2], tiles[1::2], strict=True):
            free.remove(pair[0])
            free.remove(pair[1])
            present = take_off(layout, present, pair, free)
            blueprint.order.append(pair)
    return blueprint

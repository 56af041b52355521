"""The largest things that cookies have to hold."""

import random
from datetime import timedelta

from game.catalogue import layout_numbers
from game.catalogue.codes import Drawing
from game.catalogue.daily import FIRST_DAY
from game.engine.deal import MAX_NUMBER, Difficulty
from game.engine.memory import Score, Size
from game.progress.records import Best, Count, Records, Tally
from game.solitaire.saved import Assistance, Screen
from tests.benchmarks.dealer import block
from tests.web.player import dealt

OUR_LAYOUTS = 130


def longest_game(entry, pairs_undone=0, number=MAX_NUMBER):
    """Shuffles before every pair, with a whole plan kept as well."""
    rng = random.Random(number)
    saved = dealt(entry, Difficulty.HARD, number)
    game, plan = saved.game, saved.game.last_arrangement().solution
    while game.board.tiles_left > 2:
        for _ in range(rng.randint(1, 7)):
            game = game.shuffle()
        game = game.match(*game.last_arrangement().solution[0])
    while game.board.tiles_left < 2 + 2 * pairs_undone:
        game = game.undo()
    return saved._replace(
        game=game,
        clock=saved.clock.advanced(1_798_000_000_000 + number, rng.randrange(10**9)),
        assistance=Assistance(9999, True, True, 999),
        screen=Screen(plan=plan),
    )


def veteran_records(ours, added=0, *, levels=1000, days=3653):
    """So many best times, with results that follow no pattern. One day in twenty was missed."""
    rng = random.Random(1)
    keys = [(number, each) for number in range(2 * OUR_LAYOUTS) for each in Difficulty]
    keys = rng.sample(keys, ours) + [
        (layout_numbers.of_slug(f"a-{rng.getrandbits(24):06x}"), rng.choice(list(Difficulty)))
        for _ in range(added)
    ]
    bests, counts = {}, {}
    for key in keys:
        time, won = rng.randint(60, 1800), 1 + int(rng.expovariate(len(keys) / (levels + days)))
        bests[key] = Best(time, rng.choice([time, None, time + rng.randint(1, 900)]))
        counts[key] = Count(won + int(rng.expovariate(4 / won)), won)
    played, won = map(sum, zip(*counts.values(), strict=True))
    return Records(
        tallies={2**32 - 1: Tally(played, won, won // 9, counts, is_own=True)},
        origin=2**32 - 1,
        streak=min(won, 77),
        longest_streak=min(won, 999),
        bests=bests,
        levels={number + 1: rng.randint(1, 3) for number in range(levels)},
        days={
            FIRST_DAY + timedelta(n): rng.randint(1, 3) for n in range(days) if rng.random() > 0.05
        },
        memory={size: Score(size.pairs + 9, 99) for size in Size},
    )


def largest_drawing():
    """288 tiles strewn over all the room that a layout may take, under the longest name."""
    places = block(40, 40, 16)
    spaces = [places[0], *random.Random(1).sample(places[1:-1], 286), places[-1]]
    return Drawing.of("".join(chr(0x4E00 + 977 * n) for n in range(16)), spaces)

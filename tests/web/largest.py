"""The largest things that cookies have to hold."""

import random
from datetime import date, timedelta

from game.batches import Receipt, Version
from game.catalogue.codes import Drawing
from game.engine.deal import MAX_NUMBER, Difficulty
from game.progress.daily import FIRST_DAY
from game.progress.records import Records, Score
from game.solitaire.sitting import Assistance, Sitting
from tests.benchmarks.dealer import block


def cookie_size(name, value):
    return len(f"{name}={value}; ")


def longest_game(entry, pairs_undone=0, number=MAX_NUMBER):
    """Over 500 shuffles, some before every pair, with a whole plan kept as well."""
    rng = random.Random(number)
    sitting = Sitting.dealt(entry, Difficulty.HARD, number, date(2026, 1, 1))
    game, plan = sitting.game, sitting.game.last_arrangement().solution
    while game.board.tiles_left > 2:
        for _ in range(rng.randint(1, 7)):
            game = game.shuffle()
        game = game.match(*game.last_arrangement().solution[0])
    assert game.shuffles > 500
    while game.board.tiles_left < 2 + 2 * pairs_undone:
        game = game.undo()
    return sitting._replace(
        game=game,
        plan=plan,
        version=Version("0123abcd", 999_999, "0123456789abcdef"),
        receipt=Receipt("fedcba9876543210", 999_999),
        assistance=Assistance(9999, True, True),
    )


def veterans_records(slugs, most_games=60):
    rng = random.Random(1)
    tops = most_games, most_games, 1800, 3600
    scores = {
        (slug, difficulty): Score(*(rng.randint(1, top) for top in tops))
        for slug in slugs
        for difficulty in Difficulty
    }
    days = frozenset(FIRST_DAY + timedelta(n) for n in range(4 * 365) if rng.random() < 0.75)
    return Records(99_999, 88_888, 777, 999, scores, days, origin=2**32 - 1)


def ten_years_on(records):
    """With every level cleared and nearly every day won, and stars that follow no pattern."""
    rng = random.Random(2)
    days = [date(2026, 12, 27) + timedelta(n) for n in range(3653) if rng.random() < 0.75]
    return records._replace(
        days_won=frozenset(days),
        day_stars={day: stars for day in days if (stars := rng.randint(1, 3)) > 1},
        levels={number: rng.randint(1, 3) for number in range(1, 1001)},
        place=1000,
    )


def largest_drawing():
    """288 tiles strewn over all the room that a layout may take, under the longest name."""
    places = block(40, 40, 16)
    spaces = [places[0], *random.Random(1).sample(places[1:-1], 286), places[-1]]
    return Drawing.of("".join(chr(0x4E00 + 977 * n) for n in range(16)), spaces)

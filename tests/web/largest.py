"""The largest things that cookies have to hold."""

import random
from datetime import date

from game.batches import Receipt, Version
from game.engine.deal import MAX_NUMBER, Difficulty
from game.solitaire.sitting import Assistance, Sitting


def cookie_size(name, value):
    return len(f"{name}={value}; ")


def longest_game(entry, pairs_undone=0):
    """Over 500 shuffles, some before every pair, with a whole plan kept as well."""
    rng = random.Random(1)
    sitting = Sitting.dealt(entry, Difficulty.HARD, MAX_NUMBER, date(2026, 1, 1))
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

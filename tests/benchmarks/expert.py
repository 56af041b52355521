"""Measures Expert deals, and seeks the coach's dearest request."""

import random
from contextlib import suppress
from statistics import fmean, median
from time import process_time

from game import catalogue
from game.engine.board import IllegalMoveError
from game.engine.deal import Difficulty
from game.engine.drawings import FOLDER, built_in
from game.engine.layout import Layout
from game.engine.logic.dealer import NoLogicDealError
from game.engine.play import Game
from game.solitaire import actions
from game.solitaire.saved import SavedGame
from tests.benchmarks import dealer
from tests.boards import random_play, table_of, tower_of_288
from tests.checker import kind
from tests.judge import Judge

LARGE_COMPACT = [
    path.stem for path in sorted(FOLDER.glob("compact/*.txt")) if len(built_in(path.stem)) >= 100
]
VERBS = ("hint", "check", "why", "rewind", "back-to-sure", "solution", "go-back")


def shallowest_depths(board):
    """By the independent judge, who always takes a shallowest run. Fails past depth 3."""
    judge, table, depths = Judge(board.layout.spaces), table_of(board), []
    while table:
        kinds = next(found for depth in (1, 2, 3) for found in judge.sure_kinds(table, depth))
        table = {space: face for space, face in table.items() if kind(face) not in kinds}
        depths.append(len(kinds))
    return depths


def weaves(board):
    kinds = {space: kind(face) for space, face in table_of(board).items()}
    rows = ([kinds.get((x + 2 * n, y, z)) for n in range(4)] for x, y, z in kinds)
    return sum(a == c != b == d is not None for a, b, c, d in rows)


def measures(boards):
    depths = list(map(shallowest_depths, boards))
    return {
        "deep": 100 * fmean(1 - each.count(1) / sum(each) for each in depths),
        "threes": fmean(each.count(3) for each in depths),
        "weaves": fmean(map(weaves, boards)),
        "random": fmean(dealer.random_percent(board, 50) for board in boards),
        "look": max(
            dealer.times_chance(boards, way) for way in (dealer.LEFT_RIGHT, dealer.UP_DOWN)
        ),
    }


def deals(slugs, count):
    dealer.table(
        f"{count} Expert deals",
        *("Layout", "Kinds in deep runs", "Runs of 3", "A B A B", "Random wins"),
        *("Neighbours match", "Median ms", "Most ms"),
    )
    for slug in slugs:
        boards, times = dealer.timed_deals(built_in(slug), Difficulty.EXPERT, count)
        shown = "{deep:.0f}% | {threes:.1f} | {weaves:.1f} | {random:.0f}% | {look:.2f}"
        times = f"{median(times):.0f}", f"{times[-1]:.0f}"
        dealer.row(slug, shown.format(**measures(boards)), *times)


def odd_games():
    """From a quarter, half and all of the way through random play."""
    shapes = dealer.ODD_LAYOUTS | {"18 by 8": dealer.block(18, 8, 1)}
    layouts = {name: Layout(spaces) for name, spaces in shapes.items() if len(spaces) > 100}
    layouts |= {"turtle": built_in("turtle"), "288 in three": tower_of_288()}
    for name, layout in layouts.items():
        for difficulty in Difficulty.HARD, Difficulty.LOGIC, Difficulty.EXPERT:
            for number in 3, 4:
                try:
                    game = Game.dealt(layout, difficulty, number)
                except NoLogicDealError:
                    continue
                game = random_play(game, random.Random(number))
                for quarters in 3, 2, 0:
                    back = max(len(game.history) * quarters // 4, game.is_won)
                    yield f"{name}, {difficulty} {number}", game.take_back(back)


def dearest_requests():
    def cost(verb, game):
        start = process_time()
        with suppress(IllegalMoveError):
            actions.VERBS[verb].run(SavedGame(catalogue.find("turtle"), game))
        return process_time() - start

    games = list(odd_games())
    dealer.table(f"The dearest of {len(games)} positions", "Action", "Game", "Tiles left", "CPU, s")
    for verb in VERBS:
        # The machine's speed drifts, so the dearest few are timed again, and the least counts.
        suspects = sorted(games, key=lambda each: cost(verb, each[1]))[-3:]
        timed = [(min(cost(verb, game) for _ in range(3)), name, game) for name, game in suspects]
        seconds, name, game = max(timed, key=lambda each: each[0])
        dealer.row(verb, name, game.board.tiles_left, f"{seconds:.2f}")


def main():
    deals(dealer.TURTLES, 500)
    deals(LARGE_COMPACT, 20)
    dearest_requests()

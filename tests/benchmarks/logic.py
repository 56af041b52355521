"""Measures Logic deals and the coach's reasons: `python -m tests.benchmarks.logic`."""

import random
from collections import Counter
from itertools import islice
from statistics import fmean, median

from game.engine import story
from game.engine.deal import Difficulty
from game.engine.drawings import FOLDER, built_in
from game.engine.logic.runs import is_all_free, sure_runs
from game.engine.solver import Budget
from tests.benchmarks.dealer import (
    LEFT_RIGHT,
    OTHER_LAYOUTS,
    TURTLES,
    UP_DOWN,
    p99,
    random_percent,
    row,
    table,
    timed,
    timed_deals,
    times_chance,
)
from tests.boards import stuck_games

ALL_OTHERS = OTHER_LAYOUTS + sorted(
    path.stem for path in FOLDER.glob("*/*.txt") if path.parent.name != "classic"
)


def after(board, run):
    for pair in run.pairs:
        board = board.remove(*pair)
    return board


def fours_alone_win(board):
    while runs := [run for run in sure_runs(board) if is_all_free(board, run)]:
        board = after(board, runs[0])
    return not board.present


def steps(board):
    """The runs on offer at each step, for a player who picks among the simplest at random."""
    rng = random.Random(board.faces)
    while runs := sure_runs(board):
        yield runs
        board = after(board, rng.choice(runs))


def measures(boards):
    offers = [runs for board in boards for runs in steps(board)]
    return {
        "random": fmean(random_percent(board, 100) for board in boards),
        "fours": 100 * fmean(map(fours_alone_win, boards)),
        "offers": fmean(map(len, offers)),
        "deep": 100 * fmean(runs[0].depth > 1 for runs in offers),
    }


def deals(slugs, count):
    table(
        f"{count} Logic deals",
        *("Layout", "Random wins", "Fours alone win", "Runs on offer", "Steps of depth 2"),
        *("Left-right", "Up-down", "Median ms", "p99 ms"),
    )
    for slug in slugs:
        boards, times = timed_deals(built_in(slug), Difficulty.LOGIC, count)
        shown = "{random:.1f}% | {fours:.1f}% | {offers:.1f} | {deep:.0f}%".format(
            **measures(boards)
        )
        ratios = (f"{times_chance(boards, way):.2f}" for way in (LEFT_RIGHT, UP_DOWN))
        row(slug, shown, *ratios, f"{median(times):.0f}", f"{p99(times):.0f}")


def stories(count):
    table(
        f"Why? on {count} stuck games",
        *("Deal", "Pair found", "Lock of 1 to 3 kinds", "All in sight", "Median ms", "Most ms"),
    )
    for slug in TURTLES:
        for difficulty in (Difficulty.NORMAL, Difficulty.HARD):
            games = list(islice(stuck_games(slug, difficulty), 0, 5 * count, 5))
            told, times = timed(
                lambda n, games=games: story.story_of(games[n - 1], Budget()), count
            )
            row(
                f"{slug}, {difficulty}",
                sum(bool(each.losing_pair) for each in told),
                sum(1 <= each.lock.kinds.bit_count() <= 3 for each in told),
                Counter(each.lock.sighting.name for each in told)["SEEN"],
                f"{median(times):.0f}",
                f"{times[-1]:.0f}",
            )


if __name__ == "__main__":
    deals(TURTLES, 500)
    deals(ALL_OTHERS, 20)
    stories(100)

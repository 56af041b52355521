"""How fast the solver answers, and how often: python -m tests.benchmarks.solver [--quick]"""

import argparse
import time
from random import Random
from statistics import median
from typing import NamedTuple

from game.engine.board import Board
from game.engine.deal import GRADED, Difficulty, deal
from game.engine.drawings import built_in
from game.engine.layout import Layout
from game.engine.solver import BUDGET, Verdict, solve

GAMES_PER_DEAL = 4


def pyramid():
    """288 tiles on five levels."""
    levels = [(14, 9, 0, 0), (12, 7, 2, 2), (10, 5, 4, 4), (8, 3, 6, 6), (4, 1, 10, 8)]
    return Layout(
        (left + 2 * column, top + 2 * row, z)
        for z, (columns, rows, left, top) in enumerate(levels)
        for column in range(columns)
        for row in range(rows)
    )


LAYOUTS = {
    "Wide turtle": built_in("turtle"),
    "Upright turtle": built_in("turtle-upright"),
    "Pyramid of 288": pyramid(),
}

# 288 tiles each, of which very few are free at a time.
TOWERS = Layout((4 * (n % 6), 4 * (n // 6), z) for n in range(18) for z in range(16))
ROWS = Layout((2 * x, 2 * y, 0) for x in range(36) for y in range(8))
WALL = Layout((2 * x, 0, z) for x in range(18) for z in range(16))
STAGGERED = Layout(
    (2 * (n % 6) + z % 2, 2 * (n // 6) + z % 2, z) for n in range(18) for z in range(16)
)


class Timing(NamedTuple):
    verdict: Verdict
    milliseconds: float


def timed(board):
    start = time.process_time()
    solution = solve(board)
    milliseconds = 1000 * (time.process_time() - start)
    for pair in solution.moves:
        board = board.remove(*pair)
    assert solution.verdict != Verdict.WINNABLE or not board.present
    return Timing(solution.verdict, milliseconds)


def dealt(layout, difficulty, count):
    return [Board(layout, deal(layout, difficulty, n).faces, layout.full) for n in range(count)]


def from_play(deals):
    """One position, drawn evenly, from each of a few random games of each deal."""
    rng = Random(0)
    positions = []
    for board in deals * GAMES_PER_DEAL:
        line = [board]
        while pairs := line[-1].free_pairs():
            line.append(line[-1].remove(*rng.choice(pairs)))
        # The last is won or stuck, which needs no solver.
        positions.append(rng.choice(line[:-1]))
    return positions


def scattered(layout, count, kinds=36):
    """Uniformly random deals."""
    rng = Random(0)
    # Faces 34 to 37 are all flowers, so the last kind is the first season.
    face_of_kind = [*range(35), 38]
    faces = [face_of_kind[tile // 2 % kinds] for tile in range(len(layout))]
    return [Board(layout, bytes(rng.sample(faces, len(faces))), layout.full) for _ in range(count)]


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(title, *columns):
    print(f"\n### {title}\n")
    print_row(*columns)
    print("|" + "---|" * len(columns))


def print_speeds(title, cases):
    print_head(title, "Case", "Positions", "Median", "p99", "Unwinnable", "Unknown", "Decided")
    for name, boards in cases:
        timings = [timed(board) for board in boards]
        times = sorted(timing.milliseconds for timing in timings)
        verdicts = [timing.verdict for timing in timings]
        count, unknown = len(boards), verdicts.count(Verdict.UNKNOWN)
        print_row(
            name,
            f"{count:,}",
            f"{median(times):.2f} ms",
            f"{times[count * 99 // 100]:.1f} ms",
            f"{verdicts.count(Verdict.UNWINNABLE) / count:.1%}",
            unknown,
            f"{1 - unknown / count:.1%}",
        )


def print_spent_budgets(count):
    def hard_play(layout):
        return from_play(dealt(layout, Difficulty.HARD, count // GAMES_PER_DEAL))

    cases = {
        "18 towers of 16, from hard play": hard_play(TOWERS),
        "8 rows of 36, from hard play": hard_play(ROWS),
        "16 staggered levels, 8 kinds at random": scattered(STAGGERED, count, kinds=8),
        "A wall 16 high, 3 kinds at random": scattered(WALL, count, kinds=3),
        "A wall 16 high, 2 kinds at random": scattered(WALL, count, kinds=2),
    }
    title = f"Spending all {BUDGET:,} units"
    print_head(title, "Case", "Positions", "Unknown", "Their median", "Slowest of all")
    for name, boards in cases.items():
        timings = [timed(board) for board in boards]
        spent = [timing.milliseconds for timing in timings if timing.verdict == Verdict.UNKNOWN]
        slowest = max(timing.milliseconds for timing in timings)
        typical = f"{median(spent):.0f} ms" if spent else "–"
        print_row(name, len(boards), len(spent), typical, f"{slowest:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a tenth of the positions")
    count = 100 if parser.parse_args().quick else 1000

    deals = {
        f"{name}, {difficulty}": dealt(layout, difficulty, count // GAMES_PER_DEAL)
        for name, layout in LAYOUTS.items()
        for difficulty in GRADED
    }
    print_speeds("From random play", ((name, from_play(boards)) for name, boards in deals.items()))
    print_speeds("Before the first move", deals.items())
    random_deals = [(name, scattered(layout, count)) for name, layout in LAYOUTS.items()]
    # A thousand deals fix the unwinnable share only to about one point either way.
    random_deals.append(("Wide turtle, more deals", scattered(LAYOUTS["Wide turtle"], 10 * count)))
    print_speeds("Uniformly random deals", random_deals)
    print_spent_budgets(count // 25)


if __name__ == "__main__":
    main()

"""Measures the dealer and prints Markdown tables: `python -m tests.benchmarks.dealer`."""

from argparse import ArgumentParser
from itertools import islice
from math import ceil
from statistics import fmean, median
from time import process_time

from game.engine.board import Board
from game.engine.careful_player import wins_with
from game.engine.deal import GRADED, Difficulty, deal, plain_deal
from game.engine.drawings import FOLDER, TWIN_SUFFIX, built_in
from game.engine.layout import Layout
from game.engine.random_player import random_games
from game.engine.rng import Rng
from game.engine.shuffle import shuffle
from game.engine.survey import survey_of
from game.engine.tiles import KIND
from game.engine.tips import OUR_TIPS

TURTLES = ("turtle", "turtle-upright")
OTHER_LAYOUTS = [
    path.stem + suffix
    for path in sorted(FOLDER.glob("classic/*.txt"))
    if path.stem not in TURTLES
    for suffix in ("", TWIN_SUFFIX)
]
BANDS = {Difficulty.EASY: (60.1, 100), Difficulty.NORMAL: (15, 70), Difficulty.HARD: (0, 7.9)}
LEFT_RIGHT = [(2, dy, 0) for dy in (-1, 0, 1)]
UP_DOWN = [(dx, 2, 0) for dx in (-1, 0, 1)]
STACKED = [(0, 0, 1)]


def block(columns, rows, levels, left=0, top=0, step=2):
    return [
        (left + step * x, top + 2 * y, z)
        for x in range(columns)
        for y in range(rows)
        for z in range(levels)
    ]


ODD_LAYOUTS = {
    "two tiles": block(2, 1, 1),
    "six tiles": block(3, 1, 2),
    "one row of 40": block(40, 1, 1),
    "288 all free": block(18, 16, 1, step=4),
    "288 flat": block(36, 8, 1),
    "286 in two levels": block(13, 11, 2),
    "288 in 16 levels": block(6, 3, 16),
    "288 laid like bricks": [(x + z % 2, y + z % 2, z) for x, y, z in block(6, 3, 16)],
    "two towers": block(2, 1, 16),
    "tower and 16 singles": block(1, 1, 16) + block(16, 1, 1, left=4, step=4),
    "tower and 272 singles": block(1, 1, 16) + block(17, 16, 1, left=4, step=4),
    "floating tiles": [(x + z, y, 3 * z) for x, y, z in block(6, 3, 3)],
    "row pinned by towers": [*block(2, 1, 16, step=78), *block(38, 1, 1, left=2)],
    "snake of 60": [(x, x // 2 % 2, 0) for x in range(0, 80, 2)] + block(20, 1, 1, top=6),
}


def dealt(layout, difficulty, number):
    return Board(layout, deal(layout, difficulty, number).faces, layout.full)


def random_percent(board, games):
    """Seeded apart from the games that the dealer graded with."""
    return 100 * fmean(islice(random_games(board, Rng("measure", board.faces.hex())), games))


def careful_percent(boards):
    return 100 * fmean(wins_with(b, OUR_TIPS, Rng("measure", b.faces.hex())) for b in boards)


def times_chance(boards, offsets):
    """How often tiles this far apart match, against the same faces laid at random."""
    tile_at = {space: tile for tile, space in enumerate(boards[0].layout.spaces)}
    neighbours = [
        (tile, tile_at[beside])
        for (x, y, z), tile in tile_at.items()
        for dx, dy, dz in offsets
        if (beside := (x + dx, y + dy, z + dz)) in tile_at
    ]
    seen = expected = 0
    for board in boards:
        kinds = [KIND[face] for face in board.faces]
        seen += sum(kinds[first] == kinds[second] for first, second in neighbours)
        chance = fmean(kinds.count(kind) - 1 for kind in kinds) / (len(kinds) - 1)
        expected += chance * len(neighbours)
    return seen / expected if expected else 0


def timed(make, count):
    """What make(1), make(2) and so on return, and their sorted milliseconds of CPU."""
    results, times = [], []
    for number in range(1, count + 1):
        start = process_time()
        results.append(make(number))
        times.append(1000 * (process_time() - start))
    return results, sorted(times)


def timed_deals(layout, difficulty, count):
    survey_of.cache_clear()  # The first deal of a layout pays for its survey.
    return timed(lambda number: dealt(layout, difficulty, number), count)


def p99(times):
    return times[ceil(0.99 * len(times)) - 1]


def table(title, *headings):
    print(f"\n### {title}\n")
    row(*headings)
    print("|---" * len(headings) + "|")


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def turtles(deals, graded, games):
    table(
        f"The turtles: {deals} deals, the first {graded} with {games} random games each",
        *("Layout", "Difficulty", "Random wins", "Deals in band", "Tips win"),
        *("Left-right", "Up-down", "Stacked", "Median ms", "p99 ms"),
    )
    for slug in TURTLES:
        for difficulty, (low, high) in BANDS.items():
            boards, times = timed_deals(built_in(slug), difficulty, deals)
            rates = [random_percent(board, games) for board in boards[:graded]]
            row(
                slug,
                difficulty,
                f"{fmean(rates):.1f}%",
                f"{fmean(low <= rate <= high for rate in rates):.1%}",
                f"{careful_percent(boards):.1f}%",
                *(f"{times_chance(boards, way):.2f}" for way in (LEFT_RIGHT, UP_DOWN, STACKED)),
                f"{median(times):.0f}",
                f"{p99(times):.0f}",
            )


def layouts(title, by_name, deals, games):
    table(
        f"{title}: {deals} deals at each difficulty, {games} random games each",
        *("Layout", "Tiles", "Easy", "Normal", "Hard", "Tips win hard"),
        *("Side by side", "Median ms", "Slowest ms"),
    )
    for name, layout in by_name.items():
        boards, times = zip(*(timed_deals(layout, each, deals) for each in GRADED), strict=True)
        beside = max(times_chance(some, way) for some in boards for way in (LEFT_RIGHT, UP_DOWN))
        row(
            name,
            len(layout),
            *(f"{fmean(random_percent(board, games) for board in some):.0f}%" for some in boards),
            f"{careful_percent(boards[-1]):.0f}%",
            f"{beside:.2f}",
            f"{max(map(median, times)):.0f}",
            f"{max(map(max, times)):.0f}",
        )


def plain(count):
    table(f"Ungraded: the median of {count}", "Layout", "Plain deal ms", "Shuffle ms")
    for slug in TURTLES:
        board = dealt(built_in(slug), Difficulty.NORMAL, 1)
        _, deals = timed(lambda seed, board=board: plain_deal(board.layout, Rng(seed)), count)
        _, shuffles = timed(lambda seed, board=board: shuffle(board, Rng(seed)), count)
        row(slug, f"{median(deals):.2f}", f"{median(shuffles):.2f}")


def main():
    parser = ArgumentParser(description="Measure the dealer.")
    parser.add_argument("--quick", action="store_true", help="small samples, for a first look")
    parser.add_argument("--only", choices=["turtles", "layouts", "odd"], help="one part")
    options = parser.parse_args()
    quick = options.quick
    if options.only in (None, "turtles"):
        turtles(*((40, 20, 100) if quick else (1000, 200, 200)))
        plain(100 if quick else 1000)
    if options.only in (None, "layouts"):
        by_name = {slug: built_in(slug) for slug in OTHER_LAYOUTS}
        layouts("Built-in layouts", by_name, *((4, 50) if quick else (30, 50)))
    if options.only in (None, "odd"):
        by_name = {name: Layout(spaces) for name, spaces in ODD_LAYOUTS.items()}
        layouts("Odd layouts", by_name, *((2, 50) if quick else (10, 50)))


if __name__ == "__main__":
    main()

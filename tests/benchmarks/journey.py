"""The journey's climb, by simulated players."""

from collections import Counter
from itertools import pairwise
from statistics import fmean

from game.catalogue import levels
from game.engine.deal import Difficulty
from tests.benchmarks.dealer import careful_percent, dealt, random_percent, row, table

STRETCHES = [1, 11, 51, 151, 351, 601, levels.COUNT + 1]


def main():
    table(
        "The journey",
        *("Levels", "Mean tiles", "Easy, Normal, Logic, Expert"),
        *("Random wins", "Tips win", "Random wins a rest"),
    )
    order = Difficulty.EASY, Difficulty.NORMAL, Difficulty.LOGIC, Difficulty.EXPERT
    for first, end in pairwise(STRETCHES):
        stretch = [levels.level(number) for number in range(first, end)]
        boards = [dealt(each.entry.layout, each.difficulty, each.deal_number) for each in stretch]
        wins = [random_percent(board, 50) for board in boards]
        counts = Counter(level.difficulty for level in stretch)
        row(
            f"{first}–{end - 1}",
            f"{fmean(board.tiles_left for board in boards):.0f}",
            ", ".join(str(counts[each]) for each in order),
            f"{fmean(wins):.0f}%",
            f"{careful_percent(boards):.0f}%",
            f"{fmean(wins[::5]):.0f}%",
        )

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from game.engine.board import Board
from game.engine.layout import Layout
from game.engine.solver import Verdict, solve
from tests import checker
from tests.boards import assert_clears, table_of


def brute_force(board):
    """Try every order of moves, by the checker's rules."""
    table = table_of(board)
    kinds = {space: checker.kind(face) for space, face in table.items()}

    @cache
    def can_win(spaces):
        free = [space for space in spaces if checker.is_free(space, spaces)]
        return not spaces or any(
            can_win(spaces - {first, second})
            for first, second in combinations(free, 2)
            if kinds[first] == kinds[second]
        )

    return can_win(frozenset(table))


def cramped_layout(rng, count):
    """Tiles dropped in a small box, some half a tile out of line and some floating."""
    spaces = []
    columns, rows = rng.choice([(1, 3), (2, 1), (3, 1), (4, 1), (6, 1), (3, 2), (5, 2)])
    while len(spaces) < count:
        x = 2 * rng.randrange(columns) + (rng.random() < 0.15)
        y = 2 * rng.randrange(rows) + (rng.random() < 0.15)
        below = [z for ox, oy, z in spaces if abs(ox - x) < 2 and abs(oy - y) < 2]
        z = max(below, default=-1) + 1 + (rng.random() < 0.05)
        if z > 15:
            return cramped_layout(rng, count)
        spaces.append((x, y, z))
    return Layout(spaces)


def scattered(layout, copies, rng):
    faces = [face for face, count in enumerate(copies) for _ in range(count)]
    rng.shuffle(faces)
    return Board(layout, bytes(faces), layout.full)


@pytest.mark.parametrize(
    "copies",
    [
        (2, 2, 2),
        (4, 4, 4),
        (4, 4, 4, 4, 2),
        (6, 6),
        (6, 6, 4, 2),
        (8, 8),
        (8, 6, 4),
        (10, 4),
        (12,),
    ],
    ids=str,
)
def test_agrees_with_brute_force(copies):
    rng = Random(str(copies))
    verdicts = Counter()
    for _ in range(500):
        board = scattered(cramped_layout(rng, sum(copies)), copies, rng)
        verdict, moves, _ = solve(board)
        assert verdict == (Verdict.WINNABLE if brute_force(board) else Verdict.UNWINNABLE)
        if verdict == Verdict.WINNABLE:
            assert_clears(board, moves)
        else:
            assert moves == ()
        verdicts[verdict] += 1
    assert min(verdicts[Verdict.WINNABLE], verdicts[Verdict.UNWINNABLE]) >= 25

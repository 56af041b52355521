from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from game.engine.board import Board
from game.engine.deal import GRADED, Difficulty, deal
from game.engine.drawings import built_in
from game.engine.layout import Layout
from game.engine.solver import BUDGET, Solution, Verdict, solve
from tests import checker
from tests.boards import assert_clears, board_of, table_of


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


def dealt(layout, difficulty, number):
    faces, solution = deal(layout, difficulty, number)
    return Board(layout, faces, layout.full), solution


def checked_verdict(board):
    verdict, moves, _ = solve(board)
    if verdict == Verdict.WINNABLE:
        assert_clears(board, moves)
    else:
        assert moves == ()
    return verdict


def assert_agrees_with_brute_force(boards):
    verdicts = Counter()
    for board in boards:
        expected = Verdict.WINNABLE if brute_force(board) else Verdict.UNWINNABLE
        assert checked_verdict(board) == expected, table_of(board)
        verdicts[expected] += 1
    assert min(verdicts[Verdict.WINNABLE], verdicts[Verdict.UNWINNABLE]) >= verdicts.total() / 10


@pytest.mark.parametrize(
    "copies",
    [
        (2, 2, 2),
        (4, 4, 4),
        (4, 4, 4, 2),
        (6, 6),
        (6, 6, 4, 2),
        (8, 8),
        (8, 6, 4),
        (10, 4),
        (12,),
    ],
    ids=str,
)
@pytest.mark.slow
def test_small_positions_agree_with_brute_force(copies):
    rng = Random(str(copies))
    assert_agrees_with_brute_force(
        scattered(cramped_layout(rng, sum(copies)), copies, rng) for _ in range(400)
    )


@pytest.mark.parametrize("copies", [(4,) * 7, (6, 6, 6, 6, 4), (8, 8, 8, 4), (12, 10, 6)], ids=str)
@pytest.mark.slow
def test_positions_that_need_many_guesses_agree_with_brute_force(copies):
    rng = Random(str(copies))
    row = [(2 * x, 4, 0) for x in range(8)]
    layouts = [
        Layout(row + [(4 * x, 0, z) for x in range(stacks) for z in range(20 // stacks)])
        for stacks in (2, 4)
    ]
    assert_agrees_with_brute_force(scattered(layout, copies, rng) for layout in layouts * 75)


def test_positions_with_tiles_missing_anywhere_agree_with_brute_force():
    rng = Random(1)

    def with_gaps():
        board = scattered(cramped_layout(rng, 22), (8, 6, 4, 4), rng)
        gone = [tile for tile, face in enumerate(board.faces) if face == 0][:2]
        gone += [tile for tile, face in enumerate(board.faces) if face == 1][-2:]
        return board._replace(present=board.present - sum(1 << tile for tile in gone))

    assert_agrees_with_brute_force(with_gaps() for _ in range(300))


@pytest.mark.parametrize("difficulty", GRADED)
@pytest.mark.parametrize("slug", ["turtle", "turtle-upright"])
@pytest.mark.slow
def test_positions_along_the_dealers_solution_are_winnable(slug, difficulty):
    for number in range(3):
        board, solution = dealt(built_in(slug), difficulty, number)
        for played, pair in enumerate(solution):
            if played % 12 == 0:
                assert checked_verdict(board) == Verdict.WINNABLE
            board = board.remove(*pair)


def test_a_lost_game_stays_lost():
    rng = Random(2)
    for number in range(5):
        board, _ = dealt(built_in("turtle"), Difficulty.HARD, number)
        verdicts = []
        while pairs := board.free_pairs():
            board = board.remove(*rng.choice(pairs))
            verdicts.append(solve(board).verdict)
        assert verdicts == sorted(verdicts, key=[Verdict.WINNABLE, Verdict.UNWINNABLE].index)


@pytest.mark.parametrize("kinds", [1, 2, 3, 24])
def test_288_tiles_of_few_kinds_are_solved(kinds):
    block = Layout((2 * x, 2 * y, z) for x in range(9) for y in range(8) for z in range(4))
    board = scattered(block, [288 // kinds] * kinds, Random(kinds))
    assert checked_verdict(board) == Verdict.WINNABLE


def test_any_flower_matches_any_flower_but_no_season():
    def pair_of(first, second):
        return board_of({(0, 0, 0): first, (4, 0, 0): second})

    assert checked_verdict(pair_of("flower-1", "flower-3")) == Verdict.WINNABLE
    assert checked_verdict(pair_of("flower-1", "season-1")) == Verdict.UNWINNABLE


def test_an_empty_board_is_won():
    board = board_of({(0, 0, 0): "dots-1", (4, 0, 0): "dots-1"}).remove(0, 1)
    assert solve(board, budget=0) == Solution(Verdict.WINNABLE, (), 0)


def test_an_odd_count_of_a_kind_is_unwinnable():
    apart = Layout((4 * x, 0, 0) for x in range(6))
    assert checked_verdict(scattered(apart, (3, 3), Random(0))) == Verdict.UNWINNABLE


def test_a_position_always_gets_the_same_answer():
    boards = [dealt(built_in("turtle"), Difficulty.HARD, number)[0] for number in range(3)]
    assert [solve(board) for board in boards] == [solve(board) for board in boards[::-1]][::-1]


@pytest.mark.parametrize("budget", [-5, 0, 1, 300])
def test_a_tiny_budget_gives_unknown(budget):
    board, _ = dealt(built_in("turtle"), Difficulty.HARD, 1)
    verdict, moves, work = solve(board, budget)
    assert (verdict, moves) == (Verdict.UNKNOWN, ())
    assert budget <= work < BUDGET / 100


def test_a_short_budget_never_changes_a_verdict():
    rng = Random(3)
    for _ in range(200):
        board = scattered(cramped_layout(rng, 24), (8, 8, 4, 4), rng)
        verdict, _, work = solve(board)
        assert solve(board, rng.randint(1, work)).verdict in (verdict, Verdict.UNKNOWN)

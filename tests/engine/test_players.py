from fractions import Fraction
from functools import cache
from itertools import islice
from statistics import fmean

import pytest

from game.engine import tips
from game.engine.board import Board
from game.engine.careful_player import careful_moves, wins_with
from game.engine.deal import plain_deal
from game.engine.drawings import built_in
from game.engine.layout import Layout, tiles_in
from game.engine.random_player import random_games
from game.engine.rng import Rng
from game.engine.sight import Sight
from rules_pages.simulation import STRATEGIES
from tests.benchmarks.dealer import TURTLES, block
from tests.boards import board_of


def plain_board(layout, seed):
    return Board(layout, plain_deal(layout, Rng(seed)).faces, layout.full)


def drawn(*levels):
    """Rows apart by slashes, level by level. A digit is that many dots and a full stop a gap."""
    return board_of(
        {
            (2 * x, 2 * y, z): f"dots-{rank}"
            for z, level in enumerate(levels)
            for y, row in enumerate(level.split("/"))
            for x, rank in enumerate(row)
            if rank != "."
        }
    )


def first_moves(board, tip):
    return {tuple(sorted(next(careful_moves(board, [tip], Rng(seed))))) for seed in range(60)}


@cache
def exact_chance(board):
    chances = [exact_chance(board.remove(*pair)) for pair in board.free_pairs()]
    return Fraction(sum(chances), len(chances)) if chances else Fraction(not board.present)


@pytest.mark.slow
def test_random_players_win_as_often_as_uniform_choice_predicts():
    boards = [plain_board(Layout(block(4, 2, 2)), seed) for seed in range(12)]
    risky = [board for board in boards if exact_chance(board) < 0.9]
    assert len(risky) >= 3
    for board in risky[:3]:
        expected = pytest.approx(float(exact_chance(board)), abs=0.035)
        rng = Rng("games")
        assert fmean(islice(random_games(board, rng), 2000)) == expected
        assert fmean(wins_with(board, [], rng) for _ in range(2000)) == expected


@pytest.mark.parametrize("slug", TURTLES)
def test_sight_keeps_up_with_the_board(slug):
    board = plain_board(built_in(slug), 1)
    sight = Sight(board)
    for pair in careful_moves(board, tips.OUR_TIPS, Rng(1)):
        board = board.remove(*pair)
        sight.remove(pair)
        seen = sorted(tile for tiles in sight.copies.values() for tile in tiles)
        assert seen == [tile for tile in tiles_in(board.present) if board.in_sight(tile)]
        assert sorted(tuple(sorted(p)) for p in sight.free_pairs()) == sorted(board.free_pairs())


@pytest.mark.parametrize("slug", TURTLES)
@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.slow
def test_choices_do_not_depend_on_hidden_faces(name, slug):
    start = plain_board(built_in(slug), name)
    followed = STRATEGIES[name].tips
    moves = list(careful_moves(start, followed, Rng(1)))
    board = start
    for played, pair in enumerate(moves):
        if played % 6 == 0:
            hidden = [tile for tile in tiles_in(board.present) if not board.in_sight(tile)]
            sources = hidden.copy()
            Rng(played).shuffle(sources)
            faces = bytearray(start.faces)
            for tile, source in zip(hidden, sources, strict=True):
                faces[tile] = start.faces[source]
            again = careful_moves(start._replace(faces=bytes(faces)), followed, Rng(1))
            assert list(islice(again, played + 1)) == moves[: played + 1]
        board = board.remove(*pair)


@pytest.mark.parametrize(
    ("tip", "levels", "chosen"),
    [
        (tips.long_rows_first, ["1221/3.3."], {(0, 3)}),
        (tips.top_down, ["1.1/2.2", "3.3"], {(4, 5)}),
        (tips.heaviest_first, ["12.1/2.44", "3..3"], {(6, 7)}),
        (tips.frees_most, ["1221/3.3."], {(0, 3)}),
        (tips.opens_a_match, ["1241/2.33/4..."], {(0, 3)}),
        (tips.last_two_first, ["1.1/2.2/2.2"], {(0, 1)}),
        (tips.safe_first, ["1.1/2.2/223/3.."], {(0, 1), (6, 7)}),
        (tips.leave_the_idle_third, ["1.1.1", "1...."], {(1, 3), (2, 3)}),
    ],
)
def test_a_tip_picks_the_pair_it_describes(tip, levels, chosen):
    assert first_moves(drawn(*levels), tip) == chosen


def test_four_free_copies_go_one_pair_after_the_other():
    board = drawn("1.1/1.1/2.2")
    for seed in range(10):
        assert list(careful_moves(board, [tips.take_all_four], Rng(seed)))[-1] == (4, 5)


def test_a_tile_is_lifted_off_a_twin_that_shows():
    board = board_of(dict.fromkeys([(0, 0, 0), (4, 0, 0), (8, 0, 0), (1, 0, 1)], "dots-1"))
    assert first_moves(board, tips.lift_off_its_copy) == {(1, 3), (2, 3)}


def test_keeping_the_last_two_apart_escapes_a_row_trap_that_catches_chance():
    board = drawn("1212/1.1./2.2.")
    assert exact_chance(board) < 1
    assert all(wins_with(board, [tips.keep_last_two_apart], Rng(seed)) for seed in range(100))

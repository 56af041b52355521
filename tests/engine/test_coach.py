import itertools

import pytest

from game.engine import coach
from game.engine.deal import Difficulty
from game.engine.drawings import built_in
from game.engine.play import Game
from game.engine.solver import Budget, Solution, Verdict, solve
from tests.boards import assert_clears, board_of, lost_game, stuck_games, tower_of_288


def follow_hints(game):
    plan = ()
    while not game.is_won:
        pair, verdict, plan, _only = coach.hint(game, Budget(), plan)
        assert verdict is Verdict.WINNABLE
        game = game.match(*pair)
    return game


@pytest.fixture
def helpless_solver(monkeypatch):
    monkeypatch.setattr(coach, "solve_within", lambda *_: Solution(Verdict.UNKNOWN, (), 0))


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.slow
def test_following_hints_wins(difficulty):
    for layout in (built_in("turtle"), built_in("turtle-upright"), tower_of_288()):
        for number in range(1, 4):
            assert follow_hints(Game.dealt(layout, difficulty, number)).is_won


@pytest.mark.usefixtures("helpless_solver")
def test_the_dealers_order_proves_a_deal_or_a_shuffle_that_the_solver_cannot():
    game = Game.dealt(built_in("turtle"), Difficulty.HARD, 1)
    assert follow_hints(game).is_won
    assert follow_hints(game.match(*game.board.free_pairs()[0]).shuffle()).is_won


def test_nothing_is_called_safe_without_proof(request):
    game = lost_game()
    false_plan = game.last_arrangement().solution
    request.getfixturevalue("helpless_solver")
    hint = coach.hint(game, Budget(), false_plan)
    assert hint.verdict is Verdict.UNKNOWN
    assert game.board.can_remove(*hint.pair)
    assert coach.turning_point(game, Verdict.UNKNOWN, Budget()).losing_pair is None


def test_asking_again_goes_through_exactly_the_safe_pairs():
    game = lost_game().undo()
    pairs = game.board.free_pairs()
    safe = {pair for pair in pairs if solve(game.board.remove(*pair)).verdict is Verdict.WINNABLE}
    assert 1 < len(safe) < len(pairs)
    hint, shown = coach.hint(game, Budget()), []
    for _ in safe:
        shown.append(tuple(sorted(hint.pair)))
        hint = coach.hint(game, Budget(), hint.plan, hint.pair)
    assert sorted(shown) == sorted(safe)


def test_the_only_safe_pair_is_said_to_be():
    board = board_of(dict.fromkeys([(0, 0, 0), (4, 0, 0)], "dots-1"))
    assert coach.hint(Game(Difficulty.EASY, 1, board), Budget(), shown=(0, 1)).is_only_safe_pair


def test_a_lost_game_still_gets_a_free_pair():
    game = lost_game()
    first = coach.hint(game, Budget())
    assert first.verdict is Verdict.UNWINNABLE
    assert game.board.can_remove(*first.pair)
    assert coach.hint(game, Budget(), shown=first.pair).pair != first.pair


@pytest.mark.slow
def test_the_turning_point_is_the_last_position_that_could_be_won():
    for game in itertools.islice(stuck_games(), 30):
        pairs_ago, _plan, losing_pair = coach.turning_point(game, Verdict.UNWINNABLE, Budget())
        before = game.take_back(pairs_ago)
        assert solve(before.board).verdict is Verdict.WINNABLE
        assert losing_pair == before.undone[-1]
        assert solve(before.redo().board).verdict is Verdict.UNWINNABLE
        line, plan = coach.winning_line(game, Budget())
        assert line == before
        assert_clears(line.board, plan)

"""Why a game was lost."""

from itertools import islice

import pytest

from game.engine import story
from game.engine.deal import Difficulty
from game.engine.logic.locks import Sighting
from game.engine.logic.runs import tiles_of
from game.engine.solver import BUDGET, Budget, Verdict, solve
from game.engine.tiles import KIND_COUNT
from tests.benchmarks.dealer import TURTLES
from tests.boards import stuck_games, table_of
from tests.conftest import thorough
from tests.judge import Judge


def is_lock(board, kinds):
    spaces = [board.layout.spaces[tile] for tile in tiles_of(board, kinds)]
    return Judge(board.layout.spaces).is_lock(table_of(board), spaces)


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", [Difficulty.NORMAL, Difficulty.HARD])
@pytest.mark.parametrize("slug", TURTLES)
@pytest.mark.parametrize("count", [25, thorough(125)])  # That is 500 lost games in all.
def test_each_lock_really_cannot_be_cleared(slug, difficulty, count):
    whole_stories = 0
    for game in islice(stuck_games(slug, difficulty), 0, 4 * count, 4):
        told = story.story_of(game, Budget())
        assert not told.lock.kinds or is_lock(game.board, told.lock.kinds)
        if not (told.losing_pair and told.lock.kinds):
            continue
        whole_stories += 1
        before = game
        while not before.board.holds(told.losing_pair[0]):
            before = before.undo()
        assert solve(before.board.remove(*told.better_pair)).verdict is Verdict.WINNABLE
        lost = before.board.remove(*told.losing_pair)
        lock = tiles_of(lost, told.lock.kinds)
        alone = lost._replace(present=sum(1 << tile for tile in lock))
        assert solve(alone).verdict is Verdict.UNWINNABLE
        assert all(map(before.board.in_sight, lock)) == (told.lock.sighting is Sighting.SEEN)
    assert whole_stories >= count - 5


@pytest.mark.parametrize("budget", [0, 3000, 20_000, BUDGET])
@pytest.mark.slow
def test_a_story_keeps_to_its_budget_and_says_nothing_unproven(budget, monkeypatch):
    spent = []

    def counted(board, allowed):
        solution = solve(board, allowed)
        spent.append(solution.work)
        return solution

    monkeypatch.setattr("game.engine.solver.search.solve", counted)
    for game in islice(stuck_games(), 0, 50, 10):
        spent.clear()
        told = story.story_of(game, Budget(budget))
        assert sum(spent) <= budget + 1000  # A search's last step can go a little over.
        assert bool(told.losing_pair) == bool(told.better_pair)
        assert not told.lock.kinds or is_lock(game.board, told.lock.kinds)
    assert budget or not (told.lock.kinds or told.losing_pair)


def test_the_judge_finds_no_lock_in_a_game_that_can_be_won():
    game = next(stuck_games())
    assert not is_lock(game.restart().board, (1 << KIND_COUNT) - 1)

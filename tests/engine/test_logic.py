"""Logic deals and sure runs, held to a judge that shares no code with them."""

import random
from functools import cache
from hashlib import sha256

import pytest

from game.engine.board import Board
from game.engine.clearing import can_clear
from game.engine.deal import MAX_NUMBER, Difficulty, deal
from game.engine.drawings import built_in
from game.engine.layout import Layout, tiles_in
from game.engine.logic import building
from game.engine.logic.dealer import NoLogicDealError
from game.engine.logic.runs import needs_no_guess, sure_runs, tiles_of
from game.engine.play import Game
from game.engine.solver import Verdict, solve
from game.engine.tiles import FACES
from tests.benchmarks.dealer import LEFT_RIGHT, ODD_LAYOUTS, TURTLES, UP_DOWN, block, times_chance
from tests.benchmarks.logic import ALL_OTHERS, measures
from tests.boards import board_of, random_play, table_of
from tests.checker import kind
from tests.conftest import thorough
from tests.judge import Judge

# Players share deal numbers. If one of these fails, mend the dealer and leave the digest alone.
FROZEN = {
    "turtle": "cfd7eb91678e",
    "turtle-upright": "93ecd089163d",
    "kite": "2b1e371e9368",
    "bronze-drum": "6596dbe98356",
    "286 in two levels": "f50ce9681789",
}
NO_LOGIC = ["six tiles", "two towers", "tower and 16 singles", "row pinned by towers"]


def depths(board, solution):
    spaces = board.layout.spaces
    pairs = [(spaces[first], spaces[second]) for first, second in solution]
    return Judge(spaces).depths(table_of(board), pairs)


def proven(layout, number):
    faces, solution = deal(layout, Difficulty.LOGIC, number)
    board = Board(layout, faces, layout.full)
    found = depths(board, solution)
    assert max(found) <= 2
    assert found.count(1) > len(found) / 2
    return board


def positions(difficulty, count):
    """From all through random games."""
    rng = random.Random(difficulty)
    for number in range(1, count + 1):
        game = Game.dealt(built_in(rng.choice(["turtle", "frog", "cat"])), difficulty, number)
        game = random_play(game, rng)
        yield game.take_back(rng.randint(1, len(game.history)))


@pytest.mark.slow
@pytest.mark.parametrize("slug", TURTLES)
@pytest.mark.parametrize("count", [60, thorough(500)])
def test_deals_of_each_turtle_need_no_guess_and_are_real_fair_puzzles(slug, count):
    boards = [proven(built_in(slug), number) for number in range(1, count + 1)]
    assert len({board.faces for board in boards}) == count
    assert max(times_chance(boards, way) for way in (LEFT_RIGHT, UP_DOWN)) <= 1.25
    measured = measures(boards[:60])
    assert measured["random"] <= 20
    assert measured["fours"] <= 5
    assert measured["offers"] >= 2


@pytest.mark.slow
@pytest.mark.parametrize("slug", ALL_OTHERS)
@pytest.mark.parametrize("count", [2, thorough(20)])
def test_deals_of_every_other_layout_need_no_guess(slug, count):
    assert len({proven(built_in(slug), number).faces for number in range(1, count + 1)}) == count


@pytest.mark.parametrize("name", ODD_LAYOUTS)
@pytest.mark.slow
def test_an_odd_layout_gets_a_proven_deal_or_none(name):
    layout = Layout(ODD_LAYOUTS[name])
    if name in NO_LOGIC:
        with pytest.raises(NoLogicDealError):
            deal(layout, Difficulty.LOGIC, 1)
    else:
        assert needs_no_guess(proven(layout, 1))


def digest(name):
    layout = Layout(ODD_LAYOUTS[name]) if name in ODD_LAYOUTS else built_in(name)
    found = []
    for number in (1, 2026, MAX_NUMBER):
        game = Game.dealt(layout, Difficulty.LOGIC, number)
        found.append(arrangement := game.last_arrangement())
        for pair in arrangement.solution[: len(layout) // 4 + 1]:
            game = game.match(*pair)
        found.append(game.shuffle().last_arrangement())
    return sha256(repr([(faces.hex(), order) for faces, order in found]).encode()).hexdigest()[:12]


@pytest.mark.parametrize("name", FROZEN)
def test_logic_numbers_and_their_shuffles_are_frozen(name):
    assert digest(name) == FROZEN[name]


def allows_sure_runs(layout, present, sizes):
    """By trying everything."""

    @cache
    def clears(present, sizes, usable, left):
        if not left:
            uncovered = frozenset(t for t in tiles_in(present) if not present & layout.above[t])
            return not present or any(
                clears(present, sizes[:n] + sizes[n + 1 :], uncovered, size)
                for n, size in enumerate(sizes)
            )
        free = [tile for tile in usable if layout.is_free(tile, present)]
        pairs = [(first, second) for first in free for second in free if first < second]
        return any(
            clears(present - (1 << a) - (1 << b), sizes, usable - {a, b}, left - 2)
            for a, b in pairs
        )

    return clears(present, tuple(sorted(sizes)), frozenset(), 0)


def test_a_shuffle_keeps_the_promise_wherever_the_spaces_allow_and_can_be_undone():
    rng, outcomes = random.Random(1), []
    for number in range(1, 150):
        heights = {(x, y): rng.randint(1, 4) for x, y, _z in rng.sample(block(4, 2, 1), 4)}
        spaces = [(x, y, z) for (x, y), height in heights.items() for z in range(height)]
        if len(spaces) % 2 or not can_clear(layout := Layout(spaces), layout.full):
            continue
        faces = bytes(tile // 4 for tile in range(len(layout)))
        game = Game(Difficulty.LOGIC, number, Board(layout, faces, layout.full)).shuffle()
        is_allowed = allows_sure_runs(layout, layout.full, map(faces.count, set(faces)))
        assert needs_no_guess(game.board) == is_allowed
        assert solve(game.board).verdict is Verdict.WINNABLE
        assert game.shuffle().undo().board == game.board
        outcomes.append(is_allowed)
    assert min(outcomes.count(True), outcomes.count(False)) >= 5


@pytest.mark.slow
def test_shuffles_in_mid_game_are_made_of_sure_runs():
    for game in positions(Difficulty.LOGIC, 15):
        if game.board.tiles_left > 40:
            shuffled = game.shuffle()
            assert set(depths(shuffled.board, shuffled.last_arrangement().solution)) == {1}


def test_the_search_steps_in_where_chance_finds_nothing(monkeypatch):
    monkeypatch.setattr(building.Builder, "build", lambda *_: None)
    assert needs_no_guess(proven(built_in("turtle"), 1))


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.slow
def test_the_sure_runs_found_are_all_those_of_the_least_depth(difficulty):
    for game in positions(difficulty, 15):
        board, runs = game.board, sure_runs(game.board)
        judge, table = Judge(board.layout.spaces), table_of(board)
        expected = judge.sure_kinds(table, 1) or judge.sure_kinds(table, 2)
        found = [
            tuple(sorted({kind(FACES[board.faces[first]]) for first, _second in run.pairs}))
            for run in runs
            if run.depth <= 2
        ]
        assert sorted(found) == expected
        for run in runs:
            taken = [tile for pair in run.pairs for tile in pair]
            assert sorted(taken) == tiles_of(board, run.kinds)
            assert not any(map(board.is_covered, taken))


def test_a_run_of_three_kinds_is_found():
    row = ["dots-1", "dots-2", "dots-3"] * 2
    tiles = {(2 * x, 0, 0): face for x, face in enumerate(row)}
    tiles |= {(4 * x, 4, 0): face for x, face in enumerate(row)}
    tiles |= {(12, 0, 0): "dots-9", (12, 0, 1): "dots-9"}
    assert [run.depth for run in sure_runs(board_of(tiles))] == [3]


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.slow
def test_sure_runs_stay_when_the_covered_faces_are_permuted(difficulty):
    rng, with_runs = random.Random(1), 0
    for game in positions(difficulty, 15):
        board, faces = game.board, bytearray(game.board.faces)
        covered = [tile for tile in tiles_in(board.present) if board.is_covered(tile)]
        for tile, other in zip(covered, rng.sample(covered, len(covered)), strict=True):
            faces[tile] = board.faces[other]
        assert sure_runs(board._replace(faces=bytes(faces))) == sure_runs(board)
        with_runs += bool(sure_runs(board))
    assert with_runs >= 5

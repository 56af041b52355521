from collections import Counter
from hashlib import sha256
from statistics import fmean

import pytest

from game.engine import deal as dealer
from game.engine.board import Board
from game.engine.clearing import can_clear
from game.engine.deal import GRADED, MAX_NUMBER, Difficulty, deal, plain_deal
from game.engine.drawings import built_in
from game.engine.layout import Layout
from game.engine.rng import Rng
from game.engine.survey import survey_of
from game.engine.tiles import KIND, KIND_COUNT, four_of
from game.engine.traps import lay_traps
from tests.benchmarks.dealer import (
    BANDS,
    LEFT_RIGHT,
    ODD_LAYOUTS,
    OTHER_LAYOUTS,
    TURTLES,
    UP_DOWN,
    careful_percent,
    dealt,
    random_percent,
    times_chance,
)
from tests.boards import assert_clears
from tests.conftest import thorough

FULL_SET = sorted(face for kind in range(KIND_COUNT) for face in four_of(kind))
MEAN_PERCENT = {"easy": (80, 100), "normal": (30, 55), "hard": (0, 3)}

# Players share deal numbers. If one of these fails, mend the dealer and leave the digest alone.
FROZEN = {
    ("turtle", "easy"): "4308374885f3",
    ("turtle", "normal"): "6c649402824a",
    ("turtle", "hard"): "79db8304a8ca",
    ("turtle-upright", "easy"): "08d3d17510d3",
    ("turtle-upright", "normal"): "54e4b7a0febd",
    ("turtle-upright", "hard"): "fe79bafc02ec",
    ("floating tiles", "easy"): "5e8b20e27478",
    ("floating tiles", "normal"): "7052e14a5a5b",
    ("floating tiles", "hard"): "4de56aa31766",
    ("286 in two levels", "hard"): "fc76e3be8af9",
}


def replayed(layout, difficulty, number):
    faces, solution = deal(layout, difficulty, number)
    board = Board(layout, faces, layout.full)
    assert_clears(board, solution)
    return board


def digest(layout, difficulty):
    deals = [deal(layout, difficulty, number) for number in (1, 2026, MAX_NUMBER)]
    return sha256(repr([(faces.hex(), order) for faces, order in deals]).encode()).hexdigest()[:12]


@pytest.mark.parametrize("difficulty", GRADED)
@pytest.mark.parametrize("slug", TURTLES)
@pytest.mark.slow
@pytest.mark.parametrize("count", [40, thorough(334)])
def test_many_deals_of_each_turtle_clear_and_look_random(slug, difficulty, count):
    boards = [replayed(built_in(slug), difficulty, number) for number in range(count)]
    assert all(sorted(board.faces) == FULL_SET for board in boards)
    assert len({board.faces for board in boards}) == len(boards)
    assert times_chance(boards, LEFT_RIGHT) <= 1.25
    assert times_chance(boards, UP_DOWN) <= 1.25


@pytest.mark.parametrize("difficulty", GRADED)
@pytest.mark.parametrize("slug", TURTLES)
@pytest.mark.slow
def test_a_random_player_wins_as_often_as_the_difficulty_says(slug, difficulty):
    boards = [dealt(built_in(slug), difficulty, number) for number in range(20)]
    rates = [random_percent(board, 100) for board in boards]
    least, most = MEAN_PERCENT[difficulty]
    assert least <= fmean(rates) <= most
    low, high = BANDS[difficulty]
    assert sum(low <= rate <= high for rate in rates) >= 19
    if difficulty is Difficulty.HARD:
        assert careful_percent(boards) >= 10 * most


@pytest.mark.parametrize("slug", OTHER_LAYOUTS)
@pytest.mark.slow
def test_every_layout_clears_and_gets_harder_with_the_difficulty(slug):
    easy, normal, hard = (
        random_percent(replayed(built_in(slug), difficulty, 1), 60) for difficulty in GRADED
    )
    assert easy > normal > hard


@pytest.mark.parametrize("name", ODD_LAYOUTS)
@pytest.mark.slow
def test_odd_layouts_clear_and_hard_is_never_easier_than_easy(name):
    layout = Layout(ODD_LAYOUTS[name])
    assert can_clear(layout, layout.full)
    easy, hard = (replayed(layout, each, 1) for each in (Difficulty.EASY, Difficulty.HARD))
    assert random_percent(hard, 40) <= random_percent(easy, 40)
    copies = Counter(KIND[face] for face in hard.faces).values()
    assert sum(count % 4 for count in copies) == len(layout) % 4


def test_a_deal_clears_even_if_every_blueprint_dead_ends(monkeypatch):
    monkeypatch.setattr(dealer, "draw_blueprint", lambda *_: None)
    replayed(built_in("turtle"), Difficulty.HARD, 1)


@pytest.mark.parametrize("slug", TURTLES)
def test_a_plain_deal_clears(slug):
    layout = built_in(slug)
    for seed in range(20):
        faces, solution = plain_deal(layout, Rng(seed))
        assert sorted(faces) == FULL_SET
        assert_clears(Board(layout, faces, layout.full), solution)


@pytest.mark.parametrize("slug", TURTLES)
def test_traps_in_sight_show_all_four_tiles_and_lie_along_rows(slug):
    layout = built_in(slug)
    board = Board(layout, bytes(len(layout)), layout.full)
    traps = lay_traps(survey_of(layout), 9, 0, Rng(slug))
    tiles = [tile for trap in traps for tile in trap.prey + trap.bait]
    assert len(set(tiles)) == 36
    assert all(board.in_sight(tile) for tile in tiles)
    for (first, second), _ in traps:
        assert layout.spaces[first][1:] == layout.spaces[second][1:]


@pytest.mark.parametrize(("name", "difficulty"), FROZEN)
def test_deal_numbers_are_frozen(name, difficulty):
    layout = built_in(name) if name in TURTLES else Layout(ODD_LAYOUTS[name])
    assert digest(layout, Difficulty(difficulty)) == FROZEN[name, difficulty]

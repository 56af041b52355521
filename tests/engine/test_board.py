import random
from collections import Counter

import pytest

from game.engine.board import IllegalMoveError
from game.engine.deal import Difficulty
from game.engine.drawings import built_in
from game.engine.layout import Layout, LayoutError
from game.engine.play import Game
from game.engine.rng import Rng
from game.engine.tiles import FACES, KIND, draw_groups
from tests import checker
from tests.boards import board_of, table_of


@pytest.mark.parametrize(
    ("others", "free"),
    [
        ([(2, 4, 0)], True),
        ([(2, 4, 0), (6, 4, 0)], False),
        ([(2, 3, 0), (6, 5, 0)], False),
        ([(2, 2, 0), (6, 4, 0)], True),
        ([(1, 4, 0), (6, 4, 0)], True),
        ([(4, 2, 0), (4, 6, 0)], True),
        ([(2, 4, 1), (6, 4, 1)], True),
        ([(4, 4, 1)], False),
        ([(5, 5, 1)], False),
        ([(3, 3, 3)], False),
        ([(6, 4, 1), (4, 6, 1)], True),
    ],
)
def test_the_free_rule(others, free):
    far_corners = [(0, 0, 0), (20, 20, 0)][: 1 + len(others) % 2]
    layout = Layout([(4, 4, 0), *others, *far_corners])
    assert layout.is_free(layout.spaces.index((4, 4, 0)), layout.full) is free


@pytest.mark.parametrize("slug", ["turtle", "turtle-upright", "butterfly"])
def test_free_pairs_and_being_stuck_agree_with_the_checker(slug):
    rng = random.Random(slug)
    game = Game.dealt(built_in(slug), Difficulty.HARD, 1)
    spaces = game.board.layout.spaces
    while True:
        pairs = game.board.free_pairs()
        expected = checker.free_pairs(table_of(game.board))
        assert {frozenset((spaces[a], spaces[b])) for a, b in pairs} == set(
            map(frozenset, expected)
        )
        assert game.board.is_stuck == (not expected and not game.is_won)
        if not pairs:
            break
        game = game.match(*rng.choice(pairs))


@pytest.mark.parametrize(
    ("first", "second", "stuck"),
    [
        ("flower-1", "flower-3", False),
        ("season-2", "season-4", False),
        ("dots-1", "dots-1", False),
        ("flower-1", "season-1", True),
        ("dots-1", "bamboo-1", True),
        ("wind-east", "wind-west", True),
        ("dragon-red", "dragon-green", True),
    ],
)
def test_any_flower_matches_any_flower_and_any_season_any_season(first, second, stuck):
    assert board_of({(0, 0, 0): first, (4, 0, 0): second}).is_stuck is stuck


@pytest.mark.parametrize("pair", [(0, 0), (0, 1), (1, 3), (0, 4), (-1, 0), (0, 999)])
def test_only_a_free_pair_can_be_removed(pair):
    board = board_of({(2 * x, 0, 0): "dots-1" for x in range(4)})
    with pytest.raises(IllegalMoveError):
        board.remove(*pair)


def test_the_turtle():
    turtle, upright = built_in("turtle"), built_in("turtle-upright")
    assert Counter(z for _x, _y, z in turtle.spaces) == {0: 87, 1: 36, 2: 16, 3: 4, 4: 1}
    assert {(0, 7, 0), (26, 7, 0), (28, 7, 0), (13, 7, 4)} <= set(turtle.spaces)
    assert set(upright.spaces) == {(y, x, z) for x, y, z in turtle.spaces}
    assert (upright.columns, upright.rows) == (8, 15)


def test_144_tiles_are_one_full_set():
    faces = Counter(FACES[face] for group in draw_groups(144, Rng(1)) for face in group)
    assert len(faces) == 42
    assert all(
        n == (1 if face.startswith(("flower", "season")) else 4) for face, n in faces.items()
    )


def test_every_even_count_gets_faces_that_pair_up():
    for count in range(2, 289, 2):
        kinds = Counter(KIND[face] for group in draw_groups(count, Rng(count)) for face in group)
        assert kinds.total() == count
        assert all(copies % 2 == 0 for copies in kinds.values())
        assert max(kinds.values()) <= (4 if count <= 144 else 8)


@pytest.mark.parametrize(
    ("spaces", "cause"),
    [
        ([], "no tiles"),
        ([(0, 0, 0)], "odd"),
        ([(0, 0, 0), (1, 1, 0)], "overlap"),
        ([(0, 0, 0), (0, 0, 0)], "overlap"),
        ([(0, 0, 0), (80, 0, 0)], "spans"),
        ([(0, 0, 0), (10**400, 0, 0)], "spans"),
        ([(0, 0, 0), (0, 0, 16)], "levels"),
    ],
)
def test_spaces_that_are_no_layout(spaces, cause):
    with pytest.raises(LayoutError, match=cause):
        Layout(spaces)


def test_the_generator_never_changes():
    rng = Rng("deal", 1)
    assert [rng.below(1000) for _ in range(5)] == [358, 413, 118, 602, 82]

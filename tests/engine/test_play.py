import itertools
from collections import Counter
from contextlib import suppress
from functools import cache
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.board import IllegalMoveError
from game.engine.clearing import can_clear
from game.engine.clock import Clock
from game.engine.deal import Difficulty
from game.engine.drawings import built_in
from game.engine.play import Game
from game.engine.shuffle import UnclearableError
from tests import checker
from tests.boards import assert_clears, board_of, stuck_games, table_of, unclearable_game

seeded = settings(derandomize=True, deadline=None, max_examples=30, database=None)
# 0 is a shuffle. Any other number picks among the free pairs.
choices = st.lists(st.integers(0, 5), max_size=50)


@cache
def dealt(slug):
    return Game.dealt(built_in(slug), Difficulty.NORMAL, 7)


def line_of_play(slug, steps):
    games = [dealt(slug)]
    for step in steps:
        pairs = games[-1].board.free_pairs()
        with suppress(IllegalMoveError):
            game = games[-1]
            games.append(
                game.match(*pairs[step % len(pairs)]) if step and pairs else game.shuffle()
            )
    return games


@seeded
@given(st.sampled_from(["turtle", "umbrella"]), choices)
def test_undo_restores_each_state_and_redo_repeats_it_with_the_same_tiles(slug, steps):
    games = line_of_play(slug, steps)
    game = games[-1]
    for earlier in reversed(games[:-1]):
        game = game.undo()
        assert game._replace(undone=()) == earlier
    for later in games[1:]:
        game = game.redo()
        assert game._replace(undone=()) == later
    assert not game.undone


@seeded
@given(choices)
def test_a_shuffle_keeps_the_faces_and_the_spaces(steps):
    before = line_of_play("turtle", steps)[-1]
    after = before.shuffle()
    old, new = table_of(before.board), table_of(after.board)
    assert new.keys() == old.keys()
    assert Counter(new.values()) == Counter(old.values())
    assert new != old
    assert after.shuffles == before.shuffles + 1


def blank_tiles_clear(spaces):
    pairs = checker.free_pairs(dict.fromkeys(spaces, "dots-1"))
    return not spaces or any(blank_tiles_clear(spaces - set(pair)) for pair in pairs)


@pytest.mark.parametrize("slug", ["turtle", "turtle-upright"])
@pytest.mark.slow
def test_a_shuffle_of_a_stuck_game_can_be_won_or_truly_cannot_be_made(slug):
    outcomes = Counter()
    for game in itertools.islice(stuck_games(slug, Difficulty.NORMAL), 500):
        try:
            shuffled = game.shuffle()
        except UnclearableError:
            assert not blank_tiles_clear(set(table_of(game.board)))
            outcomes["refused"] += 1
        else:
            assert_clears(shuffled.board, shuffled.last_arrangement().solution)
            outcomes["shuffled"] += 1
    assert outcomes["shuffled"] > outcomes["refused"] > 0


def test_two_stacked_tiles_cannot_be_shuffled():
    board = board_of({(0, 0, 0): "dots-1", (0, 0, 1): "dots-1"})
    with pytest.raises(UnclearableError):
        Game(Difficulty.NORMAL, 1, board).shuffle()


def test_go_back_stops_at_the_latest_spaces_that_can_be_cleared():
    game = unclearable_game().go_back()
    assert blank_tiles_clear(set(table_of(game.board)))
    assert not can_clear(game.board.layout, game.redo().board.present)


def test_a_new_move_forgets_what_was_undone():
    game = line_of_play("turtle", [1, 0])[-1].take_back(2)
    with pytest.raises(IllegalMoveError):
        game.match(*game.board.free_pairs()[0]).redo()
    with pytest.raises(IllegalMoveError):
        game.undo()


def test_shuffles_never_change_since_saved_games_derive_them():
    games = line_of_play("turtle", [1, 2, 0, 0, 3, 0, *[1] * 40, 0])
    assert (
        sha256(b"".join(game.board.faces for game in games)).hexdigest()[:16] == "ba38b69368d2496b"
    )


@pytest.mark.parametrize(
    ("clock", "measured_ms", "elapsed_ms"),
    [
        (Clock(0, started=False), None, 0),
        (Clock(5, started=True, read_at_ms=999_000), None, 1005),
        (Clock(5, started=True, read_at_ms=0), None, 300_005),
        (Clock(5, started=True, read_at_ms=2_000_000), None, 5),
        (Clock(5, started=True, paused=True), None, 5),
        (Clock(5, started=True), 400_000, 400_005),
        (Clock(5, started=True), 0, 5),
    ],
)
def test_the_clock(clock, measured_ms, elapsed_ms):
    assert clock.advanced(1_000_000, measured_ms).elapsed_ms == elapsed_ms

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.memory import CardState, Game, NoSuchCardError, Progress, Size
from game.engine.tiles import FACES, KIND
from tests.cards import A_TWIN, B_TWIN, GAME, A, B, C, after, won


@pytest.mark.parametrize(("size", "pairs"), list(zip(Size, (6, 10, 15), strict=True)))
def test_each_face_is_dealt_twice_and_none_would_match_another_in_the_solitaire(size, pairs):
    for seed in range(100):
        counts = Counter(Game(size, seed).faces)
        assert list(counts.values()) == [2] * pairs
        assert len({KIND[face] for face in counts}) == pairs


def test_a_seed_always_deals_the_same_cards():
    assert [FACES[face] for face in GAME.faces[:3]] == ["dots-9", "dragon-green", "dots-5"]
    assert GAME.faces != Game(Size.SMALL, 2).faces


def test_a_pair_stays_up():
    game = after(GAME, A, A_TWIN, B)
    assert (game.matched, game.showing, game.turns) == ({A, A_TWIN}, (B,), 1)


def test_a_miss_shows_until_the_next_card_which_counts():
    missed = after(GAME, A, B)
    assert missed.state_of(A) is missed.state_of(B) is CardState.MISSED
    assert missed.turned(C) == GAME._replace(showing=(C,), turns=1)


def test_a_missed_card_can_open_the_next_turn():
    assert after(GAME, A, B, B, B_TWIN).matched == {B, B_TWIN}


def test_a_card_that_is_up_is_not_turned_again():
    game = after(GAME, A, A_TWIN, B)
    assert after(game, B, A) == game


@pytest.mark.parametrize("card", [-1, 12])
def test_there_are_no_cards_off_the_grid(card):
    with pytest.raises(NoSuchCardError):
        GAME.turned(card)


@given(st.lists(st.sampled_from(GAME.size.cards), max_size=80))
def test_play_only_reaches_possible_games(cards):
    assert after(GAME, *cards).is_possible


@pytest.mark.parametrize(
    "fields",
    [
        {"matched": frozenset({A}), "turns": 9},
        {"matched": frozenset({A, B}), "turns": 9},
        {"matched": frozenset({A, A_TWIN})},
        {"matched": frozenset({A, A_TWIN}), "showing": (A,), "turns": 9},
        {"showing": (A, A_TWIN), "turns": 9},
        {"showing": (A, B, C), "turns": 9},
        {"showing": (12,)},
    ],
)
def test_games_that_play_cannot_reach_are_known(fields):
    assert not GAME._replace(**fields).is_possible


def test_the_clock_runs_from_the_first_card_to_the_win():
    assert Progress(GAME).timed(0, 5000).clock.elapsed_ms == 0
    assert won(Progress(GAME), ms=7000).timed(0, 5000).turned(A).clock.elapsed_ms == 7000


def test_with_scripts_off_a_long_gap_counts_as_five_minutes():
    begun = Progress(GAME).timed(10**9, None).turned(A)
    assert begun.timed(10**9 + 3000, None).clock.seconds == 3
    assert begun.timed(2 * 10**9, None).clock.seconds == 300

import json
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import catalogue
from game.engine.board import IllegalMoveError
from game.engine.deal import MAX_NUMBER, Difficulty
from game.engine.drawings import built_in
from game.solitaire.actions import Action
from game.solitaire.sitting import Sitting
from game.storage import saved_game, steps
from tests.web.largest import cookie_size, longest_game
from tests.web.player import signed_session

VERBS = (
    "tap match match match undo redo shuffle hint check rewind solution stop pause restart previous"
)


def through_json(sitting):
    return json.loads(json.dumps(saved_game.encode(sitting)))


@settings(derandomize=True, deadline=None, max_examples=25, database=None)
@given(st.lists(st.sampled_from(VERBS.split()), max_size=40), st.integers(0, 99))
def test_save_then_load_is_the_identity(verbs, seed):
    rng = random.Random(seed)
    sitting = Sitting.dealt(catalogue.find("umbrella"), Difficulty.EASY, 3)
    for now_ms, verb in enumerate(verbs):
        pair = rng.choice(sitting.game.board.free_pairs() or [(0, 0)])
        tiles = {"tap": pair[:1], "match": pair}.get(verb, ())
        with suppress(IllegalMoveError):
            sitting, _notice = Action(verb, tiles).apply(sitting, now_ms * 1000)
        assert saved_game.decode(through_json(sitting)) == sitting


@pytest.mark.slow
@pytest.mark.parametrize("pairs_undone", [0, 60, 143])
def test_the_largest_game_fits_its_cookie_and_undo_reaches_the_deal(largest_entry, pairs_undone):
    sitting = longest_game(largest_entry, pairs_undone)
    assert cookie_size("mahjong_game", signed_session({"game": saved_game.encode(sitting)})) < 1750
    game = saved_game.decode(through_json(sitting)).game
    while game.history:
        game = game.undo()
    assert game.board == Sitting.dealt(largest_entry, game.difficulty, MAX_NUMBER).game.board


def assert_start_page_says(player, cookie, words):
    player.client.cookies["mahjong_game"] = cookie
    page = player.get()
    assert words in page.html
    assert "Deal tiles" in page.html
    assert "mahjong_game" not in page.response.cookies
    assert len(player.deal().get().tiles) == 144


@pytest.mark.parametrize(
    "damage",
    [
        lambda cookie: cookie[:-3],
        lambda cookie: cookie[:20] + "xyz" + cookie[23:],
        lambda cookie: "some-other-site",
        lambda cookie: signed_session({}),
        lambda cookie: signed_session(["game"]),
        lambda cookie: signed_session({"game": "turtle"}),
    ],
)
@pytest.mark.slow
def test_a_damaged_or_forged_cookie(player, damage):
    assert_start_page_says(player, damage(player.cookies["mahjong_game"]), "could not be read")


@pytest.mark.parametrize(
    "change",
    [
        {"format": 3},
        {"faces": "a" * 143},
        {"faces": "a" * 143 + "b"},
        {"steps": ""},
        {"steps": "____"},
        {"steps": steps.pack(built_in("turtle"), ((0, 200),), (), ())},
        {"steps": steps.pack(built_in("turtle"), (), (), (3,))},
        {"aside": {"format": 2}},
        {"earlier_hints": 1},
        *(
            {"format": 1, "faces": "a" * 144, "removed": [], "shuffles": []} | change
            for change in (
                {"faces": "ab" * 72, "removed": [0, 11]},
                *({"removed": tiles} for tiles in ([0], [0, 0], [0, 11, 0, 11], [0, -1])),
                *({"removed": tiles} for tiles in ([0, 144], [0, 1.0], "ab")),
                *({"shuffles": runs} for runs in ([[0, 0]], [[1, 1]], [[0, 1], [0, 1]])),
                {"shuffles": [[0.0, 1]]},
                {"undone": [[0, 144]]},
                {"playing_solution": True},
            )
        ),
        {"hint": [1, 2]},
        {"selected": [1]},
        {"flags": 1},
        {"version": ['"><script>', 1, ""]},
        {"version": ['a"b', 1, ""]},
        {"clock": [-1, True, False, 0]},
        {"day": "0001-01-01"},
    ],
)
@pytest.mark.slow
def test_a_signed_cookie_that_makes_no_sense(player, change):
    cookie = signed_session({"game": through_json(player.sitting) | change})
    assert_start_page_says(player, cookie, "could not be read")


@pytest.mark.parametrize("deal", [["gone", "0" * 12, "easy", 1], ["turtle", "0" * 12, "easy", 1]])
def test_a_layout_that_was_removed_or_changed(player, deal):
    cookie = signed_session({"game": through_json(player.sitting) | {"deal": deal}})
    assert_start_page_says(player, cookie, "changed or removed")

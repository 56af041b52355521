import json
import random
import time
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import catalogue
from game.bits import Writer
from game.engine.board import IllegalMoveError
from game.engine.deal import MAX_NUMBER, Difficulty
from game.engine.drawings import built_in
from game.games import Games
from game.solitaire.actions import Action
from game.storage import game_format, steps
from tests.web.largest import longest_game
from tests.web.player import GAME_COOKIE, Player, dealt, signed_session

VERBS = (
    "tap match match match undo redo shuffle hint check rewind solution stop pause restart previous"
)


def through_json(saved):
    return json.loads(json.dumps(game_format.encode(saved)))


@settings(derandomize=True, deadline=None, max_examples=25, database=None)
@given(st.lists(st.sampled_from(VERBS.split()), max_size=40), st.integers(0, 99))
def test_save_then_load_is_the_identity(verbs, seed):
    rng = random.Random(seed)
    games = Games(dealt(catalogue.find("umbrella"), Difficulty.EASY, 3))
    for now_ms, verb in enumerate(verbs):
        pair = rng.choice(games.current.game.board.free_pairs() or [(0, 0)])
        tiles = {"tap": pair[:1], "match": pair}.get(verb, ())
        with suppress(IllegalMoveError):
            games, _notice = Action(verb, tiles).apply(games, now_ms * 1000)
        for saved in games.current, *games.waiting:
            assert game_format.decode(through_json(saved)) == saved


@pytest.mark.slow
@pytest.mark.parametrize("pairs_undone", [0, 60, 143])
def test_the_largest_game_is_saved_and_undo_reaches_the_deal(largest_entry, pairs_undone):
    saved = longest_game(largest_entry, pairs_undone)
    game = game_format.decode(through_json(saved)).game
    while game.history:
        game = game.undo()
    assert game.board == dealt(largest_entry, game.difficulty, MAX_NUMBER).game.board


def assert_start_page_says(player, cookie, words):
    player.client.cookies[GAME_COOKIE] = cookie
    page = player.get()
    assert words in page.html
    assert "Deal tiles" in page.html
    assert GAME_COOKIE not in page.response.cookies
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
    assert_start_page_says(player, damage(player.cookies[GAME_COOKIE]), "could not be read")


@pytest.mark.parametrize(
    "change",
    [
        {"level": 1001},
        {"faces": "a" * 143},
        {"faces": "a" * 143 + "b"},
        {"steps": ""},
        {"steps": "____"},
        {"steps": steps.pack(built_in("turtle"), ((0, 200),), ())},
        {"plan": steps.pack(built_in("turtle"), (3,))},
        {"assistance": [0, True, False, 1]},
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
        {"solving": True},
        {"version": ['"><script>', 1, ""]},
        {"version": ['a"b', 1, ""]},
        {"clock": [-1, True, False, 0]},
        {"day": "0001-01-01"},
    ],
)
@pytest.mark.slow
def test_a_signed_cookie_that_makes_no_sense(player, change):
    game = through_json(player.saved) | {"version": ["a", 1, ""], "receipt": ["", 0]} | change
    cookie = signed_session(
        {"game": game} if "format" in game else game | {"format": 3, "games": [game]}
    )
    assert_start_page_says(player, cookie, "could not be read")


@pytest.mark.parametrize("deal", [["gone", "0" * 12, "easy", 1], ["turtle", "0" * 12, "easy", 1]])
def test_a_layout_that_was_removed_or_changed(player, deal):
    game = through_json(player.saved) | {"deal": deal}
    cookie = signed_session(
        {"format": 3, "games": [game], "version": ["a", 1, ""], "receipt": ["", 0]}
    )
    assert_start_page_says(player, cookie, "changed or removed")


def test_a_game_saved_by_a_clock_that_was_years_slow_opens(monkeypatch):
    with monkeypatch.context() as past:
        past.setattr(time, "time", lambda: 1_000_000_000)
        player = Player().deal()
    assert len(player.get().tiles) == 144


@pytest.mark.parametrize(("value", "width"), [(4, 2), (-1, 8), (1, 0)])
def test_a_number_that_overflows_its_bits_is_an_error(value, width):
    with pytest.raises(OverflowError):
        Writer().fixed(value, width)

import random
from datetime import timedelta

import pytest
from django.http import HttpResponse

from game import catalogue
from game.engine.deal import Difficulty
from game.progress import daily
from game.progress.records import Records, Score
from game.storage import saved_game, saved_records
from tests.web.largest import cookie_size, longest_game
from tests.web.player import TAP, Player, signed_session


def win(player, seconds):
    *most, last = player.solution
    player.send(*(f"match:{first}:{second}@0" for first, second in most), path=TAP)
    return player.play([last], ms=seconds * 1000)


def records_of(player, rf):
    request = rf.get("/")
    request.COOKIES = player.cookies
    return saved_records.load(request)


def test_a_win_shows_its_figures_and_whether_it_is_a_new_best():
    player = Player().deal("umbrella")
    assert "new best" in win(player, 3725)["win"].text
    assert player.get()["best-time"].text == "1:02:05"
    assert "best time is still 1:02:05" in win(player.deal("umbrella"), 4000)["win"].text
    player.deal("umbrella").send("hint", "shuffle", "undo")
    screen = " ".join(win(player, 61)["win"].text.split())
    assert "A new best time! Time1:01 Shuffles0 Hints1" in screen
    assert "win" in player.get()


def test_each_layout_twin_and_difficulty_has_its_own_best():
    player = Player().deal("key")
    win(player, 61)
    assert "Best time: Normal 1:01" in player.get("/layouts/").html
    assert player.deal("key", 2).get()["best-time"].text == "1:01"
    assert player.deal("key-upright").get()["best-time"].text == "–"
    assert player.deal("key", difficulty="easy").get()["best-time"].text == "–"


@pytest.mark.parametrize("help_used", ["hint", "check"])
def test_help_counts_for_the_overall_best_only(rf, help_used):
    player = Player().deal("umbrella")
    win(player, 90)
    player.deal("umbrella").send(help_used)
    win(player, 60)
    assert records_of(player, rf).score("umbrella", Difficulty.NORMAL) == Score(2, 2, 60, 90)
    assert "<td>2 / 2</td><td>1:00</td><td>1:30</td>" in player.get("/records/").html


def test_a_streak_ends_with_a_game_given_up_but_not_with_one_never_touched(rf):
    player = Player()
    win(player.deal("umbrella"), 5)
    win(player.deal("umbrella").deal("umbrella"), 5)
    assert records_of(player, rf)[:4] == (3, 2, 2, 2)
    player.deal("umbrella").play(player.solution[:1])
    player.send("restart")
    player.send("deal-wide")
    assert records_of(player, rf)[:4] == (5, 2, 0, 2)


def test_a_restarted_win_counts_once(rf):
    player = Player().deal("umbrella")
    win(player, 50)
    player.send("restart")
    win(player, 40)
    assert records_of(player, rf).score("umbrella", Difficulty.NORMAL) == Score(1, 1, 40, 40)


def test_only_a_deal_a_win_and_the_reset_write_them(player, rf):
    for action in ("hint", "shuffle", "undo", "pause", "check", "rewind", "restart"):
        assert set(player.send(action).response.cookies) == {"mahjong_game"}
    assert "mahjong_records" in win(player, 5).response.cookies
    assert not player.send("undo").response.cookies
    game = player.sitting
    assert player.post("/play/reset/")["played"].text == "0"
    assert (records_of(player, rf), player.sitting) == (Records(), game)


def veterans_records(slugs):
    rng = random.Random(1)
    scores = {
        (slug, difficulty): Score(*(rng.randint(1, top) for top in (999, 999, 3600, 7200)))
        for slug in slugs
        for difficulty in Difficulty
    }
    days = frozenset(daily.FIRST_DAY + timedelta(n) for n in range(4 * 365) if rng.random() < 0.75)
    return Records(99_999, 88_888, 777, 999, scores, days)


def saved_and_loaded(records, player, rf):
    response = HttpResponse()
    saved_records.save(response, records)
    player.client.cookies["mahjong_records"] = response.cookies["mahjong_records"].value
    assert cookie_size("mahjong_records", player.cookies["mahjong_records"]) < 3800
    return records_of(player, rf)


def test_a_veterans_cookies_fit_with_nothing_forgotten(player, rf, largest_entry):
    records = veterans_records(filter(catalogue.is_built_in, catalogue.entries()))
    assert saved_and_loaded(records, player, rf) == records
    game = saved_game.encode(longest_game(largest_entry, 60))
    player.client.cookies["mahjong_game"] = signed_session({"game": game})
    player.post("/play/preferences/", shade="false", plain="true", warn="true", theme="dark")
    memory_cookie_limit = 400
    assert sum(cookie_size(*item) for item in player.cookies.items()) + memory_cookie_limit < 7000


def test_a_full_cookie_forgets_added_layouts_before_ours(player, rf):
    ours = list(filter(catalogue.is_built_in, catalogue.entries()))
    added = [f"added-{random.Random(n).getrandbits(96):x}" for n in range(60)]
    kept = {slug for slug, _ in saved_and_loaded(veterans_records(ours + added), player, rf).scores}
    assert kept >= {*ours, added[-1]}
    assert added[0] not in kept

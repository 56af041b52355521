import re

import pytest

from game.engine.deal import Difficulty
from game.progress.records import Records, Score
from game.storage import saved_records
from tests.web.player import TAP, Player
from tests.web.test_memory import SOLUTION, MemoryPlayer


def win(player, seconds):
    *most, last = player.solution
    player.send(*(f"match:{first}:{second}@0" for first, second in most), path=TAP)
    return player.play([last], ms=seconds * 1000)


def scores_on(page):
    """For each layout and difficulty: won / played, the best time, and the best with no help."""
    score = r"(\S+)\s+Won (\d+) of (\d+)\.\s+(?:With no hint or coach: (\S+))?"
    return [
        cell
        for best, won, played, unaided in re.findall(score, page["main"].text)
        for cell in (f"{won} / {played}", best, unaided or "–")
    ]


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


@pytest.mark.slow
def test_each_layout_twin_and_difficulty_has_its_own_best():
    player = Player().deal("key")
    win(player, 61)
    assert "Best time: Normal 1:01" in player.get("/layouts/").html
    win(player.deal("key-upright", 9, difficulty="hard"), 62)
    assert "Normal 1:01 · Hard 1:02 (upright)" in player.get("/layouts/").html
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
    assert scores_on(player.get("/records/")) == ["2 / 2", "1:00", "1:30"]


def test_a_streak_ends_with_a_game_given_up_but_not_with_one_never_touched(rf):
    player = Player()
    win(player.deal("umbrella"), 5)
    win(player.deal("umbrella").deal("umbrella"), 5)
    assert records_of(player, rf)[:4] == (2, 2, 2, 2)
    for number, totals in [(2, (3, 2, 2, 2)), (3, (4, 2, 2, 2))]:
        player.deal("umbrella", number).play(player.solution[:1])
        assert records_of(player, rf)[:4] == totals, "a game set aside is not given up"
    player.send("deal-wide")
    assert records_of(player, rf)[:4] == (4, 2, 0, 2)


def test_the_warning_does_not_make_an_untouched_deal_a_game_played(rf):
    player = Player().deal("umbrella")
    player.post("/play/preferences/", warn="true")
    win(player, 5)
    for action in ("deal-wide", "pause@0", "deal-wide", "restart", "deal-wide"):
        player.send(action)
    assert records_of(player, rf)[:4] == (1, 1, 1, 1)


def test_a_win_after_a_reset_and_a_restart_is_one_win(rf):
    player = Player().deal("umbrella")
    win(player, 50)
    player.post("/play/reset/")
    player.send("restart")
    win(player, 40)
    assert records_of(player, rf).score("umbrella", Difficulty.NORMAL) == Score(1, 1, 40, 40)
    assert player.get("/records/")["won"].text == "1"


def test_the_win_screen_tells_this_trys_hints_from_earlier_ones():
    player = Player().deal("umbrella")
    player.send("hint", "hint", "hint")
    win(player, 50)
    player.send("restart")
    screen = " ".join(win(player, 40)["win"].text.split())
    assert "Hints0 You had 3 hints in an earlier try" in screen


def test_the_memory_games_bests_are_shown_and_erased_with_the_rest():
    player = MemoryPlayer()
    player.queue(*(f"{action}@1000" for action in SOLUTION))
    assert "6 turns, 0:11" in player.get("/records/").html
    assert "6 turns" not in player.post("/play/reset/").html + player.get("/memory/").html


def test_a_restarted_win_counts_once(rf):
    player = Player().deal("umbrella")
    win(player, 50)
    player.send("restart")
    win(player, 40)
    assert records_of(player, rf).score("umbrella", Difficulty.NORMAL) == Score(1, 1, 40, 40)


def test_only_a_first_move_a_win_and_the_reset_write_them(player, rf):
    assert "mahjong_records" in player.send("hint").response.cookies
    for action in ("hint", "shuffle", "undo", "pause", "check", "rewind", "restart"):
        assert set(player.send(action).response.cookies) == {"mahjong_game"}
    assert "mahjong_records" in win(player, 5).response.cookies
    assert not player.send("undo").response.cookies
    game = player.sitting
    assert player.post("/play/reset/")["played"].text == "0"
    assert (records_of(player, rf), player.sitting) == (Records(), game)

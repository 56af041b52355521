import pytest

from game import catalogue
from game.catalogue.codes import Drawing
from game.engine.deal import Difficulty
from game.progress.records import Records
from tests.benchmarks.dealer import block
from tests.web.helpers import SOLUTION, MemoryPlayer, scores_on, totals
from tests.web.player import GAME_COOKIE, Player


def score(player, slug, difficulty=Difficulty.NORMAL):
    key, records = (catalogue.find(slug).number, difficulty), player.records
    return (*records.counts()[key], *records.best(key))


def test_a_win_shows_its_figures_and_whether_it_is_a_new_best():
    player = Player().deal("umbrella")
    assert "new best" not in player.win(3725)["win"].text, "there was none to beat"
    assert player.win_card()["best-time"].text == "1:02:05"
    assert "best time is still 1:02:05" in player.deal("umbrella").win(4000)["win"].text
    player.deal("umbrella").send("hint", "shuffle", "undo")
    screen = " ".join(player.win(61)["win"].text.split())
    assert "A new best time! Time1:01 Shuffles0 Hints1" in screen
    assert "win" in player.win_card()


@pytest.mark.slow
def test_each_layout_twin_and_difficulty_has_its_own_best():
    player = Player().deal("key")
    player.win(61)
    assert "Best time: Normal 1:01" in player.get("/layouts/").html
    player.deal("key-upright", 9, difficulty="hard").win(62)
    assert "Normal 1:01 · Hard 1:02 (upright)" in player.get("/layouts/").html
    assert player.deal("key", 2).get()["best-time"].text == "1:01"
    assert player.deal("key-upright").get()["best-time"].text == "–"
    assert player.deal("key", difficulty="easy").get()["best-time"].text == "–"


@pytest.mark.parametrize("help_used", ["hint", "check"])
def test_help_counts_for_the_overall_best_only(help_used):
    player = Player().deal("umbrella")
    player.win(90)
    player.deal("umbrella").send(help_used)
    player.win(60)
    assert score(player, "umbrella") == (2, 2, 60, 90)
    assert scores_on(player.get("/records/")) == ["2 / 2", "1:00", "1:30"]


def test_a_streak_ends_with_a_game_given_up_but_not_with_one_never_touched():
    player = Player()
    player.deal("umbrella").win(5)
    player.deal("umbrella").deal("umbrella").win(5)
    assert totals(player) == (2, 2, 2, 2)
    for number, expected in [(2, (3, 2, 2, 2)), (3, (4, 2, 2, 2))]:
        player.deal("umbrella", number).play(player.solution[:1])
        assert totals(player) == expected, "a game set aside is not given up"
    player.send("deal-wide")
    assert totals(player) == (4, 2, 0, 2)


def test_having_the_solution_played_out_ends_a_streak():
    player = Player().deal("sprout")
    player.win()
    player.deal("sprout", 2).send("solution")
    player.play(player.saved.screen.plan)
    assert totals(player) == (2, 1, 0, 1)


def test_a_win_on_a_drawn_layout_shows_its_time():
    player = Player().deal(Drawing.of("Mine", block(4, 2, 1)).code)
    player.win(24)
    page = player.get("/records/")
    assert scores_on(page) == ["1 / 1", "0:24", "0:24"]
    assert "A visitor’s layout" in page.html
    assert "Nothing here yet" not in page.html


def test_the_question_of_a_reset_names_the_memory_game(player):
    player.send("hint")
    assert "memory game" in player.get("/records/")["confirm-reset"].text


def test_the_warning_does_not_make_an_untouched_deal_a_game_played():
    player = Player().deal("umbrella")
    player.post("/play/preferences/", warn="true")
    player.win(5)
    for action in ("deal-wide", "pause@0", "deal-wide", "restart", "deal-wide"):
        player.send(action)
    assert totals(player) == (1, 1, 1, 1)


def test_a_win_after_a_reset_and_a_restart_is_one_win():
    player = Player().deal("umbrella")
    player.win(50)
    player.post("/play/reset/")
    player.send("restart")
    player.win(40)
    assert score(player, "umbrella") == (1, 1, 40, 40)
    assert player.get("/records/")["won"].text == "1"


def test_the_win_screen_tells_this_trys_hints_from_earlier_ones():
    player = Player().deal("umbrella")
    player.send("hint", "hint", "hint")
    player.win(50)
    player.send("restart")
    screen = " ".join(player.win(40)["win"].text.split())
    assert "Hints0 You had 3 hints in an earlier try" in screen


def test_the_memory_games_bests_are_shown_and_erased_with_the_rest():
    player = MemoryPlayer()
    player.queue(*(f"{action}@1000" for action in SOLUTION))
    assert "6 turns, 0:11" in player.get("/records/").html
    assert "6 turns" not in player.post("/play/reset/").html + player.get("/memory/").html


def test_a_restarted_win_counts_once():
    player = Player().deal("umbrella")
    player.win(50)
    player.send("restart")
    player.win(40)
    assert score(player, "umbrella") == (1, 1, 40, 40)


def test_only_a_first_move_a_win_and_the_reset_write_them(player):
    assert "mahjong_records" in player.send("hint").response.cookies
    for action in ("hint", "shuffle", "undo", "pause", "check", "rewind", "restart"):
        assert set(player.send(action).response.cookies) == {GAME_COOKIE}
    assert "mahjong_records" in player.win(5).response.cookies
    assert not player.send("undo").response.cookies
    game = player.saved
    assert player.post("/play/reset/")["played"].text == "0"
    assert (player.records, player.saved) == (Records(), game)

import pytest

from game.engine.deal import Difficulty
from game.engine.logic.runs import sure_runs
from game.engine.solver import Verdict, solve
from game.solitaire.messages import Notice, Topic
from game.storage import game_format
from tests.boards import lost_game, stuck_games, unclearable_game
from tests.web.helpers import marked
from tests.web.player import TAP

ADVICE = "/play/think/advice/"


def advice(player):
    return player.get(f"{ADVICE}?at={player.games.version}", headers={"HX-Request": "true"})


@pytest.fixture
def lost(player):
    player.saved = player.saved._replace(game=lost_game())
    return player


def test_can_i_still_win(player):
    assert player.submit("check")["status"]["data-verdict"] == "winnable"
    assert player.saved.assistance.coached


@pytest.mark.parametrize("action", ["check", "hint"])
def test_a_lost_game_is_said_to_be_and_rewind_is_offered(lost, action):
    games = (game.undo() for game in stuck_games())
    lost.saved = lost.saved._replace(game=next(g for g in games if not sure_runs(g.board)))
    page = lost.submit(action)
    assert (page["status"]["data-verdict"], page["status"]["data-offer"]) == (
        "unwinnable",
        "rewind",
    )
    assert len(page.having("data-hinted")) == (2 if action == "hint" else 0)


def test_rewind_marks_the_losing_pair_and_shows_a_better_one(lost):
    game = lost.saved.game
    lost.play(game.board.free_pairs()[:1])
    page = lost.submit("rewind")
    assert "Went back 2 pairs" in page.status
    assert marked(page, "data-marked", "pair") == set(game.history[-1])
    assert page["status"]["data-offer"] == "better"
    better = marked(lost.submit("better"), "data-hinted")
    assert solve(lost.saved.game.board.remove(*better)).verdict is Verdict.WINNABLE
    lost.submit("redo")
    assert lost.saved.game.board == game.board


def test_rewind_leaves_a_winnable_game_alone(player):
    player.play(player.solution[:2])
    page = player.submit("rewind")
    assert (page["tiles-left"].text, page["status"]["data-verdict"]) == ("140", "winnable")


def test_the_warning_is_a_request_of_its_own_that_sets_no_cookie(lost):
    losing_pair = lost.saved.game.history[-1]
    assert advice(lost).response.status_code == 204, "an uncoached game gets no free verdict"
    lost.post("/play/preferences/", warn="true")
    lost.send("undo", path=TAP)
    assert lost.saved.assistance.coached
    assert advice(lost).response.status_code == 204
    assert "status" not in lost.play([losing_pair])
    warning = advice(lost)
    assert warning["status"]["data-verdict"] == "unwinnable"
    assert not warning.response.cookies


@pytest.mark.slow
def test_the_warning_with_scripts_off(lost):
    first, second = lost.saved.game.history[-1]
    lost.post("/play/preferences/", warn="true")
    assert "data-verdict" not in lost.submit("undo", TAP)["status"]
    lost.submit(f"tap:{first}", TAP)
    assert lost.submit(f"tap:{second}", TAP)["status"]["data-verdict"] == "unwinnable"


@pytest.mark.parametrize(
    ("stuck", "offer"),
    [
        (lambda: next(stuck_games()), "shuffle"),
        (lambda: next(stuck_games("turtle", Difficulty.LOGIC)), "rewind"),
        (unclearable_game, "go-back"),
    ],
)
def test_a_stuck_game_is_offered_a_way_on_and_no_analysis(player, stuck, offer):
    game = stuck()
    player.saved = player.saved._replace(game=game.undo())
    page = player.submit("match:{}:{}".format(*game.history[-1]), TAP)
    assert not player.saved.assistance.was_used
    assert not page.having("data-marked"), "Why? tells the rest"
    player.submit("why")
    for shown in (page, player.submit("unselect", TAP)):
        assert (shown.status, shown["status"]["data-offer"]) == ("No more matching pairs.", offer)


def test_going_back_has_two_names_and_shuffling_one(player):
    buttons = [each for each in player.get().elements if each.get("name") == "do"]
    names = {(each["value"], each.text.strip().split("\n")[0]) for each in buttons}
    back = {"undo", "rewind", "go-back", "try-again", "back-to-sure"}
    assert {name for verb, name in names if verb in back} == {"Undo", "Rewind"}
    assert {name for verb, name in names if verb == "shuffle"} == {"Shuffle"}


@pytest.mark.parametrize(("first", "verdict"), [("check", "no longer"), ("rewind", "still")])
def test_closing_why_with_scripts_off_leaves_its_verdict(lost, first, verdict):
    lost.submit(first)
    lost.submit("why")
    assert lost.submit("unselect", TAP).status == f"This game can {verdict} be won."


def test_a_game_that_holds_a_retired_topic_opens(lost):
    data = game_format.encode(lost.saved) | {"said": ["lost_ago", [], 36]}
    assert game_format.decode(data).screen.said == Notice(Topic.LOST)


@pytest.mark.slow
def test_the_solution_is_played_out_even_from_a_lost_game_and_sets_no_record(lost):
    lost.submit("solution")
    records = lost.cookies["mahjong_records"]
    while lost.saved.screen.playing_solution:
        answer = lost.play([lost.saved.screen.hint])
    assert "sets no record" in answer["win"].text
    assert answer.status == "The table is clear."
    assert lost.cookies["mahjong_records"] == records
    assert lost.win_card()["best-time"].text == "–"


def test_the_solution_can_be_stepped_and_stopped_with_scripts_off(player):
    (step,) = player.submit("solution").having("autofocus")
    assert player.submit(step["value"], TAP)["status"]["data-offer"] == "stop"
    page = player.submit("stop", TAP)
    assert (page["tiles-left"].text, page.having("data-hinted")) == ("142", [])


def test_restart_is_the_same_deal_afresh_but_help_is_remembered(player):
    dealt = player.get().tiles
    player.play(player.solution[:3], ms=5000)
    for action in ("hint", "check", "solution", "shuffle"):
        player.send(action)
    page = player.submit("restart")
    assert (page.tiles, page["clock"].text, page["shuffles"].text) == (dealt, "0:00", "0")
    assert player.saved.assistance == (1, True, True, 1)


def test_a_hint_clears_the_selection(player):
    player.submit(f"tap:{player.solution[0][0]}", TAP)
    player.submit("hint")
    assert player.saved.screen.selected is None

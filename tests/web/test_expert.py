"""Expert deals on a page: hints in two halves, the coach's budget, and flawless wins."""

import random

import pytest

from game.engine.deal import Difficulty
from game.engine.layout import Layout
from game.engine.logic.runs import sure_runs, tiles_of
from game.engine.play import Game
from game.engine.solver import BUDGET, Budget, Verdict, solve
from game.solitaire import actions, coaching
from tests.benchmarks.dealer import block
from tests.benchmarks.expert import VERBS
from tests.boards import random_play, stuck_games
from tests.web.helpers import marked
from tests.web.player import Player


def expert():
    return Player().deal("turtle", difficulty="expert")


def test_the_first_hint_says_where_to_look_and_the_second_gives_the_pair_and_its_reason():
    player = expert()
    board = player.saved.game.board
    run = sure_runs(board)[0]
    page = player.submit("hint")
    assert page["board"]["data-difficulty"] == "expert"
    assert marked(page, "data-marked", "run") == set(tiles_of(board, run.kinds))
    assert not page.having("data-hinted")
    for tile in tiles_of(board, run.kinds):
        name = page[f"t{tile}"]["aria-label"].split(",")[0]
        assert name.split()[-1].lower() in page.status.lower()
    page = player.click("/", "Show the pair")
    assert marked(page, "data-hinted") == set(run.pairs[0])
    assert "This pair frees" in page.status
    assert player.saved.assistance.hints == 1


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_whole_run_can_be_stepped_through_for_one_hint(by_hand):
    player = expert()
    run = sure_runs(player.saved.game.board)[0]
    player.send("hint")
    player.send("hint")
    answer = player.send("step")
    for _ in run.pairs[1:]:
        assert answer.status.startswith("Next:")
        answer = player.play([player.saved.screen.hint]) if by_hand else player.send("step")
    assert tiles_of(player.saved.game.board, run.kinds) == []
    assert player.saved.game.board.tiles_left == 144 - 4 * run.depth
    assert (player.saved.screen.hint, player.saved.assistance.hints) == (None, 1)
    assert "not possible" in player.send("step").status


@pytest.mark.parametrize("difficulty", [Difficulty.HARD, Difficulty.LOGIC, Difficulty.EXPERT])
def test_no_hint_leads_on_in_a_lost_game_without_saying_so(difficulty):
    games = (each.take_back(8) for each in stuck_games("turtle-upright", difficulty))
    lost = (each for each in games if solve(each.board).verdict is Verdict.UNWINNABLE)
    player = Player().deal("turtle-upright")
    player.saved = player.saved._replace(game=next(g for g in lost if sure_runs(g.board)))
    page = player.submit("hint")
    assert "can no longer be won" in page.status
    assert (page["status"]["data-verdict"], page["status"]["data-offer"]) == (
        "unwinnable",
        "rewind",
    )


def test_a_shuffle_keeps_the_promise():
    assert "with no guess" in expert().submit("shuffle").status


def test_a_layout_with_no_room_says_so_and_offers_logic():
    player = Player()
    assert "too little room" in player.get("/new/?layout=kite")["expert-note"].text
    page = player.post("/play/think/deal/", layout="kite", difficulty="expert")
    assert "will give you a Logic deal" in page.html
    assert [each["value"] for each in page.having("checked")] == ["logic"]
    assert "too small to be harder" in player.get("/new/?layout=sprout")["hard-note"].text


def test_new_deal_with_no_room_keeps_the_game_and_offers_logic():
    player = Player().deal("kite")
    game = player.saved.game._replace(difficulty=Difficulty.EXPERT)
    player.saved = player.saved._replace(game=game)
    assert player.submit("deal-wide")["status"]["data-offer"] == "logic"
    assert player.saved.game == game
    assert player.submit("deal-logic")["board"]["data-difficulty"] == "logic"


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", [Difficulty.HARD, Difficulty.LOGIC])
def test_each_action_of_the_coach_keeps_to_one_budget(difficulty, monkeypatch):
    spent, spend = [], Budget.spend

    def counted(budget, units):
        spent.append(0 if budget._whole else units)
        spend(budget, units)

    monkeypatch.setattr(Budget, "spend", counted)
    game = random_play(Game.dealt(Layout(block(36, 8, 1)), difficulty, 3), random.Random(3))
    saved, most = Player().deal().saved._replace(game=game.take_back(len(game.history) // 2)), 0
    for verb in VERBS:
        if actions.VERBS[verb].run.__module__ == coaching.__name__:
            spent.clear()
            actions.VERBS[verb].run(saved)
            most = max(most, sum(spent))
    assert 0 < most <= 1.05 * BUDGET


@pytest.mark.parametrize(
    ("difficulty", "verbs", "is_flawless"),
    [
        ("logic", [], True),
        ("expert", ["pause", "resume"], True),
        ("normal", [], False),
        *(("logic", [verb], False) for verb in ("undo", "restart", "hint", "check", "shuffle")),
        ("logic", ["undo", "redo"], False),
        ("logic", ["shuffle", "undo"], False),
    ],
)
def test_a_win_with_no_help_and_no_going_back_is_flawless(difficulty, verbs, is_flawless):
    player = Player().deal("rabbit", difficulty=difficulty)
    player.play(player.solution[:1])
    for verb in verbs:
        player.send(verb)
    card = player.win()
    assert ("Flawless" in card["win"].text) == is_flawless
    assert ("Flawless" in card.having("data-text")[-1]["data-text"]) == is_flawless
    player.send("restart")
    assert "Flawless" not in player.win()["win"].text
    assert player.get("/records/")["flawless"].text == str(int(is_flawless))

"""Batches, as the script sends them."""

import gzip
import itertools

import pytest

from game.views import common
from tests.web.player import GAME_COOKIE, TAP


def matches(pairs):
    return [f"match:{first}:{second}@1000" for first, second in pairs]


def by_id(page):
    return {tile["id"]: dict(tile) for tile in page.having("data-tile")}


@pytest.mark.slow
def test_answers_hold_just_the_tiles_that_changed_and_add_up_to_the_page(player):
    shown = by_id(player.get())
    pairs = player.solution
    batches = [[match] for match in matches(pairs[:30])]
    batches += [["hint"], ["undo", "undo", *matches(pairs[28:31])], ["undo"] * 5]
    for batch in batches:
        answer = player.send(*batch)
        changed = by_id(answer)
        assert changed == {
            id_: tile for id_, tile in by_id(player.get()).items() if tile != shown[id_]
        }
        assert len(gzip.compress(answer.response.content)) < 1000 or len(batch) > 1
        shown |= changed


def test_a_batch_is_applied_in_order_with_the_pages_times(player):
    answer = player.send(*matches(player.solution[:3]), "undo@500", path=TAP)
    assert (answer["state"]["data-done"], answer["state"]["data-elapsed"]) == ("4", "3500")
    assert player.saved.game.history == player.solution[:2]


@pytest.mark.parametrize("action", ["undo", "shuffle", "deal-wide", "pause", "hint"])
@pytest.mark.slow
def test_a_retry_after_a_cut_off_answer_applies_nothing_twice(player, action):
    player.play(player.solution[:3])
    sent = {"version": str(player.games.version), "first": player.sequence}
    player.send(f"{action}@1000", **sent)
    once = player.saved
    answer = player.send(f"{action}@1000", "resume@0", **sent)
    assert answer["state"]["data-done"] == "2"
    assert "data-overruled" not in answer["state"]
    assert "board" in answer
    now = player.saved
    assert (now.game, now.assistance, now.clock[0]) == (once.game, once.assistance, once.clock[0])


def test_a_retry_is_told_again_what_the_coach_said(player):
    sent = {"version": str(player.games.version), "first": player.sequence}
    said = player.send("hint", **sent).status
    assert player.send("hint", **sent).status == player.get().status == said
    player.play(player.solution[:1])
    assert player.get().status == ""


def test_a_stale_tab_changes_nothing_and_gets_the_whole_board(player):
    old = str(player.games.version)
    player.play(player.solution[:1])
    answer = player.send(*matches(player.solution[1:2]), tab="two", version=old)
    assert not answer.response.cookies
    assert "another tab" in answer.status
    assert len(answer.tiles) == 142


def test_an_action_on_an_earlier_game_of_the_same_deal_is_stale(player):
    old = str(player.games.version)
    answer = player.deal().send(*matches(player.solution[:1]), version=old)
    assert len(answer.tiles) == 144


def test_of_two_tabs_in_one_round_trip_the_loser_is_told(player):
    start = player.saved
    first_version = player.send("shuffle")["state"]["value"]
    player.saved = start
    player.send("hint", tab="two")
    assert "another tab" in player.send("undo", version=first_version).status


def test_opening_the_menu_in_one_tab_leaves_the_other_current(player):
    version = str(player.games.version)
    player.send("pause@0", "resume@0", tab="two", path=TAP)
    player.post("/play/preferences/", shade="false")
    player.send(*matches(player.solution[:1]), version=version)
    assert player.saved.game.board.tiles_left == 142


@pytest.mark.parametrize(
    "action", ["hint", "shuffle", "check", "rewind", "solution", "restart", "deal-wide", "undo"]
)
@pytest.mark.slow
def test_the_tap_path_refuses_the_dealer_and_the_solver(player, action):
    player.send("shuffle")
    response = player.send("pause", action, path=TAP).response
    assert response.status_code == 400
    assert not response.cookies


@pytest.mark.parametrize(
    "action",
    ["fly", "match:1", "match:1:2:3", "tap:-1", "tap:٣", "undo@-5", "undo@1e9", "tap:1000"],
)
@pytest.mark.slow
def test_a_malformed_batch_changes_nothing(player, action):
    response = player.send(*matches(player.solution[:1]), action).response
    assert response.status_code == 400
    assert not response.cookies


@pytest.mark.parametrize("action", ["match:0:0", "match:1:2", "match:0:999", "tap:144", "go-back"])
@pytest.mark.slow
def test_an_illegal_action_is_overruled_with_those_after_it(player, action):
    answer = player.send(action, *matches(player.solution[:1]))
    assert answer.response.status_code == 200
    assert not answer.response.cookies
    assert "data-overruled" in answer["state"]
    assert len(answer.tiles) == 144


def test_a_thousand_actions_are_the_most(player):
    assert player.send(*["pause"] * 1000).response.status_code == 200
    assert player.send(*["pause"] * 1001).response.status_code == 400


def test_a_batch_stops_at_its_work_budget_and_says_how_far_it_got(player, monkeypatch):
    monkeypatch.setattr(common, "now_ms", itertools.count(step=20).__next__)
    assert player.send(*["shuffle"] * 1000)["state"]["data-done"] == "3"
    assert player.saved.game.shuffles == 3


def test_a_tab_whose_game_has_gone_is_sent_to_a_page_that_says_so(player):
    version = str(player.games.version)
    del player.client.cookies[GAME_COOKIE]
    answer = player.post(TAP, {"HX-Request": "true"}, version=version, do="undo")
    assert "blocked or removed" in player.get(answer.response["HX-Redirect"]).html

"""Whatever replaces a game in progress sets it aside."""

import pytest

from game import catalogue
from tests.web.player import Player
from tests.web.test_records import records_of, win

WAYS_TO_REPLACE = {
    "New deal": lambda player: player.submit("deal-wide"),
    "Restart": lambda player: player.submit("restart"),
    "a link": lambda player: player.deal("cat", 7).get(),
    "the daily": lambda player: player.deal(day="2026-02-01").get(),
}


@pytest.fixture
def busy():
    """In the middle of a daily deal, with something of everything."""
    player = Player().deal(day="2026-01-01")
    player.play(player.solution[:5], ms=2000)
    player.send("shuffle@0", "hint@0", "pause@0")
    return player


def essence(sitting):
    return sitting.game, sitting.clock.elapsed_ms, sitting.assistance, sitting.day, sitting.hint


@pytest.mark.parametrize("way", WAYS_TO_REPLACE)
@pytest.mark.slow
def test_it_comes_back_whole_even_after_three_slips(busy, way):
    before = busy.sitting
    for slip in (way, "Restart", "New deal", way):
        assert WAYS_TO_REPLACE[slip](busy)["status"]["data-offer"] == "previous"
    page = busy.submit("previous")
    assert essence(busy.sitting) == essence(before)
    assert "open" not in page["menu"]
    assert "Back to previous game" in page["menu"].text


def test_the_two_change_places_and_no_time_passes_for_the_one_set_aside(busy):
    daily = busy.sitting
    busy.deal("cat").play(busy.solution[:2], ms=1000)
    casual = busy.sitting
    for expected in (daily, casual, daily):
        busy.send("previous@0")
        assert essence(busy.sitting) == essence(expected)


def test_the_time_since_the_last_move_goes_with_it(busy):
    busy.deal("cat", played_ms=7000).send("previous@0")
    assert busy.sitting.clock.elapsed_ms == 17_000


def test_a_finished_game_pushes_nothing_out_and_its_screen_leads_back(busy):
    before = busy.sitting
    assert "Back to previous game" in win(busy.deal("umbrella"), 5)["win"].text
    busy.send("deal-wide")
    busy.send("previous@0")
    assert essence(busy.sitting) == essence(before)


def test_a_start_page_names_the_game_that_dealing_would_drop(busy):
    name = busy.sitting.entry.name
    assert "drops" not in busy.get("/new/").html + busy.deal("cat").get("/new/").html
    busy.play(busy.solution[:1])
    assert f"drops the one set aside before: {name}, deal 20260101" in busy.get("/new/").html


def test_with_nothing_set_aside_there_is_no_way_back(player):
    assert "Back to previous game" not in player.submit("deal-wide")["menu"].text
    assert "not possible" in player.submit("previous").status


def test_a_deal_and_its_restart_win_once_and_share_their_hints(rf):
    player = Player().deal("umbrella")
    player.send("shuffle", "undo", "restart")
    player.send("hint")
    win(player, 50)
    player.send("previous@0")
    assert "1 hint in an earlier try" in win(player, 40)["win"].text
    assert records_of(player, rf)[:4] == (1, 1, 1, 1)
    assert next(iter(records_of(player, rf).scores.values())).best_unaided is None


def test_a_page_of_the_other_try_is_stale(player):
    player.play(player.solution[:1])
    player.send("restart")
    version = str(player.sitting.version)
    player.send("previous")
    assert "another tab" in player.send("undo", version=version, tab="two").status


def test_the_one_set_aside_outlasts_the_layout_of_the_other(busy, largest_entry, layouts_folder):
    before = busy.sitting
    busy.deal(largest_entry.slug)
    (layouts_folder / "a.mah").unlink()
    catalogue.entries.cache_clear()
    busy.deal("cat").send("previous@0")
    assert essence(busy.sitting) == essence(before)

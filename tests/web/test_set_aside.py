"""Whatever replaces a game in progress sets it aside."""

import pytest

from game import catalogue
from tests.web.helpers import totals
from tests.web.player import Player

WAYS_TO_REPLACE = {
    "New deal": lambda player: player.submit("deal-wide"),
    "Restart": lambda player: player.submit("restart"),
    "a link": lambda player: player.deal("cat", 7).get(),
}


@pytest.fixture
def busy():
    """In the middle of a game, with something of everything."""
    player = Player().deal("key")
    player.play(player.solution[:5], ms=2000)
    player.send("shuffle@0", "hint@0", "pause@0")
    return player


def essence(saved):
    return saved.game, saved.clock.elapsed_ms, saved.assistance, saved.day, saved.screen.hint


@pytest.mark.parametrize("way", WAYS_TO_REPLACE)
@pytest.mark.slow
def test_it_comes_back_whole_even_after_three_slips(busy, way):
    before = busy.saved
    for slip in (way, "Restart", "New deal", way):
        assert WAYS_TO_REPLACE[slip](busy)["status"]["data-offer"] == "previous"
    page = busy.submit("previous")
    assert essence(busy.saved) == essence(before)
    assert "open" not in page["menu"]


def test_the_two_change_places_and_no_time_passes_for_the_one_set_aside(busy):
    first = busy.saved
    busy.deal("cat").play(busy.solution[:2], ms=1000)
    casual = busy.saved
    for expected in (first, casual, first):
        busy.send("previous@0")
        assert essence(busy.saved) == essence(expected)


def test_the_time_since_the_last_move_goes_with_it(busy):
    busy.deal("cat", played_ms=7000).send("previous@0")
    assert busy.saved.clock.elapsed_ms == 17_000


def test_a_finished_game_pushes_nothing_out_and_home_leads_back(busy):
    before = busy.saved
    busy.deal("umbrella").win(5)
    assert f"Continue: {before.entry.name}" in busy.get("/").html
    busy.send("deal-wide")
    busy.send("previous@0")
    assert essence(busy.saved) == essence(before)


def test_a_start_page_names_the_game_that_dealing_would_drop(busy):
    assert "drops" not in busy.get("/new/").html + busy.deal("cat").get("/new/").html
    busy.play(busy.solution[:4])
    assert "drops this game: Cat" in busy.get("/new/").html
    busy.play(busy.solution[4:5])
    assert "drops this game: Key" in busy.get("/new/").html


@pytest.mark.parametrize("way", WAYS_TO_REPLACE)
@pytest.mark.parametrize("pairs", [0, 4])
def test_a_game_just_begun_pushes_out_none_that_is_further_on(way, pairs):
    player = Player().deal("sprout")
    player.win()
    player.deal("key").play(player.solution[:20])
    real = player.saved
    player.send("deal-wide")
    player.send(
        f"tap:{player.solution[0][0]}", *(f"match:{a}:{b}" for a, b in player.solution[:pairs])
    )
    WAYS_TO_REPLACE[way](player)
    player.submit("previous")
    assert essence(player.saved) == essence(real)
    assert totals(player) == (3, 1, 1, 1)


def test_with_nothing_set_aside_there_is_no_way_back(player):
    assert "Back to previous game" not in player.submit("deal-wide")["menu"].text
    assert "not possible" in player.submit("previous").status


def test_a_deal_and_its_restart_win_once_and_share_their_hints():
    player = Player().deal("umbrella")
    player.send("shuffle", "undo", "restart")
    player.send("hint")
    player.win(50)
    player.send("previous@0")
    assert "1 hint in an earlier try" in player.win(40)["win"].text
    assert totals(player) == (1, 1, 1, 1)
    assert [best.unaided for best in player.records.bests.values()] == [None]


def test_a_page_of_the_other_try_is_stale(player):
    player.play(player.solution[:1])
    player.send("restart")
    version = str(player.games.version)
    player.send("previous")
    assert "another tab" in player.send("undo", version=version, tab="two").status


def test_the_one_set_aside_outlasts_the_layout_of_the_other(busy, largest_entry, layouts_folder):
    before = busy.saved
    busy.deal(largest_entry.slug)
    (layouts_folder / "a.mah").unlink()
    catalogue.entries.cache_clear()
    busy.deal("cat").send("previous@0")
    assert essence(busy.saved) == essence(before)

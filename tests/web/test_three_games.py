"""The journey, the daily and free play each keep their own game."""

from datetime import UTC, datetime

import pytest
from django.utils import timezone

from game.progress.records import Records
from tests.web.player import Player

DEALS = {"level": "/journey/7/", "daily": "/daily/", "free": "/deal/frog/easy/9/"}


@pytest.fixture(autouse=True)
def _on_the_fifth(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 1, 5, 12, tzinfo=UTC))


def half_play(player, path, pairs=6):
    player.click(path, "Deal tiles")
    player.play(player.solution[:pairs], ms=1000)
    player.send("shuffle@0", "pause@0")
    return state(player)


def state(player):
    return player.saved.game, player.saved.clock.elapsed_ms


@pytest.fixture
def busy():
    """With six levels cleared, one win in a row, and three games half done."""
    player = Player()
    player.records = Records(levels=dict.fromkeys(range(1, 7), 3))
    player.deal("sprout").win()
    player.left = {name: half_play(player, path) for name, path in DEALS.items()}
    return player


def test_every_page_that_offers_a_game_in_progress_continues_it(busy):
    for name, path, button in [
        ("level", "/journey/", "Continue: level 7"),
        ("daily", "/daily/", "Continue"),
        ("level", "/new/", "Continue: Level 7"),
        ("free", "/new/", "Continue: Frog"),
        ("level", "/journey/7/", "Continue"),
        ("daily", "/daily/2027-01-05/", "Continue"),
        ("free", DEALS["free"], "Continue"),
        ("free", DEALS["free"], "Continue"),
        ("level", "/deal/dragonfly/easy/1000007/", "Continue"),
    ]:
        page = busy.get(path)
        assert path == "/new/" or "Deal tiles" not in page["main"].text
        assert "open" not in busy.click_on(page, button)["menu"]
        assert state(busy) == busy.left[name]
    assert (busy.records.played, busy.records.streak) == (4, 1)


def test_a_page_that_was_opened_before_the_game_began_continues_it_too():
    player = Player()
    pages = [player.get(path) for path in DEALS.values()]
    left = [half_play(player, path) for path in DEALS.values()]
    for page, expected in zip(pages, left, strict=True):
        player.click_on(page, "Deal tiles")
        assert state(player) == expected


@pytest.mark.parametrize("slip", ["restart", "deal-wide"])
def test_slips_in_one_game_cost_the_others_nothing(busy, slip):
    busy.click("/daily/", "Continue")
    for _ in range(3):
        busy.send(slip)
        busy.play(busy.solution[:1])
    kept = [(saved.game, saved.clock.elapsed_ms) for saved in busy.games.in_progress()]
    assert all(each in kept for each in busy.left.values())
    assert busy.records.streak == 1


def test_new_deal_in_a_level_offers_the_way_back_to_it(busy):
    busy.click("/journey/7/", "Continue")
    assert busy.submit("deal-wide")["status"]["data-offer"] == "previous"
    busy.submit("previous")
    assert state(busy) == busy.left["level"]


def test_next_level_continues_one_that_is_in_progress(busy):
    busy.click("/journey/6/", "Deal tiles")
    busy.win()
    busy.submit("next-level")
    assert state(busy) == busy.left["level"]


def test_yesterdays_daily_can_be_finished_beside_todays(busy, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 1, 6, 8, tzinfo=UTC))
    assert "Finish: Daily deal · Jan. 5, 2027" in busy.get("/daily/").html
    today = half_play(busy, "/daily/")
    busy.click("/daily/", "Finish: Daily deal · Jan. 5, 2027")
    assert state(busy) == busy.left["daily"]
    assert "1 day in a row" in busy.win()["win"].text
    busy.click("/daily/", "Continue")
    assert state(busy) == today


def test_pages_name_a_game_as_the_player_knows_it(busy):
    busy.click("/journey/7/", "Continue")
    assert busy.get()["deal-name"].text == "Level 7 · Easy"
    for path in "/journey/8/", "/deal/dragonfly/easy/1000007/":
        shown = busy.get(path)["main"].text
        assert "Level 7" in shown
        assert "1000007" not in shown


def test_with_scripts_off_a_repeated_request_counts_once_and_is_no_other_tab(player):
    version, (first, second) = str(player.games.version), player.solution[0]
    for _ in range(2):
        page = player.submit(f"tap:{first}", version=version)
        assert "another tab" not in page.status
        assert page[f"t{first}"]["aria-pressed"] == "true"
    assert "another tab" in player.submit(f"tap:{second}", version=version).status

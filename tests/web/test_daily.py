import re
from datetime import UTC, date, datetime, timedelta
from hashlib import sha256
from itertools import pairwise

import pytest
from django.utils import timezone

from game.catalogue import daily
from game.engine.deal import Difficulty
from game.progress.records import Records
from tests.web.player import Player


@pytest.fixture(autouse=True)
def _noon_on_the_first_of_march(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 3, 1, 12, tzinfo=UTC))


def day_offered(page):
    return next(field["value"] for field in page.having("name") if field["name"] == "day")


def test_the_first_rotation_is_frozen_and_changes_every_day(monkeypatch):
    assert daily.entry_for(date(2026, 12, 26)).twin
    monkeypatch.setattr(daily, "ONE_FOR_ALL", date.max)
    days = [daily.FIRST_DAY + timedelta(n) for n in range(2000)]
    slugs = [daily.entry_for(day).slug for day in days]
    assert all(map(str.__ne__, slugs, slugs[1:]))
    assert sha256(" ".join(slugs).encode()).hexdigest()[:16] == "2a52a28e6a7296c8"
    assert daily.number_for(date(2026, 3, 1)) == 20260301


def test_everyone_gets_the_same_deal_whatever_else_the_form_says():
    one = Player().deal("turtle", day="2026-02-27").saved
    other = Player().deal("key", 5, difficulty="easy", day="2026-02-27").saved
    assert one.game == other.game
    assert one.entry is daily.entry_for(date(2026, 2, 27))


@pytest.mark.slow
def test_either_twin_wins_the_day_and_past_days_build_the_streak():
    player = Player()
    for day, layout in [("02-25", "turtle"), ("02-28", "turtle-upright"), ("02-27", "turtle")]:
        player.deal(layout, day=f"2026-{day}").win(60)
    assert player.get("/daily/")["streak"].text == "2"
    february = player.get("/daily/2026-02-28/")
    won = [link["href"] for link in february.having("href") if link.get("class") == "won"]
    assert won == [f"/daily/2026-02-{day}/" for day in (25, 27, 28)]
    player.deal(day="2026-03-01").win(60)
    assert player.get("/daily/")["streak"].text == "3"


@pytest.mark.parametrize(
    ("query", "day"),
    [
        ("", "2026-03-01"),
        ("?today=2026-03-02", "2026-03-02"),
        ("?today=2026-02-28", "2026-02-28"),
        ("?today=2031-01-01", "2026-03-01"),
        ("?today=soon", "2026-03-01"),
    ],
)
def test_the_day_is_the_players_own_or_else_utc(query, day):
    assert day_offered(Player().get(f"/daily/{query}")) == day


@pytest.mark.parametrize("day", ["2026-03-03", "2022-12-31", "2026-02-30", "9999-12-31", "never"])
@pytest.mark.slow
def test_days_with_no_deal(player, day):
    before = player.saved
    assert player.get(f"/daily/{day}/").response.status_code == 404
    assert player.deal(day=day).saved == before


def test_a_page_left_open_past_midnight_deals_today_unless_it_named_its_day():
    assert "or_later" in Player().get("/daily/").html
    assert "or_later" not in Player().get("/daily/2026-02-28/").html
    assert Player().deal(day="2026-02-28", or_later="1").saved.day == date(2026, 3, 1)


@pytest.mark.parametrize(
    ("utc_hour", "zone", "last_won", "streak"),
    [
        (1, -480, date(2026, 2, 27), "3"),
        (23, 780, date(2026, 2, 28), "0"),
        (1, 0, date(2026, 2, 27), "0"),
    ],
)
def test_every_page_counts_days_in_the_players_time_zone(
    monkeypatch, utc_hour, zone, last_won, streak
):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 3, 1, utc_hour, tzinfo=UTC))
    player = Player()
    player.client.cookies["mahjong_zone"] = str(zone)
    player.records = Records(days={last_won - timedelta(n): 1 for n in range(3)})
    card = player.deal(day="2026-02-10").win()["win"].text
    assert player.get("/records/")["daily-streak"].text == streak
    assert player.get("/daily/")["streak"].text == streak
    assert re.findall(r"(\d+) days? in a row", card) == ([] if streak == "0" else [streak])


def test_from_2026_12_27_the_daily_is_one_large_puzzle_whose_difficulty_follows_the_weekday():
    days = [date(2026, 12, 27) + timedelta(n) for n in range(2000)]
    deals = [(daily.entry_for(day), daily.difficulty_for(day)) for day in days]
    assert all(not entry.twin and entry.tile_count >= 96 for entry, _ in deals)
    assert all(one[0] is not next_one[0] for one, next_one in pairwise(deals))
    assert [each for _, each in deals[7:]] == [each for _, each in deals[:-7]]
    assert {each for _, each in deals} == set(Difficulty) - {Difficulty.EXPERT}
    written = " ".join(f"{entry.slug}/{difficulty}" for entry, difficulty in deals)
    assert sha256(written.encode()).hexdigest()[:16] == "7fc1470727ab1f6b"


def test_a_days_page_says_whether_every_screen_gets_the_same_tiles(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 1, 9, tzinfo=UTC))
    assert "get different puzzles" in Player().get("/daily/2026-12-26/").html
    assert "same tiles for everyone" not in Player().get("/daily/2026-12-26/").html
    assert "on every screen" in Player().get("/daily/2026-12-27/").html
    wide, upright = (Player().deal(each, day="2026-12-27") for each in ("cat", "cat-upright"))
    assert wide.saved.game == upright.saved.game
    assert wide.saved.game.difficulty is Difficulty.LOGIC


@pytest.mark.slow
def test_a_friends_link_wins_the_day_and_the_board_and_the_win_say_so():
    entry = daily.entry_for(date(2026, 3, 1))
    player = Player().deal(entry.upright.slug, 20260301)
    assert "Daily, Mar 1" in player.get()["occasion"].text
    screen = player.win(60)["win"].text
    assert "You won the daily!" in screen
    assert "1 day in a row" in screen
    assert player.get("/daily/")["streak"].text == "1"
    assert Player().deal(entry.slug, 20260301, difficulty="easy").saved.day is None
    assert Player().deal(daily.entry_for(date(2026, 3, 9)).slug, 20260309).saved.day is None


def test_the_calendar_keeps_a_days_best_stars_and_ticks_tomorrow_too():
    player = Player()
    for help_asked, stars in [(["hint"], 2), ([], 3), (["hint"], 3)]:
        player.deal(day="2026-03-02").send(*help_asked)
        player.win(60)
        labels = [each["aria-label"] for each in player.get("/daily/").having("aria-label")]
        assert [label for label in labels if "stars" in label] == [f"{stars} of 3 stars"]


def test_a_month_won_whole_is_marked():
    days = frozenset(date(2026, 1, 1) + timedelta(n) for n in range(58))
    player = Player()
    player.records = Records(days=dict.fromkeys(days, 1))
    assert "every day of this month" in player.get("/daily/2026-01-10/").html
    assert "every day of this month" not in player.get("/daily/2026-02-10/").html

from datetime import UTC, date, datetime, timedelta
from hashlib import sha256

import pytest
from django.utils import timezone

from game.progress import daily
from tests.web.player import Player
from tests.web.test_records import win


@pytest.fixture(autouse=True)
def _noon_on_the_first_of_march(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 3, 1, 12, tzinfo=UTC))


def day_offered(page):
    return next(field["value"] for field in page.having("name") if field["name"] == "day")


def test_the_rotation_is_frozen_and_changes_every_day():
    days = [daily.FIRST_DAY + timedelta(n) for n in range(2000)]
    slugs = [daily.entry_for(day).slug for day in days]
    assert all(map(str.__ne__, slugs, slugs[1:]))
    assert sha256(" ".join(slugs).encode()).hexdigest()[:16] == "2a52a28e6a7296c8"
    assert daily.number_for(date(2026, 3, 1)) == 20260301


def test_everyone_gets_the_same_deal_whatever_else_the_form_says():
    one = Player().deal("turtle", day="2026-02-27").sitting
    other = Player().deal("key", 5, difficulty="easy", day="2026-02-27").sitting
    assert one.game == other.game
    assert one.entry is daily.entry_for(date(2026, 2, 27))


def test_either_twin_wins_the_day_and_past_days_build_the_streak():
    player = Player()
    for day, layout in [("02-25", "turtle"), ("02-28", "turtle-upright"), ("02-27", "turtle")]:
        win(player.deal(layout, day=f"2026-{day}"), 60)
    assert player.get("/daily/")["streak"].text == "2"
    february = player.get("/daily/2026-02-28/")
    won = [link["href"] for link in february.having("href") if link.get("class") == "won"]
    assert won == [f"/daily/2026-02-{day}/" for day in (25, 27, 28)]
    win(player.deal(day="2026-03-01"), 60)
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
def test_days_with_no_deal(player, day):
    before = player.sitting
    assert player.get(f"/daily/{day}/").response.status_code == 404
    assert player.deal(day=day).sitting == before


def test_a_page_left_open_past_midnight_deals_today_unless_it_named_its_day():
    assert "or_later" in Player().get("/daily/").html
    assert "or_later" not in Player().get("/daily/2026-02-28/").html
    assert Player().deal(day="2026-02-28", or_later="1").sitting.day == date(2026, 3, 1)

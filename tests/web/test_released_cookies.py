"""Cookies as each release wrote them. Add samples for a new format; never change these."""

import json
from hashlib import sha256
from itertools import pairwise

import pytest

from tests.server import ROOT
from tests.web.helpers import scores_on, swap, win_sprouts
from tests.web.player import Player

SAMPLES = ROOT / "tests/samples/cookies"
BROWSERS = json.loads((SAMPLES / "records-2-browsers.json").read_text())


def digest(page):
    return sha256(json.dumps(sorted(page.tiles)).encode()).hexdigest()[:16]


@pytest.fixture
def returning():
    def open_sample(name):
        sample = json.loads((SAMPLES / name).read_text(encoding="utf-8"))
        player = Player()
        player.client.cookies[sample["name"]] = sample["value"]
        return player, sample["shows"]

    return open_sample


def test_a_game_opens_with_its_whole_history(returning):
    player, shows = returning("game-1.json")
    page = player.get()
    assert {name: page[name].text for name in shows["readouts"]} == shows["readouts"]
    assert [tile["data-tile"] for tile in page.having("data-hinted")] == shows["hinted"]
    assert "open" in page["menu"]
    assert digest(page) == shows["tiles"]
    assert [digest(player.submit("undo")) for _ in shows["undo"]] == shows["undo"]
    assert [digest(player.submit("redo")) for _ in shows["redo"]] == shows["redo"]
    assert player.saved.assistance == (1, True, False, 0)
    assert str(player.saved.day) == shows["day"]


def test_a_won_game_opens(returning):
    player, shows = returning("game-won-1.json")
    assert shows in " ".join(player.win_card()["win"].text.split())


def test_a_game_and_the_one_set_aside_open_whole(returning):
    player, games = returning("game-2.json")
    page = player.get()
    for shows in games:
        assert {name: page[name].text for name in shows["readouts"]} == shows["readouts"]
        assert [tile["data-tile"] for tile in page.having("data-hinted")] == shows["hinted"]
        assert digest(page) == shows["tiles"]
        assert player.saved.assistance.hints == shows["hints"]
        assert str(player.saved.day) == str(shows["day"])
        assert [digest(player.submit("undo")) for _ in shows["undo"]] == shows["undo"]
        assert [digest(player.submit("redo")) for _ in shows["redo"]] == shows["redo"]
        page = player.submit("previous")


@pytest.mark.parametrize("sample", ["records-1.json", "records-2.json"])
def test_records_open(returning, sample):
    player, shows = returning(sample)
    page = player.get("/records/")
    figures = {
        name.text: figure.text for name, figure in pairwise(page.elements) if name.tag == "dt"
    }
    names = ["Games played", "Games won", "Wins in a row", "Most wins in a row", "Days won"]
    assert [figures[name] for name in [*names, "Most days in a row"]] == shows["figures"]
    memory = [cell.text for cell in page.elements if cell.tag == "td"]
    assert scores_on(page) + memory == shows["cells"]
    calendar = player.get(f"/daily/{shows['days'][0]}/")
    won = [link["href"] for link in calendar.having("href") if link.get("class") == "won"]
    assert won == [f"/daily/{day}/" for day in shows["days"]]


def test_preferences_open(returning):
    player, shows = returning("preferences-1.json")
    start = player.get("/new/")
    assert [choice["value"] for choice in start.having("checked")] == [shows["difficulty"]]
    assert f'name="layout" value="{shows["layout"]}"' in start.html
    page = player.deal().get()
    chosen = page.elements[0]
    assert (shows["switches"].pop("plain"), chosen["data-tiles"]) == ("true", "plain")
    assert {name: chosen[f"data-{name}"] for name in shows["switches"]} == shows["switches"]
    assert chosen["data-theme"] == shows["theme"]
    assert (chosen["data-pairs"], Player().get("/new/").elements[0]["data-pairs"]) == (
        "true",
        "false",
    )


def test_the_preferences_that_came_with_settings_open(returning):
    player, shows = returning("preferences-1-settings.json")
    start = player.get("/new/")
    assert [choice["value"] for choice in start.having("checked")] == [shows["difficulty"]]
    assert f'name="layout" value="{shows["layout"]}"' in start.html
    assert {name: start.elements[0][f"data-{name}"] for name in shows["chosen"]} == shows["chosen"]


def browser_of_format_2(name):
    player = Player()
    player.client.cookies["mahjong_records"] = BROWSERS[name]
    return player


def test_browsers_that_shared_an_origin_are_parted():
    one, other = browser_of_format_2("first"), browser_of_format_2("same_origin")
    win_sprouts(one, 1)
    win_sprouts(other, 2)
    swap(one, other)
    for page in one.get("/records/"), other.get("/records/"):
        assert (page["won"].text, scores_on(page)[0]) == ("6", "6 / 6")


def test_counts_that_format_2_mixed_are_not_counted_twice():
    one, other = browser_of_format_2("mixed"), browser_of_format_2("first")
    win_sprouts(other, 1)
    swap(one, other)
    for page in one.get("/records/"), other.get("/records/"):
        assert page["won"].text == "5"
    assert "Won 4 of 4 in this browser." in other.get("/records/").html


def test_a_spare_is_folded_in_under_any_key(settings):
    settings.SECRET_KEY = "yet another key"
    player = browser_of_format_2("first")
    player.client.cookies["mahjong_records_spare"] = BROWSERS["spare"]
    for won in "4", "5":
        page = player.get("/records/")
        assert (page["won"].text, "this browser" in page["main"].text.partition("Games")[2]) == (
            won,
            False,
        )
        assert scores_on(page)[3:] == ["1 / 1", "0:44", "0:44"]
        win_sprouts(player, 1)
        assert "mahjong_records_spare" not in player.cookies


def test_a_link_of_format_2_opens():
    player = Player()
    assert player.click(BROWSERS["link"], "Add these records")["won"].text == "3"


def test_format_3_opens_whole():
    sample, player = json.loads((SAMPLES / "all-3.json").read_text()), Player()
    player.client.cookies.load(sample["cookies"])
    page = player.get("/records/")
    assert [page[name].text for name in ("played", "won", "streak")] == ["14", "8", "3"]
    assert "1 / 1, 0:33, 0:33" in ", ".join(scores_on(page))
    assert (player.records.levels, len(player.records.days)) == ({1: 3, 2: 1, 40: 2}, 2)
    assert (page.elements[0]["data-tiles"], page.elements[0]["data-theme"]) == ("plain", "dark")
    assert player.get("/memory/")["c3"]["data-state"] == "up"
    for path, shows in sample["games"].items():
        page = player.click(path, "Continue")
        assert (digest(page), page["clock"].text) == (shows["tiles"], shows["clock"])
        assert digest(player.submit("undo")) == shows["undone"]

"""Cookies as each release wrote them. Add samples for a new format; never change these."""

import json
import time
from hashlib import sha256
from itertools import pairwise

import pytest

from tests.server import ROOT
from tests.web.player import Player
from tests.web.test_records import scores_on

SAMPLES = ROOT / "tests/samples/cookies"


def digest(page):
    return sha256(json.dumps(sorted(page.tiles)).encode()).hexdigest()[:16]


@pytest.fixture
def returning(monkeypatch):
    def open_sample(name):
        sample = json.loads((SAMPLES / name).read_text(encoding="utf-8"))
        # A session's signature expires with its cookie, so come back on the next day.
        monkeypatch.setattr(time, "time", lambda: sample["written_at"] + 24 * 60 * 60)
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
    assert player.sitting.assistance == (1, True, False)
    assert str(player.sitting.day) == shows["day"]


def test_a_won_game_opens(returning):
    player, shows = returning("game-won-1.json")
    assert shows in " ".join(player.get()["win"].text.split())


def test_a_game_and_the_one_set_aside_open_whole(returning):
    player, games = returning("game-2.json")
    page = player.get()
    for shows in games:
        assert {name: page[name].text for name in shows["readouts"]} == shows["readouts"]
        assert [tile["data-tile"] for tile in page.having("data-hinted")] == shows["hinted"]
        assert digest(page) == shows["tiles"]
        assert player.sitting.assistance.hints == shows["hints"]
        assert str(player.sitting.day) == str(shows["day"])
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


def test_the_preferences_that_came_with_settings_open(returning):
    player, shows = returning("preferences-1-settings.json")
    start = player.get("/new/")
    assert [choice["value"] for choice in start.having("checked")] == [shows["difficulty"]]
    assert f'name="layout" value="{shows["layout"]}"' in start.html
    assert {name: start.elements[0][f"data-{name}"] for name in shows["chosen"]} == shows["chosen"]

import io
import json

import pytest
from django.core.management import call_command
from django.test import Client

from tests.web.player import GAME_COOKIE, Page, Player


def test_a_first_visit_offers_both_turtles():
    page = Player().get("/")
    buttons = [button for button in page.having("name") if button["name"] == "layout"][:2]
    assert [(button["value"], button.text) for button in buttons] == [
        ("turtle", "Deal tiles"),
        ("turtle-upright", "Deal tiles"),
    ]
    assert "sets it aside" not in page.html


def test_a_new_game(player):
    page = player.get()
    assert len(page.tiles) == 144
    readouts = [page[name].text for name in ("tiles-left", "shuffles", "clock", "best-time")]
    assert readouts == ["144", "0", "0:00", "–"]
    assert page.response["Cache-Control"] == "no-store"


@pytest.mark.parametrize(("layout", "difficulty"), [("turtle", "hard"), ("cat-upright", "easy")])
def test_a_link_deals_what_the_command_prints(layout, difficulty):
    output = io.StringIO()
    call_command("deal", layout=layout, difficulty=difficulty, number=999_999_999, stdout=output)
    player = Player()
    link = f"/deal/{layout}/{difficulty}/999999999/"
    fields = {
        field["name"]: field["value"]
        for field in player.get(link).having("name")
        if "value" in field
    }
    page = player.post("/play/think/deal/", **fields)
    assert page.tiles == json.loads(output.getvalue())["tiles"]
    board = page["board"]
    assert (
        link == f"/deal/{board['data-layout']}/{board['data-difficulty']}/{board['data-number']}/"
    )
    assert f'value="http://testserver{link}"' in page.html


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/deal/nothing/normal/1/", "does not have that layout"),
        ("/deal/turtle/brutal/1/", "names a difficulty"),
        ("/deal/turtle/normal/0/", "from 1 to 999,999,999"),
        ("/deal/turtle/normal/1000000000/", "from 1 to 999,999,999"),
        ("/new/?layout=nothing", "does not have that layout"),
        ("/daily/2999-01-01/", "has not come yet"),
    ],
)
def test_a_link_to_no_deal_names_the_cause(path, cause):
    page = Player().get(path)
    assert (page.response.status_code, cause in page.html) == (404, True)


def test_letter_case_in_a_link_is_forgiven():
    fields = {
        each["name"]: each.get("value") for each in Player().get("/deal/Cat/EASY/5/").having("name")
    }
    assert (fields["layout"], fields["difficulty"]) == ("cat", "easy")


def test_a_link_offers_the_twin():
    assert "/deal/cat-upright/easy/5/" in Player().get("/deal/cat/easy/5/").html
    assert "/deal/cat/easy/5/" in Player().get("/deal/cat-upright/easy/5/").html


@pytest.mark.parametrize("path", ["/new/", "/deal/cat/easy/5/", "/editor/"])
@pytest.mark.slow
def test_start_pages_warn_of_the_game_in_progress_and_leave_it_alone(player, path):
    player.play(player.solution[:1])
    page = player.get(path)
    assert "sets it aside" in page.html
    assert not {GAME_COOKIE, "mahjong_records"} & set(page.response.cookies)


@pytest.mark.parametrize(
    "typed", ["1234567", " #1 234 567 ", "1,234,567", "1.234.567", "1\xa0234567"]
)
def test_a_number_as_people_type_it(typed):
    assert Player().deal(number=typed).saved.game.number == 1234567


@pytest.mark.parametrize(
    "typed", ["0", "-3", "#", "12a", "1.5", "1,50", "12 34", "1000000000", "9" * 5000, "<b>"]
)
@pytest.mark.slow
def test_a_bad_number_is_explained_and_loses_nothing(player, typed):
    before = player.saved
    page = player.post("/play/think/deal/", layout="turtle", difficulty="hard", number=typed)
    assert page.response.status_code == 400
    assert "from 1 to 999,999,999" in page.html
    assert page.having("aria-invalid")[0]["value"] == typed
    assert [choice["value"] for choice in page.having("checked")] == ["hard"]
    assert player.saved == before


def test_with_no_number_each_deal_is_another():
    player = Player()
    assert len({player.deal(number="").saved.game.number for _ in range(3)}) == 3


def test_the_last_choices_are_remembered_but_not_those_of_a_link():
    player = Player().deal("cat-upright", difficulty="hard", remember="1").deal("key")
    page = player.get("/new/")
    assert [choice["value"] for choice in page.having("checked")] == ["hard"]
    assert 'name="layout" value="cat"' in page.html


@pytest.mark.parametrize(("verb", "slug"), [("deal-upright", "cat-upright"), ("deal-wide", "cat")])
def test_new_deal_keeps_layout_and_difficulty_and_stands_as_the_screen_does(verb, slug):
    board = Player().deal("cat", difficulty="easy").submit(verb)["board"]
    assert (board["data-layout"], board["data-difficulty"]) == (slug, "easy")
    assert board["data-number"] != "1"


def test_all_cookies_blocked():
    page = Page(Client(enforce_csrf_checks=True).post("/play/think/deal/", {"layout": "turtle"}))
    assert "Cookies are blocked" in page.html


def test_the_game_cookie_alone_blocked():
    client = Client()
    response = client.post("/play/think/deal/", {"layout": "turtle"})
    client.cookies.clear()
    assert "your browser blocked" in Page(client.get(response.url)).html


@pytest.mark.parametrize(
    "fields",
    [
        {"layout": "cat-upright", "difficulty": "hard", "number": 1234},
        {"layout": "turtle-upright", "day": "2026-02-01"},
    ],
)
def test_a_deal_whose_cookie_was_refused_is_offered_again(fields):
    player = Player()
    address = player.post("/play/think/deal/", **fields).response.redirect_chain[0][0]
    wanted = player.saved
    del player.client.cookies[GAME_COOKIE]
    page = player.get(address)
    assert "your browser blocked" in page.html
    offered = {
        field["name"]: field["value"]
        for field in page.having("name")
        if field["name"] in ("layout", "difficulty", "number", "day")
    }
    player.post("/play/think/deal/", **offered)
    assert (player.saved.deal, player.saved.day) == (wanted.deal, wanted.day)


@pytest.mark.parametrize("query", ["layout=none&number=1", "layout=cat&number=x", "layout=cat"])
def test_a_damaged_address_of_a_refused_deal_gives_home(query):
    page = Player().get(f"/?dealt&{query}")
    assert "your browser blocked" in page.html
    assert page.having("data-door")

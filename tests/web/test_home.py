"""Home's three doors, and where each ending leads."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.conf import settings
from django.utils import timezone

from game.progress.records import Records
from game.solitaire.results import Result
from tests.web.helpers import cards
from tests.web.player import Player

TODAY = date(2027, 1, 5)
TWENTY_LEVELS = dict.fromkeys(range(1, 21), 3)


@pytest.fixture(autouse=True)
def _on_a_tuesday(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2027, 1, 5, 12, tzinfo=UTC))


def words(element):
    return " ".join(element.text.split())


def doors(page):
    return {door["data-door"]: words(door) for door in page.having("data-door")}


def gold(page):
    """The names of the gold buttons. Twins have one each, of which a screen shows one."""
    buttons = [each for each in page.having("class") if "gold" in each["class"].split()]
    return {each.get("aria-label", words(each)) for each in buttons}


def begin(player, path):
    player.click(path, "Deal tiles")
    player.play(player.solution[:2])


def test_a_newcomer_gets_the_turtle_in_gold_and_the_first_lesson_beside_it():
    player = Player()
    page = player.get()
    assert list(doors(page)) == ["free", "journey", "daily"]
    assert gold(page) == {"Deal tiles"}
    assert "Learn by playing" in doors(page)["journey"]
    assert player.click_on(page, "Deal tiles")["board"]["data-layout"] == "turtle"


@pytest.mark.parametrize(
    ("days_ago", "button", "daily"),
    [
        ([], "Continue: level 21", "Tuesday · Normal Play"),
        ([1, 2, 3], "Play", "Tuesday · Normal · 3 days in a row Play"),
        ([0, 1], "Continue: level 21", "Won today · 2 days in a row"),
        ([5], "Continue: level 21", "Tuesday · Normal Play"),
    ],
)
def test_gold_is_what_she_most_likely_wants(days_ago, button, daily):
    player = Player()
    days = {TODAY - timedelta(n): 3 for n in days_ago}
    player.records = Records(levels=TWENTY_LEVELS, days=days)
    page = player.get()
    assert gold(page) == {button}
    assert daily in doors(page)["daily"]


def test_each_door_shows_its_game_and_the_latest_is_gold():
    player = Player()
    for path in "/deal/frog/easy/9/", "/daily/", "/journey/20/":
        begin(player, path)
    page = player.get("/new/")
    assert gold(page) == {"Continue: Level 20"}
    assert all("tiles left Continue" in door for door in doors(page).values())
    assert player.click_on(page, "Continue: Frog")["tiles-left"].text == "80"
    assert gold(player.get("/new/")) == {"Continue: Frog"}
    assert gold(player.get("/new/?layout=cat")) == {"Deal tiles"}


def test_a_win_is_celebrated_once():
    player = Player().deal("sprout")
    *most, (first, second) = player.solution
    player.play(most)
    assert "board" in player.get()
    assert "win" in player.submit(f"match:{first}:{second}")
    assert len(doors(player.get())) == 3


@pytest.mark.parametrize(
    ("path", "onward"),
    [
        ("/journey/7/", "Next level"),
        ("/daily/", "Journey: level 21"),
        ("/deal/kite/easy/9/", "New deal"),
    ],
)
def test_a_win_card_has_one_gold_button_and_three_other_exits(path, onward):
    player = Player()
    player.records = Records(levels=TWENTY_LEVELS)
    begin(player, "/deal/frog/easy/9/")
    player.click(path, "Deal tiles")
    player.win()
    page = player.get(f"/?at={player.games.version}")
    card = page.elements[page.elements.index(page["win"]) : page.elements.index(page["menu"])]
    exits = {words(each) for each in card if each.tag in ("a", "button")}
    assert (onward in gold(page), len(exits), "Home" in exits) == (True, 4, True)
    player.click_on(page, onward)
    assert player.saved.level == {"Next level": 8, "New deal": 0}.get(onward, 21)


def test_a_best_time_is_announced_only_when_an_earlier_one_was_beaten():
    player = Player()
    said = [player.deal("sprout").win(seconds)["win"].text for seconds in (60, 70, 50)]
    assert ["best time" in card for card in said] == [False, True, True]
    assert ["new best" in card for card in said] == [False, False, True]


@pytest.mark.parametrize(
    ("helps", "seconds", "theirs", "senders"),
    [
        ([], 40, "You beat your friend!", "Your friend beat you!"),
        ([], 50, "Your friend wins this one", "You won the challenge!"),
        (["hint"], 40, "Your friend wins this one", "You won the challenge!"),
        (["check"], 40, "Your friend wins this one", "You won the challenge!"),
        ([], 46, "A tie!", "A tie!"),
    ],
)
def test_a_challenge_and_its_reply_say_who_won(helps, seconds, theirs, senders):
    sender, friend = Player().deal("kite", 9), Player()
    landing = friend.get(sender.win(46).having("data-link")[-1]["data-link"])
    assert "A friend has sent you" in landing["main"].text
    assert "in less time, with no more help" in landing["main"].text
    friend.click_on(landing, "Deal tiles")
    friend.send(*(f"{each}@0" for each in helps))
    card = friend.win(seconds)
    assert card["win-title"].text == theirs
    assert ("had more help" in card["win"].text) == bool(helps)
    reply = words(sender.get(card.having("data-link")[-1]["data-link"])["main"])
    assert reply.startswith(senders)
    assert f"Time0:460:{seconds}" in reply


def test_fewer_shuffles_count_as_less_help():
    assert not Result(40, 0, 2, 1).beats(Result(46, 0, 1, 1))
    assert Result(40, 0, 1, 1).beats(Result(46, 0, 2, 1))


def test_with_scripts_off_a_switch_on_home_keeps_the_choices():
    player = Player()
    page = player.click_on(
        player.get("/new/?layout=cat"), "Bigger and clearer", difficulty="hard", number="77"
    )
    assert page.elements[0]["data-bigger"] == "true"
    player.click_on(page, "Deal tiles")
    assert player.saved.deal == ("cat", "hard", 77)


def test_the_other_language_keeps_the_page_and_its_choices():
    query = "?layout=frog&difficulty=hard&number=77"
    for path in (f"/new/{query}", "/settings/"):
        links = [each for each in Player().get(path).having("hreflang") if each.tag == "a"]
        assert {(link["hreflang"], link["href"], link.text) for link in links} == {
            (code, path if code == "en" else f"/{code}{path}", name)
            for code, name in settings.LANGUAGES
        }


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/Rules/", "/rules/"),
        ("/en/rules/", "/rules/"),
        ("/EN/Journey?chapter=2", "/journey/?chapter=2"),
        ("/VI/faq/", "/vi/faq/"),
        ("/en", "/"),
        ("/deal/turtle/hard/", "/new/?layout=turtle&difficulty=hard"),
    ],
)
def test_an_address_that_is_nearly_right_leads_to_its_page(typed, meant):
    response = Player().get(typed).response
    assert (response.status_code, response.redirect_chain[-1][0]) == (200, meant)


@pytest.mark.parametrize("typed", ["/en//example.org/", "/en/nothing/", "/Nothing/"])
def test_no_other_address_is_redirected(typed):
    assert Player().client.get(typed).status_code == 404


def test_the_menu_says_which_twin_a_deal_number_belongs_to(player):
    assert player.get()["deal-name"].text == "Turtle (wide) · Normal"


def test_the_gallery_filters_and_deals_what_is_not_yet_won():
    player = Player()
    player.deal("sprout").win()
    assert cards(player.get("/layouts/")).keys() - cards(
        player.get("/layouts/?unwon=1")
    ).keys() == {"sprout"}
    assert "Surprise me" not in player.get("/layouts/?q=sprout").html
    player.click("/layouts/?q=kite&difficulty=hard", "Surprise me")
    assert player.saved.deal[:2] == ("kite", "hard")

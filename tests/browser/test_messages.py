"""What the game screen says and leaves unsaid, and that no message hides a tile."""

from datetime import date

import pytest
from playwright.sync_api import expect

from game import catalogue
from game.engine.deal import Difficulty
from game.engine.play import Game
from game.solitaire.results import Result
from game.solitaire.saved import SavedGame
from tests.boards import lost_game, stuck_games, unclearable_game
from tests.browser.helpers import after_pairs
from tests.browser.table import PHONE, TURNED_PHONE, Table, accessibility_violations
from tests.web.player import GAME_COOKIE, game_cookie

NARROW, LOW = (320, 568), (360, 560)
# The marked tiles that are not wholly on the table, or lie under the message.
OUT_OF_VIEW = """() => {
    const box = node => node.getBoundingClientRect();
    const [table, message] = [".game", ".message > div"].map(s => box(document.querySelector(s)));
    const controls = box(document.querySelector(".controls"));
    return [...document.querySelectorAll("[data-marked]")].map(box).filter(
        tile => tile.top < message.bottom || tile.bottom > controls.top + 1 ||
            tile.left < table.left || tile.right > table.right).length;
}"""


def shown(table):
    """Without what is only spoken."""
    return table.status.evaluate("node => node.firstChild?.data ?? ''")


def offers(table):
    return table.page.locator(".message .button:visible:not(#zoom)")


def start_level(table, number):
    table.page.goto(f"/journey/{number}/")
    with table.page.expect_navigation():
        table.page.locator(".deal-tiles").press("Enter")
    return table


def test_the_stuck_card_leads_on(open_page):
    table = Table(open_page(PHONE)).resume(next(stuck_games()))
    expect(offers(table)).to_have_text(["Shuffle", "Undo", "Why?"])
    expect(table.status).to_have_text("No more matching pairs.")
    expect(table.page.locator("#shuffles")).to_be_hidden()
    offers(table).first.click()
    expect(table.page.locator("#shuffles")).to_be_visible()
    expect(offers(table)).to_have_count(0)


@pytest.mark.parametrize(
    "stuck", [unclearable_game, lambda: next(stuck_games("turtle", Difficulty.LOGIC))]
)
def test_the_stuck_card_rewinds_where_a_shuffle_is_no_way_on(open_page, stuck):
    table = Table(open_page(PHONE)).resume(stuck())
    expect(offers(table)).to_have_text(["Rewind", "Undo", "Why?"])
    table.press("Why?", "Close")
    expect(offers(table)).to_have_text(["Rewind", "Undo", "Why?"])
    expect(table.status).to_have_text("No more matching pairs.")


@pytest.mark.parametrize(("size", "prefix"), [(LOW, ""), (NARROW, "/vi")])
def test_why_and_rewind_leave_their_tiles_in_view_with_large_text(open_page, server, size, prefix):
    page = open_page(size)
    page.context.add_cookies(
        [{"name": "mahjong_preferences", "value": "2.bigger~true", "url": server.url}]
    )
    table = Table(page).resume(next(stuck_games("turtle-upright")), "turtle-upright")
    page.goto(f"{prefix}/")
    page.locator("[data-for=why]").press("Enter")
    expect(page.locator("#tip")).to_be_visible()
    lines = "node => node.offsetHeight / parseFloat(getComputedStyle(node).lineHeight)"
    assert round(table.status.evaluate(lines)) <= 3
    assert page.evaluate(OUT_OF_VIEW) == 0
    assert accessibility_violations(page) == []
    page.locator("[data-for=try-again]").press("Enter")
    expect(table.status).to_have_attribute("data-offer", "better")
    assert page.evaluate(OUT_OF_VIEW) == 0
    message, felt = (page.locator(each).bounding_box() for each in (".message > div", "#table"))
    assert message["y"] + message["height"] <= felt["y"] + 0.5


def test_a_selection_and_a_match_are_only_spoken(open_page):
    table = Table(open_page(PHONE)).deal("umbrella")
    for space, words in zip(table.solution[0], ("is selected", "Matched"), strict=True):
        table.tap(space)
        expect(table.status).to_contain_text(words)
        assert shown(table) == ""
    expect(table.page.locator(".message > div")).to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_an_offer_keeps_its_reason_while_a_tile_is_picked(open_page):
    table = Table(open_page()).resume(lost_game())
    table.press("Coach", "Can I still win?")
    expect(table.button("Why?")).to_be_visible()
    table.tap(next(iter(table.tiles(":not([aria-disabled])"))))
    assert shown(table) == "This game can no longer be won."


def test_a_lesson_ends_and_the_bar_follows_the_mode(open_page):
    table = start_level(Table(open_page(PHONE)), 1)
    page, lesson = table.page, table.page.locator(".lesson")
    expect(page.locator("#occasion")).to_contain_text("Level 1")
    assert shown(table) == ""
    for hook in ("#clock", "#best-time", "#pairs-free"):
        expect(page.locator(hook)).to_be_hidden()
    table.play(table.solution[:3])
    expect(lesson).to_be_visible()
    before = table.board.bounding_box()
    table.play(table.solution[3:4])
    expect(lesson).to_be_hidden()
    assert table.board.bounding_box() == before
    table.press("Pause")
    expect(page.locator("#time-so-far")).to_be_visible()
    table.press("New deal")
    expect(page.locator("#occasion")).to_be_hidden()
    expect(page.locator("#best-time")).to_be_visible()


@pytest.mark.parametrize("challenge", [None, Result(100, 0, 0, 3)])
def test_a_dailys_bar_is_one_line_on_the_narrowest_phone(open_page, server, challenge):
    entry = catalogue.find("turtle-upright")
    game = Game.dealt(entry.layout, Difficulty.LOGIC, 1)
    cookie = game_cookie(SavedGame(entry, game, day=date(2026, 12, 28), challenge=challenge))
    cookies = {GAME_COOKIE: cookie, "mahjong_preferences": "2.bigger~true"}
    page = open_page(NARROW)
    page.context.add_cookies(
        [{"name": name, "value": value, "url": server.url} for name, value in cookies.items()]
    )
    page.goto("/vi/")
    bar = page.locator(".readouts")
    expect(page.locator("#clock")).to_be_visible(visible=bool(challenge))
    assert bar.bounding_box()["height"] < 30
    assert bar.evaluate("node => node.scrollWidth <= node.clientWidth")
    assert accessibility_violations(page) == []


def test_a_hint_is_not_said_again_once_its_pair_is_taken_offline(table):
    table.press("Hint")
    expect(table.status).to_contain_text("Hint")
    table.page.route("**/play/tap/", lambda route: route.abort())
    table.tap(*table.tiles("[data-hinted]"))
    table.page.reload()
    table.expect_left(142)
    expect(table.status).not_to_contain_text("Hint")


def test_a_reload_during_the_solution_offers_only_stop(table):
    table.press("Coach", "Show solution", "Yes, play it out")
    expect(table.page.locator("#tiles-left")).not_to_have_text("144")
    table.page.reload()
    expect(offers(table)).to_have_text(["Stop"])
    expect(table.status).to_contain_text("Playing the solution")


def test_a_hint_outlasts_turning_the_phone(open_page):
    table = Table(open_page(PHONE)).deal("turtle-upright")
    table.press("Hint")
    expect(table.status).to_contain_text("Hint")
    for width, height in (TURNED_PHONE, PHONE):
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate("new Promise(go => requestAnimationFrame(() => setTimeout(go)))")
        expect(table.status).to_contain_text("Hint")


def test_play_in_another_tab_is_said(open_page):
    table = after_pairs(Table(open_page()), 1)
    other = Table(table.page.context.new_page())
    other.page.goto("/")
    other.play(other.solution[1:2])
    other.expect_saved(44)
    table.expect_saved(44)
    expect(table.status).to_contain_text("another tab")

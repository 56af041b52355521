import re

import pytest
from playwright.sync_api import expect

from game.engine.deal import Difficulty
from game.engine.drawings import built_in
from game.engine.play import Game
from tests.boards import lost_game, stuck_games, unclearable_game
from tests.browser.table import LAPTOP, PHONE, SMALL_PHONE, TOUCH, Table, spaces_of

SELECTED, HINTED = '[aria-pressed="true"]', "[data-hinted]"


@pytest.mark.parametrize(
    ("size", "options", "layout"),
    [(LAPTOP, {}, "turtle"), (PHONE, TOUCH, "turtle-upright")],
)
def test_a_whole_game_from_the_front_page(open_page, size, options, layout):
    page = open_page(size, reduced_motion="no-preference", **options)
    console = []
    page.on("console", lambda message: console.append(message.text))
    page.goto("/")
    table = Table(page)
    table.press("Deal tiles")
    expect(table.board).to_have_attribute("data-layout", layout)
    page.wait_for_load_state()
    history = page.evaluate("history.length")
    table.play(table.solution, touch=bool(options))
    expect(page.locator("#win")).to_contain_text("You won!")
    expect(page.locator("#best-time")).to_have_text(page.locator("#clock").inner_text())
    table.press("New deal")
    table.expect_saved(144)
    expect(page.locator("#win")).to_have_count(0)
    assert page.locator("#clock").inner_text() == "0:00"
    assert page.evaluate("history.length") == history
    assert not console


def test_a_whole_game_with_scripts_off(open_page):
    page = open_page(SMALL_PHONE, java_script_enabled=False)
    page.goto("/new/?layout=umbrella")
    table = Table(page)
    table.press("Deal tiles", "Shuffle", "Undo", "Pause")
    table.flip("Shade blocked tiles")
    expect(table.switch("Shade blocked tiles")).not_to_be_checked()
    page.locator(".share input").press("Enter")
    table.press("Resume")
    expect(table.button("Pause")).to_be_focused()
    for pair in table.solution:
        for space in pair:
            with page.expect_navigation():
                table.tile(space).press("Enter")
    expect(page.locator("#win")).to_contain_text("You won!")


def test_selecting(table):
    first, other = table.solution[0][0], "28,7,0"
    assert table.tiles()[first] != table.tiles()[other]
    table.tap(first, other)
    assert list(table.tiles(SELECTED)) == [other]
    table.tap("4,0,0")
    expect(table.status).to_contain_text("closed on both sides")
    assert list(table.tiles(SELECTED)) == [other]
    for unselect in (
        lambda: table.tap(other),
        lambda: table.page.mouse.click(30, 300),
        lambda: table.page.keyboard.press("Escape"),
    ):
        unselect()
        assert not table.tiles(SELECTED)
        table.tap(other)
    table.play(table.solution[:1])
    table.tap(table.solution[1][0])
    table.press("Undo")
    assert not table.tiles(SELECTED)


def test_a_hint_is_pink_and_yellow_once_selected(table):
    def colour(space):
        return table.tile(space).locator("svg").evaluate("n => getComputedStyle(n).backgroundColor")

    table.press("Hint")
    table.wait_until_confirmed()
    first, second = table.tiles(HINTED)
    table.tap(first)
    assert (colour(first), colour(second)) == ("rgb(255, 224, 102)", "rgb(255, 184, 213)")
    table.tap(second)
    assert not table.tiles(HINTED)


def test_the_script_paints_what_the_server_would(table):
    def painted():
        return table.page.locator("#board button:not([hidden])").evaluate_all(
            "nodes => nodes.map(node => [node.ariaLabel, node.ariaDisabled])"
        )

    table.deal("crab", prefix="/vi")
    table.play(table.solution[:25])
    table.page.locator("#undo").click(click_count=3)
    table.wait_until_confirmed()
    ahead = painted()
    table.page.route("**/play/main.js", lambda route: route.abort())
    table.page.reload()
    assert painted() == ahead


def test_new_deal_is_in_the_menu_and_stands_as_the_screen_now_does(table):
    expect(table.button("New deal")).to_have_count(0)
    before = table.tiles()
    table.page.set_viewport_size({"width": 390, "height": 664})
    assert table.tiles() == before
    table.press("Pause", "New deal")
    expect(table.board).to_have_attribute("data-layout", "turtle-upright")
    table.play(table.solution[:2])
    table.expect_saved(140)


def test_enter_in_the_number_field_deals_for_the_screen(open_page):
    page = open_page(PHONE)
    page.goto("/new/")
    Table(page).unfold("Change")
    page.get_by_label("Deal number").fill("#1,234")
    page.keyboard.press("Enter")
    expect(page.locator("#board")).to_have_attribute("data-layout", "turtle-upright")
    expect(page.locator("#board")).to_have_attribute("data-number", "1234")


def test_the_link_is_copied(table):
    table.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    table.press("Pause", "Share")
    expect(table.page.get_by_text("Link copied.")).to_be_visible()
    assert table.page.evaluate("navigator.clipboard.readText()").endswith("/deal/turtle/normal/1/")


def test_choices_act_at_once_and_are_remembered(table):
    page = table.page
    settings = table.settings()
    settings.flip("Hide the clock", "Sound", "Shade blocked tiles", "Show free pairs")
    settings.press("Large plain faces", "Dark")
    for _ in ("at once", "after a reload"):
        expect(page.locator("#clock")).to_be_hidden()
        expect(page.locator("#pairs-free")).to_be_visible()
        expect(page.locator("#t0 use")).to_have_attribute("href", re.compile("plain"))
        expect(page.locator("html")).to_have_attribute("data-shade", "false")
        page.reload()
    page.evaluate("() => { window.tones = 0; OscillatorNode.prototype.start = () => tones++; }")
    page.evaluate("() => { OscillatorNode.prototype.stop = () => {}; }")
    table.play(table.solution[:1])
    assert page.evaluate("tones") == 6, "three knocks, of two overtones each"
    page.goto("/rules/")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_stuck_is_said_at_once_and_then_explained_and_rewound(open_page, line):
    game = next(stuck_games())
    table = Table(open_page(base_url=line.url)).resume(game.undo())
    line.open.clear()
    table.tap(*spaces_of(game.board.layout, game.history[-1]))
    assert table.status.inner_text().startswith("No more matching pairs")
    expect(table.page.locator("[data-for=shuffle]")).to_be_visible()
    line.open.set()
    table.press("Why?", "Rewind")
    expect(table.status).to_contain_text("closes the way")
    losing = table.tiles('[data-marked="pair"]')
    table.press("Show a better pair")
    expect(table.status).to_contain_text("instead")
    assert len(losing) == len(table.tiles(HINTED)) == 2
    assert losing != table.tiles(HINTED)


def test_spaces_that_no_shuffle_can_clear(open_page):
    table = Table(open_page()).resume(unclearable_game())
    table.press("Shuffle")
    expect(table.status).to_contain_text("cannot help")
    table.press("Rewind", "Shuffle")
    expect(table.page.locator("#shuffles")).to_have_text("1")


def test_the_warning_comes_with_the_losing_move(open_page):
    game = lost_game()
    table = Table(open_page()).resume(game.undo())
    table.press("Coach")
    with table.page.expect_response("**/preferences/"):
        table.flip("Warn me when a move loses")
    table.press("Can I still win?")
    expect(table.status).to_have_attribute("data-verdict", "winnable")
    table.page.route("**/advice/*", lambda route: route.abort(), times=1)
    table.tap(*spaces_of(game.board.layout, game.history[-1]))
    expect(table.status).to_have_attribute("data-verdict", "unwinnable")
    table.press("Undo")
    expect(table.status).not_to_have_attribute("data-verdict", "unwinnable")
    table.press("Redo")
    expect(table.status).to_have_attribute("data-verdict", "unwinnable")


def test_show_solution_asks_plays_and_stops(table):
    table.deal("umbrella")
    table.play(table.solution[:19])
    table.press("Coach", "Show solution", "Cancel", "Show solution", "Yes, play it out")
    expect(table.page.locator("#tiles-left")).not_to_have_text("10")
    table.press("Stop")
    expect(table.status).to_contain_text("Stopped")
    left = len(table.tiles())
    table.page.wait_for_timeout(900)
    assert len(table.tiles()) == left
    table.press("Coach", "Show solution", "Yes, play it out")
    expect(table.page.locator("#win")).to_contain_text("sets no record")


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_daily_is_that_of_the_players_own_date(open_page, zone):
    page = open_page(timezone_id=zone)
    page.goto("/daily/")
    today = open_page(timezone_id=zone).evaluate("new Date().toLocaleDateString('sv')")
    expect(page.locator("[name=day]")).to_have_value(today)
    Table(page).press("Deal tiles")
    expect(page.locator("#board")).to_have_attribute("data-number", today.replace("-", ""))


def test_the_count_of_free_pairs_is_the_engines(table):
    game = Game.dealt(built_in("turtle"), Difficulty.NORMAL, 1)
    count = table.page.locator("#pairs-free")
    for pair in game.last_arrangement().solution[:15]:
        expect(count).to_have_text(str(len(game.board.free_pairs())))
        table.tap(*spaces_of(game.board.layout, pair))
        game = game.match(*pair)
    table.wait_until_confirmed()
    assert f'id="pairs-free">{len(game.board.free_pairs())}<' in table.fetch("/")
    for control, after in (("Undo", game.undo()), ("Shuffle", game.undo().shuffle())):
        table.press(control)
        table.wait_until_confirmed()
        expect(count).to_have_text(str(len(after.board.free_pairs())))


def test_a_hint_scrolls_to_its_pair(open_page):
    """In a window so low that no tile is in sight from both ends of the board."""
    table = Table(open_page((750, 180))).deal("turtle-upright")
    tile, hidden_from = table.page.locator(f"#board {HINTED}").last, []
    table.page.keyboard.press("h")
    for end in ("start", "end"):
        expect(tile).to_be_in_viewport(ratio=0.9)
        table.board.evaluate("(board, block) => board.scrollIntoView({ block })", end)
        hidden_from.append(not 0 < tile.bounding_box()["y"] < 180)
        table.page.keyboard.press("h")
        table.wait_until_confirmed()
    expect(tile).to_be_in_viewport(ratio=0.9)
    assert any(hidden_from)


@pytest.mark.parametrize(("home", "half"), [("/", ".5"), ("/vi/", ",5")])
def test_the_script_writes_a_half_step_as_the_server_does(table, home, half):
    page = table.page
    page.goto(home)
    ear = table.tile("26,7,0")
    served = ear.get_attribute("aria-label")
    assert f"4{half}" in served
    script = page.locator("script[src*='play/main']").get_attribute("src")
    written = page.evaluate(
        "async (path) => (await import(path)).placeOf({ x: 26, y: 7, z: 0 })",
        script.replace("main", "paint"),
    )
    assert f", {written}, " in served

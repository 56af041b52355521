"""The editor, by finger and by keyboard."""

import pytest
from playwright.sync_api import expect

from game.catalogue.codes import Drawing
from tests.browser.helpers import Finger
from tests.browser.table import PHONE, TOUCH, Table, accessibility_violations
from tests.server import ROOT

BACK = "Back to previous drawing"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new Error("Blocked") } })"""


def draw(page, count):
    page.locator("#canvas").focus()
    for key in ["Enter", "ArrowRight", "ArrowRight"] * count:
        page.keyboard.press(key)


def saved_text(table):
    with table.page.expect_download() as saved:
        table.press("Save as a file")
    return saved.value.path().read_text(encoding="utf-8")


def spaces(page):
    return set(page.locator("#canvas .tile").evaluate_all("all => all.map(n => n.dataset.tile)"))


def test_a_finger_draws_with_a_mirror_and_the_drawing_outlasts_the_browser(open_page):
    page = open_page(PHONE, **TOUCH)
    page.goto("/editor/")
    table, finger, verdict = Table(page), Finger(page), page.locator(".verdict")

    def place(column, row):
        box = page.locator("#grid").bounding_box()
        assert box["width"] / 7 >= 44
        return box["x"] + column * box["width"] / 7, box["y"] + row * box["height"] / 8

    finger.double_tap(place(3.7, 0.3))
    expect(verdict).to_contain_text("odd")
    table.switch("Mirror").press("Enter")
    finger.tap(place(1.5, 2.5))
    finger.tap(place(1, 5))
    table.button("One layer up").press("Enter")
    finger.tap(place(3.5, 0.5))
    drawn = {"6,0,0", "2,4,0", "10,4,0", "1,9,0", "11,9,0", "6,0,1"}
    assert spaces(page) == drawn
    expect(verdict).to_contain_text("can be cleared")
    assert accessibility_violations(page) == []
    page.get_by_label("Name").fill("Mine")

    later = Table(open_page(PHONE, storage_state=page.context.storage_state()))
    later.page.goto("/editor/?from=kite")
    expect(later.page.locator("#count")).to_have_text("20")
    later.page.reload()
    later.press(BACK)
    assert spaces(later.page) == drawn
    later.press("Play this layout")
    later.expect_left(6)
    expect(later.page.locator("#deal-name")).to_contain_text("Mine")


def test_keys_alone_draw_and_a_cut_line_is_waited_out(open_page):
    page = open_page()
    page.goto("/editor/")
    page.context.set_offline(True)
    page.locator("#canvas").focus()
    for key in ("Enter", "ArrowRight", "ArrowRight", "Space", "+", "Enter", "Control+z"):
        page.keyboard.press(key)
    assert spaces(page) == {"0,0,0", "2,0,0"}
    for key in ("Control+Shift+z", "-", "ArrowLeft", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    assert spaces(page) == {"2,0,0", "2,0,1"}
    expect(page.locator("#spot")).to_have_text("layer 1, row 1, column 1: empty")
    expect(page.locator(".verdict")).to_contain_text("No connection")
    page.context.set_offline(False)
    expect(page.locator(".verdict")).to_contain_text("cannot be cleared")


def test_the_rabbit_shows_its_layers_loses_its_top_tile_and_has_its_floating_one_pointed_out(
    open_page,
):
    page = open_page(PHONE)
    page.goto("/editor/?from=rabbit")
    expect(page.locator("#count")).to_have_text("48")
    looks = "all => new Set(all.map(n => getComputedStyle(n.firstChild).backgroundColor)).size"
    assert page.locator("#canvas .tile").evaluate_all(looks) == 3
    before, top = spaces(page), page.locator("#canvas [data-layer='3']").first
    taken = top.get_attribute("data-tile")
    top.click(force=True)
    assert before - spaces(page) == {taken}
    expect(page.locator("#brief")).to_have_text("The count is odd.")
    expect(page.get_by_text("Press + to build on top")).to_be_visible()

    place = page.locator("#easel").bounding_box()
    page.get_by_role("button", name="One layer up").click()
    expect(page.get_by_text("Tap a tile marked +")).to_be_visible()
    expect(page.locator("#canvas .base")).to_have_count(2)
    page.locator("#grid").click(position={"x": 20, "y": 20}, force=True)
    expect(page.locator("#canvas .floating")).to_have_attribute("data-tile", "0,0,1")
    expect(page.get_by_text("1 tile floats.")).to_be_in_viewport()
    expect(page.locator("#floating")).to_contain_text("A red tile floats")
    assert page.locator("#easel").bounding_box() == place
    assert accessibility_violations(page) == []


def test_the_turtles_mirror_is_its_shells_middle_and_stays_there_on_a_larger_table(open_page):
    table = Table(open_page())
    page = table.page
    page.goto("/editor/?from=turtle")
    expect(page.locator("#count")).to_have_text("144")
    table.switch("Mirror").press("Enter")
    for tile, twin in ("2,0,0", "24,0,0"), ("8,4,0", "22,4,0"):
        before = spaces(page)
        page.locator(f"[data-tile='{tile}']").click(force=True)
        assert before - spaces(page) == {tile, twin}
        table.button("Larger table").press("Enter")


@pytest.mark.parametrize("cookies", ["lost", "blocked"])
def test_a_lost_cookie_is_renewed_and_blocked_ones_are_said(open_page, cookies):
    page = open_page()
    page.goto("/editor/")
    expect(page.locator(".verdict")).to_contain_text("no tiles")
    page.context.clear_cookies()
    if cookies == "blocked":
        page.route("**/play/think/editor/", lambda route: route.fulfill(status=403))
    draw(page, 2)
    said = "Cookies are blocked" if cookies == "blocked" else "can be cleared"
    expect(page.locator(".verdict")).to_contain_text(said)


def test_a_links_page_says_with_no_script_that_its_layout_cannot_be_cleared(open_page):
    page = open_page(java_script_enabled=False)
    for height in 2, 4:
        code = Drawing.of("", [(4, 0, 0), (6, 0, 0), *((0, 0, z) for z in range(height))]).code
        for path in f"/new/?layout={code}", f"/deal/{code}/normal/1/":
            page.goto(path)
            expect(page.get_by_text("cannot be cleared")).to_be_visible(visible=height == 4)


def test_a_saved_file_opens_again(open_page):
    table = Table(open_page())
    page = table.page
    page.goto("/editor/?from=frog")
    expect(page.locator("#count")).to_have_text("84")
    drawn = spaces(page)
    with page.expect_download() as saved:
        table.press("Save for KMahjongg")
    table.press("Empty and wide")
    assert not spaces(page)
    page.get_by_label("A layout file").set_input_files(saved.value.path())
    table.press("Open file")
    expect(page.locator("#count")).to_have_text("84")
    assert spaces(page) == drawn


@pytest.mark.parametrize("storage", ["works", "is blocked"])
def test_an_unfinished_drawing_is_saved_and_no_button_wipes_it(open_page, storage):
    table = Table(open_page())
    page, count = table.page, table.page.locator("#count")
    if storage == "is blocked":
        page.context.add_init_script(BLOCK_STORAGE)
    page.goto("/editor/")
    table.press("Save as a file")
    expect(page.locator(".verdict")).to_contain_text("nothing to save")
    draw(page, 5)
    assert saved_text(table).count("┌") == 5
    page.get_by_label("A layout file").set_input_files(ROOT / "README.md")
    for button in "Open file", "Play this layout", "Start from it":
        expect(count).to_have_text("5")
        expect(page.locator("#judged[aria-busy]")).to_have_count(0)  # A verdict moves the buttons.
        with page.expect_navigation():
            table.press(button)
    expect(count).to_have_text("144")
    table.press(BACK)
    page.reload()
    expect(count).to_have_text("5")
    page.context.clear_cookies()
    assert saved_text(table).count("┌") == 5


def test_a_replaced_drawing_comes_back_with_its_name_and_author(open_page):
    table = Table(open_page())
    page, name = table.page, "あいうえおかきくけこさしすせそたちつてとなにぬ"
    page.goto("/editor/")
    expect(table.button(BACK)).to_be_hidden()
    page.get_by_label("A layout file").set_input_files(ROOT / "tests/samples/layouts/cafe.txt")
    table.press("Open file")
    expect(page.locator("#count")).to_have_text("14")
    page.get_by_label("Name").fill(name)
    draw(page, 5)
    first = spaces(page)
    table.press("Empty and wide")
    expect(page.get_by_label("Author")).to_be_hidden()
    draw(page, 5)
    expect(page.locator("#would-drop")).to_be_visible()
    page.get_by_label("Name").fill("Second")
    table.press(BACK)
    assert spaces(page) == first
    assert saved_text(table).startswith(f"# name: {name}\n# by: Zoë\n")
    assert accessibility_violations(page) == []
    table.press(BACK)
    expect(page.get_by_label("Name")).to_have_value("Second")

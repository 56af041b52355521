"""No slip of the hand costs a player anything."""

from functools import cache

import pytest
from playwright.sync_api import expect

from tests.boards import stuck_games
from tests.browser.helpers import SELECTED, Finger, after_pairs, press_by_key
from tests.browser.table import PHONE, SMALL_PHONE, TOUCH, TURNED_PHONE, Table
from tests.conftest import thorough

# Each control that a finger can reach, with a way to find it again.
CONTROLS = """() => [...document.querySelectorAll("a, button, summary")].flatMap((node, index) => {
    const box = node.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const isHit = node.contains(document.elementFromPoint(x, y)) && !node.matches(".tile");
    return isHit && box.width > 1 ? [[node.localName, node.textContent.trim(), x, y]] : [];
})"""
# Notes each click that gets past the guard, on this page or the next.
NOTE_CLICKS = """document.addEventListener("click", ({ target, detail }) => {
    if (!detail) return;
    const control = target.closest("a, button, summary, dialog") ?? target;
    control.mark ??= Math.random();
    sessionStorage.hit = `${sessionStorage.hit ?? ""} ${control.mark}`;
    if (control.matches("a")) event.preventDefault();
}, true)"""


@pytest.fixture
def phone(open_page):
    table = Table(open_page(PHONE, **TOUCH, reduced_motion="reduce")).deal("umbrella")
    return table, Finger(table.page)


def tell_why(table):
    press_by_key(table, "Why?")
    expect(table.button("Rewind")).to_be_visible()


SCREENS = {
    "stuck": lambda table: expect(table.resume(stuck()).status).to_contain_text("No more"),
    "why": lambda table: tell_why(table.resume(stuck())),
    "menu": lambda table: press_by_key(after_pairs(table, 1), "Pause"),
    "set aside": lambda table: press_by_key(after_pairs(table, 1), "Pause", "Restart"),
    "coach": lambda table: press_by_key(after_pairs(table, 1), "Coach"),
    "question": lambda table: press_by_key(after_pairs(table, 1), "Coach", "Show solution"),
    "win": lambda table: after_pairs(table, 24),
    "memory": lambda table: table.page.goto("/memory/"),
    "memory menu": lambda table: (table.page.goto("/memory/"), press_by_key(table, "Menu")),
}


stuck = cache(lambda: next(stuck_games()))


@pytest.mark.parametrize("size", [PHONE, thorough((320, 568)), thorough(TURNED_PHONE)], ids=str)
def test_a_double_tap_on_any_control_presses_no_other(open_page, size):
    page = open_page(size, **TOUCH, reduced_motion="reduce")
    page.add_init_script(NOTE_CLICKS)
    table, finger, tried = Table(page), Finger(page), set()

    def show(screen):
        if page.url != "about:blank":
            # So that no late answer replaces the cookie.
            expect(page.locator("[aria-busy]")).to_have_count(0)
            page.goto("/healthz")
            page.evaluate("localStorage.clear()")
        SCREENS[screen](table)
        expect(page.locator("[aria-busy]")).to_have_count(0)

    for screen in SCREENS:
        show(screen)
        is_changed = False
        for tag, name, *point in page.evaluate(CONTROLS):
            if (name, *point) in tried:
                continue
            tried.add((name, *point))
            if is_changed:
                show(screen)
            page.evaluate("delete sessionStorage.hit")
            finger.double_tap(point)
            hit = page.evaluate("sessionStorage.hit").split()
            assert len(set(hit)) == 1, (screen, name)
            is_changed = tag != "a"
    assert len(tried) > 25


@pytest.mark.parametrize("size", [PHONE, SMALL_PHONE, (390, 844), TURNED_PHONE], ids=str)
def test_nothing_that_ends_a_game_opens_where_pause_was(open_page, size):
    table = Table(open_page(size, **TOUCH)).deal("umbrella")
    table.play(table.solution[:1])
    finger = Finger(table.page)
    point = finger.centre(table.button("Pause"))
    finger.double_tap(point)
    expect(table.button("Resume")).to_be_visible()
    finger.tap(point)  # Too late to be taken for a slip.
    table.page.goto("/")
    table.expect_saved(46)


def test_a_tap_beside_a_question_closes_only_that(phone):
    table, finger = phone
    press_by_key(table, "Coach", "Show solution")
    expect(table.button("Cancel")).to_be_focused()
    finger.double_tap((10, 10))
    expect(table.page.get_by_role("alertdialog")).to_be_hidden()
    expect(table.button("Show solution")).to_be_visible()


def test_a_tremor_on_a_tile_counts_once_and_one_on_the_last_presses_nothing(phone):
    table, finger = phone
    centres, (first, second), *_ = table.centres(), *table.solution
    finger.tap(centres[first])
    finger.tap(centres[first], after=0.08)
    finger.tap(centres[second], after=0.1)
    table.expect_left(46)
    *most, last = [space for pair in table.solution[1:] for space in pair]
    table.tap(*most)
    finger.tap(centres[last])
    expect(table.page.locator("#win")).to_be_visible()
    finger.tap(centres[last], after=0.2)
    table.expect_saved(0)


def test_taps_count_beside_a_resting_thumb(phone):
    table, finger = phone
    thumb, centres = (1, 3, 400), table.centres()
    finger.touch("touchStart", thumb)
    for space in table.solution[0]:
        finger.at += 0.5
        finger.touch("touchStart", thumb, (0, *centres[space]))
        finger.touch("touchEnd", (0, *centres[space]))
    table.expect_left(46)


def test_a_hint_clears_the_selection(open_page):
    table = Table(open_page()).deal("turtle", "hard", 30)
    table.tap("18,10,1")
    assert table.tiles(SELECTED)
    table.press("Hint")
    assert not table.tiles(SELECTED)


@pytest.mark.parametrize(
    ("key", "code", "undoes"),
    [("г", "KeyU", True), ("u", "KeyF", True), ("g", "KeyU", False), ("ư", "KeyU", False)],
)
def test_shortcuts_follow_latin_letters_and_otherwise_the_keys_place(table, key, code, undoes):
    table.play(table.solution[:1])
    table.page.locator("body").dispatch_event("keydown", {"key": key, "code": code})
    table.expect_saved(144 if undoes else 142)


def test_arrows_alone_reach_every_control(open_page):
    table = Table(open_page()).deal("umbrella")

    def reached(key):
        names = set()
        for _ in range(25):
            table.page.keyboard.press(key)
            names.add(table.page.evaluate("document.activeElement.value ?? ''"))
        return names

    assert reached("ArrowUp") >= {"hint", "undo", "shuffle", "pause"}
    press_by_key(table, "Pause")
    assert reached("ArrowDown") >= {"resume", "restart", "deal-wide"}
    press_by_key(table, "Resume")
    table.play(table.solution)
    expect(table.page.locator("#win")).to_be_visible()
    assert reached("ArrowRight") >= {"restart", "deal-wide"}


def test_a_game_set_aside_comes_back_in_a_new_browser_with_scripts_off(open_page, table):
    table.play(table.solution[:3])
    before = table.tiles()
    table.press("Pause", "New deal")
    expect(table.button("Back to previous game")).to_be_visible()
    later = Table(open_page(java_script_enabled=False))
    later.page.context.add_cookies(table.page.context.cookies())
    later.page.goto("/")
    later.button("Back to previous game").click()
    later.expect_left(138)
    assert later.tiles() == before


def test_a_browser_too_old_for_the_scripts_plays_without_them(browser, server):
    page = browser.new_page(base_url=server.url)
    page.add_init_script("delete window.structuredClone")
    table = Table(page).deal("umbrella")
    for space in table.solution[0]:
        with page.expect_navigation():
            table.tap(space)
    table.expect_left(46)
    page.context.close()

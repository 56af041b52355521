import pytest
from playwright.sync_api import expect

from tests.browser.helpers import HAND_CLOCK, shown_after
from tests.browser.table import (
    LAPTOP,
    LOOK,
    PHONE,
    SMALL_PHONE,
    TOUCH,
    TURNED_PHONE,
    Table,
    accessibility_violations,
    set_hidden,
)
from tests.cards import A_TWIN, B_TWIN, GAME, START, A, B, C, after, pairs_of
from tests.web.player import GAME_COOKIE, session_of, signed_session

ACTIONS = "**/play/memory/"
SOLUTION = [card for pair in pairs_of(GAME) for card in pair]
# So that a miss stays up, and a held request stays held, however slow the machine.
NO_LONG_TIMERS = """() => {
    const set = setTimeout;
    window.setTimeout = (then, ms) => (ms > 1000 ? 0 : set(then, ms));
}"""


class Cards:
    def __init__(self, page):
        self.page = page
        self.grid, self.status = page.locator("#cards"), page.locator("#status")
        page.goto("/memory/")

    def __getitem__(self, card):
        return self.page.locator(f"#c{card}")

    def tap(self, *cards):
        """By position, and without waiting for the server."""
        for card in cards:
            self.page.evaluate(LOOK)
            box = self[card].bounding_box()
            self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def press(self, name):
        Table(self.page).press(name)

    def expect(self, state, *cards):
        for card in cards:
            expect(self[card]).to_have_attribute("data-state", state)

    def settle(self):
        expect(self.grid).not_to_have_attribute("aria-busy", "true")

    def expect_turns(self, turns):
        self.settle()
        expect(self.page.locator("#turns")).to_have_text(str(turns))

    def hold_requests(self):
        held = []
        self.page.route(ACTIONS, lambda route: held.append(route))
        return held


@pytest.fixture
def open_game(open_page, server):
    """A small game whose faces the test knows."""

    def open_game(size=PHONE, turned=(), **options):
        page = open_page(size, **{"reduced_motion": "reduce"} | options)
        saved = START._replace(current=after(START.current, *turned))
        cookie = {
            "name": GAME_COOKIE,
            "value": signed_session(session_of(memory=saved)),
            "url": server.url,
        }
        page.context.add_cookies([cookie])
        return Cards(page)

    return open_game


def test_a_miss_turns_back_after_a_look_and_leaves_no_trace(open_game):
    cards = open_game(reduced_motion="no-preference")
    cards.tap(A)
    cards.expect("up", A)
    name = cards[A].get_attribute("aria-label").split(",")[0]
    cards.tap(B)
    cards.expect("down", A, B)
    cards.expect_turns(1)
    assert name not in cards.page.content()
    expect(cards.grid.locator("use")).to_have_count(0)


def test_the_next_tap_turns_a_miss_back_at_once_and_counts(open_game):
    cards = open_game()
    cards.page.evaluate(NO_LONG_TIMERS)
    cards.tap(A, B)
    cards.expect("missed", A, B)
    held = cards.hold_requests()
    with cards.page.expect_request(ACTIONS):
        cards.tap(B)
    cards.expect("down", A)
    expect(cards[B]).to_have_attribute("data-turning", "")
    held.pop().continue_()
    cards.expect("up", B)


def test_taps_on_a_slow_line_queue_behind_one_request_and_survive_a_reload(open_game):
    cards = open_game()
    cards.page.evaluate(NO_LONG_TIMERS)
    held = cards.hold_requests()
    with cards.page.expect_request(ACTIONS):
        cards.tap(A, B, B, C, *SOLUTION)
    expect(cards.grid.locator("[data-turning]")).to_have_count(12)
    expect(cards.grid).to_have_attribute("aria-busy", "true")
    assert len(held) == 1
    cards.page.unroute(ACTIONS)
    cards.page.reload()
    cards.expect_turns(8)
    expect(cards.page.locator("#win")).to_contain_text("You won!")


@pytest.mark.parametrize("reaches_server", [False, True])
def test_a_failure_is_said_and_retried_without_doubling(open_game, reaches_server):
    cards = open_game()

    def fail(route):
        if reaches_server:
            route.fetch()  # This keeps the answer's cookie.
        route.abort()

    cards.page.route(ACTIONS, fail)
    cards.tap(A, B, A, A_TWIN)
    expect(cards.status).to_contain_text("No connection")
    cards.page.unroute(ACTIONS)
    cards.expect("matched", A, A_TWIN)
    cards.expect_turns(2)
    expect(cards.status).to_contain_text("A pair")


def test_the_clock_counts_neither_waiting_nor_hiding(open_game):
    cards = open_game()
    page = cards.page
    page.add_init_script(HAND_CLOCK)
    page.reload()
    cards.tap(A)
    cards.expect("up", A)
    assert shown_after(page, 3) == "0:03"
    set_hidden(page, True)
    assert shown_after(page, 60) == "0:03"
    set_hidden(page, False)
    assert shown_after(page, 2) == "0:05"
    page.route(ACTIONS, lambda route: route.abort())
    cards.tap(A_TWIN)
    assert shown_after(page, 4) == "0:05"
    page.unroute(ACTIONS)
    cards.expect_turns(1)
    expect(page.locator("#state")).to_have_attribute("data-elapsed", "5000")


def test_a_tab_that_comes_back_catches_up(open_game):
    cards = open_game()
    set_hidden(cards.page, True)
    other = Cards(cards.page.context.new_page())
    other.tap(B, B_TWIN)
    other.expect_turns(1)
    set_hidden(cards.page, False)
    cards.expect("matched", B, B_TWIN)


def test_unconfirmed_turns_survive_a_closed_tab(open_game):
    cards = open_game()
    cards.page.route(ACTIONS, lambda route: route.abort())
    cards.tap(A, A_TWIN)
    expect(cards.status).to_contain_text("Your moves are kept")
    later = cards.page.context.new_page()
    cards.page.close()
    Cards(later).expect("matched", A, A_TWIN)


def test_a_lost_csrf_cookie_is_renewed_and_blocked_cookies_are_said(open_game):
    cards = open_game()
    cards.page.context.clear_cookies(name="mahjong_csrf")
    cards.tap(A)
    cards.expect("up", A)
    cards.page.route(ACTIONS, lambda route: route.fulfill(status=403))
    cards.tap(B)
    expect(cards.status).to_contain_text("blocked")
    cards.page.unroute(ACTIONS)
    cards.expect_turns(1)


def test_a_game_is_won_by_keyboard_alone(open_game):
    cards = open_game()
    keyboard, problems = cards.page.keyboard, []
    cards.page.on("console", lambda message: problems.append(message.text))
    cards.page.reload()
    expect(cards.grid.locator("[tabindex='0']")).to_have_count(1)
    keyboard.press("ArrowDown")
    for card in SOLUTION:
        row, column = divmod(card, GAME.size.columns)
        for key in ("Home", *["ArrowDown"] * row, *["ArrowRight"] * column):
            keyboard.press(key)
        keyboard.press("Enter" if card % 2 else "Space")
    expect(cards.page.locator("#win-title")).to_be_focused()
    keyboard.press("Tab")
    keyboard.press("Enter")
    cards.expect_turns(0)
    expect(cards.grid.locator(":focus")).to_have_attribute("data-state", "down")
    assert not problems


def test_with_scripts_off_a_game_is_won_and_the_bests_erased(open_game):
    cards = open_game(turned=SOLUTION[:-3], java_script_enabled=False)
    for card in SOLUTION[-3:-1]:
        cards[card].click()
        expect(cards[card]).not_to_have_attribute("data-state", "down")
        expect(cards[card]).to_be_focused()
    cards[SOLUTION[-1]].click()
    expect(cards.page.locator("#best")).to_contain_text("6 turns")
    for name in ("Menu", "Erase best results", "Yes, erase them"):
        cards.press(name)
    expect(cards.page.locator("#best")).to_have_text("–")


def test_every_size_fits_every_screen_and_the_site_is_in_reach(open_page):
    cards = Cards(open_page(PHONE, **TOUCH))
    fits = """() => [document.documentElement, ...document.querySelectorAll(".table, .controls")]
        .every((node) => node.scrollWidth <= node.clientWidth
            && node.scrollHeight <= node.clientHeight)"""
    for name, count in (("Small", 12), ("Medium", 20), ("Large", 30)):
        cards.press(name)
        expect(cards.grid.locator("button")).to_have_count(count)
        for width, height in (LAPTOP, PHONE, SMALL_PHONE, TURNED_PHONE):
            cards.page.set_viewport_size({"width": width, "height": height})
            cards.page.wait_for_function(fits)  # The script measures the table a frame later.
            assert cards[0].bounding_box()["width"] >= 44
    cards.press("Menu")
    link = cards.page.get_by_role("link", name="Settings")
    cards.page.mouse.move(TURNED_PHONE[0] / 2, TURNED_PHONE[1] / 2)
    cards.page.mouse.wheel(0, 1000)  # A turned phone is lower than the menu.
    expect(link).to_be_in_viewport()
    cards.page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
    cards.page.locator("#memory-menu-title").scroll_into_view_if_needed()
    expect(link).to_be_in_viewport()


@pytest.mark.parametrize(("theme", "size"), [("light", LAPTOP), ("dark", PHONE)])
def test_axe_finds_nothing(open_game, theme, size):
    cards = open_game(size, SOLUTION[:-3], color_scheme=theme)
    assert not accessibility_violations(cards.page)
    cards.tap(*SOLUTION[-3:])
    expect(cards.page.locator("#win")).to_be_visible()
    cards.press("Menu")
    cards.press("Erase best results")
    assert not accessibility_violations(cards.page)

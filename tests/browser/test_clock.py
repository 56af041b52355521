"""The page's clock is moved by hand here, so nothing depends on how fast the machine is."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table

HAND_CLOCK = "window.now = 0; performance.now = () => window.now;"


def set_hidden(page, hidden):
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


@pytest.fixture
def second_tab(table):
    page = table.page.context.new_page()
    page.goto("/")
    return Table(page)


def test_a_stale_tab_applies_nothing_catches_up_and_says_so(table, second_tab):
    table.play(table.solution[:2])
    table.wait_until_confirmed()
    second_tab.press("Shuffle")
    expect(second_tab.status).to_contain_text("another tab")
    assert second_tab.tiles() == table.tiles()
    second_tab.play(table.solution[2:3])
    second_tab.expect_saved(138)


def test_a_tab_that_comes_into_view_catches_up_even_with_another_game(table, second_tab):
    set_hidden(second_tab.page, True)
    table.deal("heart")
    set_hidden(second_tab.page, False)
    expect(second_tab.board).to_have_attribute("data-layout", "heart")
    second_tab.play(table.solution[:1])
    second_tab.expect_saved(94)


def test_a_preference_never_makes_a_tab_stale(table, second_tab):
    table.press("Pause")
    table.switch("Shade blocked tiles").click()
    table.press("Resume")
    table.wait_until_confirmed()
    second_tab.play(table.solution[:1])
    second_tab.expect_saved(142)


def test_the_clock_runs_only_from_the_first_tap_while_seen_and_unpaused(open_page, line):
    page = open_page(base_url=line.url)
    page.add_init_script(HAND_CLOCK)
    table = Table(page).deal("umbrella")
    pairs = table.solution

    def after(seconds, shown):
        page.evaluate(f"window.now += {seconds * 1000}")
        expect(page.locator("#clock")).to_have_text(shown)

    after(100, "0:00")
    table.tap(pairs[0][0])
    after(5, "0:05")
    requests = []
    page.on("request", lambda request: requests.append(request))
    set_hidden(page, True)
    after(100, "0:05")
    assert not requests
    assert page.locator("#menu").is_hidden()
    set_hidden(page, False)
    after(2, "0:07")
    page.reload()
    after(1, "0:08")
    table.press("Pause")
    after(100, "0:08")
    table.press("Resume")
    line.open.clear()
    table.press("Shuffle", "Undo")
    after(100, "0:08")
    line.open.set()
    table.wait_until_confirmed()
    page.goto("/rules/")
    page.go_back()
    after(3, "0:11")
    table.play(pairs)
    after(100, "0:11")
    expect(page.locator("#best-time")).to_have_text("0:11")


def test_a_new_tab_takes_over_the_clock_of_a_closed_one(open_page):
    page = open_page()
    page.context.add_init_script(HAND_CLOCK)
    Table(page).deal("umbrella")
    page.locator("#board button:not([aria-disabled])").first.click()
    page.evaluate("window.now += 5000")
    set_hidden(page, True)
    later = page.context.new_page()
    page.close()
    later.goto("/")
    expect(later.locator("#clock")).to_have_text("0:05")


def test_a_tab_in_view_catches_up_with_one_that_is_still_sending(far_table, line):
    other = Table(far_table.page.context.new_page())
    other.page.goto("/")
    line.delay = 0.3
    far_table.play(far_table.solution[:4])
    set_hidden(other.page, False)
    other.expect_left(136)

"""The page's clock is moved by hand here, so nothing depends on how fast the machine is."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import HAND_CLOCK, shown_after
from tests.browser.table import Table, set_hidden


def test_the_clock_runs_only_from_the_first_tap_while_seen_and_unpaused(open_page, line):
    page = open_page(base_url=line.url)
    page.add_init_script(HAND_CLOCK)
    table = Table(page).deal("umbrella")
    pairs = table.solution

    def after(seconds, shown):
        assert shown_after(page, seconds) == shown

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
    page.evaluate("tick(5000)")
    set_hidden(page, True)
    later = page.context.new_page()
    page.close()
    later.goto("/")
    expect(later.locator("#clock")).to_have_text("0:05")


@pytest.mark.parametrize("side_by_side", [False, True])
def test_time_counts_once_across_tabs(open_page, side_by_side):
    page = open_page()
    page.context.add_init_script(HAND_CLOCK)
    first, second = Table(page).deal("umbrella"), Table(page.context.new_page())
    first.play(first.solution[:1])
    first.wait_until_confirmed()
    second.page.goto("/")
    set_hidden(second.page, not side_by_side)
    assert shown_after(first.page, 30) == "0:30"
    second.page.wait_for_function("() => performance.now() === 30000")
    shown_after(second.page, 0)
    set_hidden(first.page, not side_by_side)
    set_hidden(second.page, False)
    expect(second.page.locator("#clock")).to_have_text("0:30")
    second.press("Pause")
    set_hidden(first.page, False)
    first.press("Resume")
    assert shown_after(first.page, 2) == "0:32"
    first.play(first.solution[1:2])
    first.expect_saved(44)
    assert 'data-elapsed="32000"' in first.fetch("/")

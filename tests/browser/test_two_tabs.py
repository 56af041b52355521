"""Tabs share one queue. The bad line is plain HTTP by a name, as on a home network."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table, set_hidden


@pytest.fixture
def tabs(far_table):
    page = far_table.page.context.new_page()
    page.goto("/")
    return far_table, Table(page)


def test_a_late_answer_wipes_no_move_of_the_other_tab(tabs, line):
    first, second = tabs
    pairs = first.solution
    line.open.clear()
    first.play(pairs[:1])
    second.expect_left(142)
    second.play(pairs[1:4])
    second.expect_left(136)
    line.open.set()
    for tab in tabs:
        tab.expect_saved(136)
    assert line.most_at_once == 1


@pytest.mark.parametrize("from_start_page", [False, True])
def test_nor_its_new_game(tabs, line, from_start_page):
    first, second = tabs
    line.open.clear()
    first.play(first.solution[:1])
    second.expect_left(142)
    if from_start_page:
        second.page.goto("/new/")
        second.button("Deal tiles").click(no_wait_after=True)
    else:
        second.press("Pause", "New deal")
    line.open.set()
    for tab in tabs:
        expect(tab.board).not_to_have_attribute("data-number", "1")
        tab.expect_saved(144)
    assert first.tiles() == second.tiles()
    assert line.most_at_once == 1


@pytest.mark.parametrize("closes", [True, False])
def test_moves_made_offline_in_one_tab_are_shown_and_saved_by_the_other(tabs, line, closes):
    first, second = tabs
    pairs = first.solution
    line.faults = [503] * 999
    first.play(pairs[:5])
    if closes:
        first.page.close()
    second.expect_left(134)
    second.play(pairs[5:6])
    expect(second.status).to_contain_text("No connection")
    line.faults.clear()
    expect(second.status).to_contain_text("Your moves are saved")
    assert 'id="tiles-left">132<' in second.fetch("/")


def test_a_tab_that_crashes_in_mid_request_blocks_nobody(tabs, line):
    first, second = tabs
    pairs = first.solution
    line.faults = ["hang"]
    with first.page.expect_request("**/tap/"):
        first.play(pairs[:1])
    first.page.evaluate("Storage.prototype.removeItem = () => {}")  # It lowers no flag.
    first.page.close()
    second.play(pairs[1:2])
    second.expect_saved(140)


def test_a_tab_that_comes_into_view_catches_up_even_with_another_game(tabs):
    first, second = tabs
    set_hidden(second.page, True)
    first.deal("heart")
    set_hidden(second.page, False)
    expect(second.board).to_have_attribute("data-layout", "heart")
    expect(second.status).to_contain_text("another tab")
    second.play(first.solution[:1])
    second.expect_saved(94)


def test_a_move_on_a_game_that_changed_unseen_is_not_made_and_the_page_says_so(table):
    old = table.page.context.cookies()
    table.play(table.solution[:2])
    table.wait_until_confirmed()
    table.page.context.add_cookies(old)
    table.play(table.solution[2:3])
    expect(table.status).to_contain_text("another tab")
    table.expect_saved(144)


def test_a_choice_made_offline_is_kept_and_the_other_tab_follows(tabs, line):
    first, second = tabs
    settings = first.settings()
    line.faults = [503] * 999
    settings.flip("Hide the clock")
    settings.page.close()
    first.page.reload()
    for tab in tabs:
        expect(tab.page.locator("#clock")).to_be_hidden()
    first.page.context.clear_cookies(name="mahjong_csrf")
    line.faults.clear()
    second.play(second.solution[:1])
    second.expect_saved(142)
    assert 'data-hide_clock="true"' in second.fetch("/")

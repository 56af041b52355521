"""Hints with reasons and the story of a loss, with scripts on."""

import re

from playwright.sync_api import expect

from tests.boards import lost_game, stuck_games
from tests.browser.table import PHONE, SMALL_PHONE, Table, accessibility_violations

FACE = re.compile("#")


def marked(table, mark):
    tiles = table.page.locator(f'[data-marked="{mark}"]')
    return tiles.evaluate_all("all => all.map(node => node.dataset.tile)")


def test_a_run_stays_marked_while_its_pair_is_picked_and_copies_are_marked_on_request(open_page):
    table = Table(open_page()).deal("turtle", "easy")
    table.press("Hint")
    expect(table.status).to_contain_text("All four are free")
    (first, second), rest = table.tiles("[data-hinted]"), marked(table, "run")
    table.tap(first)
    assert (len(rest), marked(table, "run"), marked(table, "copy")) == (2, rest, [])
    table.settings().flip("Mark copies of the selected tile")
    expect(table.page.locator('[data-marked="copy"]')).to_have_count(3)
    table.look()
    table.tap(second)
    table.expect_left(142)
    expect(table.page.locator("[data-marked]")).to_have_count(0)


def test_from_stuck_to_the_better_pair_by_keyboard_with_reloads_between(open_page):
    table = Table(open_page(PHONE, reduced_motion="reduce")).resume(next(stuck_games()))
    page = table.page
    table.button("Why?").press("Enter")
    expect(table.button("Rewind")).to_be_focused()
    told, lock, pair = table.status.text_content(), marked(table, "lock"), marked(table, "pair")
    assert accessibility_violations(page) == []
    page.reload(wait_until="networkidle")
    assert (table.status.text_content(), marked(table, "lock")) == (told, lock)
    for space in lock + pair:
        expect(table.tile(space)).to_be_visible()
        expect(table.tile(space).locator("use")).to_have_attribute("href", FACE)
    table.button("Rewind").press("Enter")
    expect(table.status).to_contain_text("pair closes the way")
    page.reload(wait_until="networkidle")
    assert (marked(table, "pair"), marked(table, "lock")) == (pair, [])
    table.button("Show a better pair").press("Enter")
    expect(table.status).to_contain_text("instead")
    assert set(table.tiles("[data-hinted]")) != set(pair)


def test_closing_the_story_gives_the_board_back(open_page):
    table = Table(open_page()).resume(lost_game())
    table.press("Coach", "Can I still win?", "Why?")
    expect(table.page.get_by_role("link", name="Read the tip")).to_be_visible()
    table.page.keyboard.press("Escape")
    expect(table.page.locator("[data-marked]")).to_have_count(0)
    expect(table.button("Why?")).to_be_visible()
    expect(table.status).to_have_text("This game can no longer be won.")


def test_home_says_what_the_chosen_difficulty_means(open_page):
    page = open_page(PHONE)
    page.goto("/")
    Table(page).unfold("Change")
    page.get_by_role("radio", name="Logic").check()
    expect(page.get_by_text("never a guess")).to_be_visible()
    expect(page.get_by_text("some luck")).to_be_hidden()


def test_an_expert_hint_comes_in_two_halves_and_steps_through_its_run(open_page):
    table = Table(open_page(SMALL_PHONE)).deal("rabbit", "expert")
    before = table.board.bounding_box()
    table.press("Hint")
    expect(table.status).to_contain_text("look at")
    run = table.tiles('[data-marked="run"]')
    assert (len(run) in (8, 12), table.tiles("[data-hinted]")) == (True, {})
    table.press("Show the pair")
    expect(table.board.locator("[data-hinted]")).to_have_count(2)
    assert table.board.bounding_box() == before
    table.press("Step through")
    for left in range(46, 48 - len(run), -2):
        table.expect_saved(left)
        expect(table.status).to_contain_text("Next:")
        if left % 4:
            table.tap(*table.tiles("[data-hinted]"))
        else:
            table.press("Next pair")
    table.expect_saved(48 - len(run))
    assert not table.tiles().keys() & run.keys()
    assert not table.tiles("[data-marked]")

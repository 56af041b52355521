import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table

FREE = ":not([aria-disabled])"


def focused(table):
    return table.page.evaluate("document.activeElement.dataset.tile")


def enter_board(table):
    table.button("Pause").focus()
    table.page.keyboard.press("Tab")


def visited(table, key):
    seen = []
    while (space := focused(table)) not in seen:
        seen.append(space)
        table.page.keyboard.press(key)
    return set(seen)


def test_a_game_is_won_by_keyboard_alone(open_page):
    table = Table(open_page())
    keyboard = table.page.keyboard
    table.page.goto("/deal/star/easy/2/")
    while table.page.evaluate("document.activeElement.textContent") != "Deal tiles":
        keyboard.press("Tab")
    with table.page.expect_navigation():
        keyboard.press("Enter")
    while not focused(table):
        keyboard.press("Tab")
    for pair in table.solution:
        for space, key in zip(pair, ("Enter", "Space"), strict=True):
            free = sorted(table.tiles(FREE), key=lambda at: [*map(int, at.split(","))][1::-1])
            steps = (free.index(space) - free.index(focused(table))) % len(free)
            back = len(free) - steps
            for _ in range(min(steps, back)):
                keyboard.press("ArrowRight" if steps <= back else "ArrowLeft")
            keyboard.press(key)
    expect(table.page.get_by_role("heading", name="You won!")).to_be_focused()


def test_the_board_is_one_tab_stop_and_arrows_reach_every_tile(table):
    enter_board(table)
    assert len(table.tiles('[tabindex="0"]')) == 1
    assert visited(table, "ArrowRight") == set(table.tiles(FREE))
    in_sight = visited(table, "Shift+ArrowLeft")
    assert len(in_sight) == 87 + 1, "one for each space of the table, and the top tile"
    table.tile("2,0,0").focus()
    table.page.keyboard.press("ArrowDown")
    assert int(focused(table).split(",")[1]) > 0


def test_with_no_shading_nothing_visible_tells_blocked_from_free(table):
    def look(space):
        table.page.mouse.move(*table.centres()[space])
        return table.tile(space).evaluate(
            "n => [getComputedStyle(n).cursor, getComputedStyle(n.firstChild).backgroundColor]"
        )

    resting = look("4,0,0")
    assert look("2,0,0") != resting == look("6,0,0")
    table.press("Pause")
    table.flip("Shade blocked tiles")
    table.press("Resume")
    assert look("2,0,0") == look("4,0,0")
    table.tile("2,0,0").focus()
    table.page.keyboard.press("ArrowRight")
    assert focused(table) == "4,0,0"
    expect(table.tile("4,0,0")).to_have_attribute("aria-disabled", "true")


def test_names_give_face_layer_place_and_freedom_and_blockers_are_spoken(table):
    top, under = table.tile("13,7,4"), table.tile("12,6,3")
    expect(top).to_have_accessible_name(
        re.compile(r"^\w+ \w+, layer 5, row 4.5, column 7.5, free$")
    )
    expect(under).to_have_accessible_name(re.compile(r"layer 4, row 4, column 7, blocked$"))
    name = top.get_attribute("aria-label").split(",")[0]
    under.focus()
    table.page.keyboard.press("Enter")
    expect(table.status).to_contain_text(f"is covered by {name}.")
    table.page.keyboard.press("f")
    assert table.status.text_content().count(",") == len(table.tiles(FREE)) - 1


@pytest.mark.parametrize("undo", ["u", "Control+z", "Meta+z"])
def test_shortcuts(table, undo):
    keyboard = table.page.keyboard
    for key in "hs":
        for _ in range(3):
            keyboard.down(key)
        keyboard.up(key)
        table.wait_until_confirmed()
    expect(table.page.locator("#shuffles")).to_have_text("1")
    keyboard.press(undo)
    expect(table.page.locator("#shuffles")).to_have_text("0")


def test_the_menu_is_modal_and_the_shortcuts_are_listed_and_can_be_turned_off(table):
    keyboard, menu = table.page.keyboard, table.page.get_by_role("dialog", name="Paused")
    enter_board(table)
    start = focused(table)
    keyboard.press("p")
    expect(table.button("Resume")).to_be_focused()
    expect(table.page.locator(".pan")).to_have_css("opacity", "0")
    for key in ["Tab"] * 30 + ["Shift+Tab"] * 31:
        keyboard.press(key)
        assert menu.evaluate(
            "menu => menu.matches(':focus-within') || !document.querySelector(':focus')"
        )
    assert menu.evaluate("menu => menu.matches(':modal')")
    keyboard.press("Escape")
    expect(menu).to_be_hidden()
    assert focused(table) == start
    keyboard.press("p")
    table.tap("0,7,0")  # The dimmed area.
    expect(menu).to_be_hidden()
    assert not table.tiles('[aria-pressed="true"]')
    keyboard.press("?")
    keys = table.page.get_by_role("dialog", name="Keys")
    expect(keys.get_by_text("Read out the free tiles")).to_be_in_viewport()
    table.press("Close")
    table.settings().flip("Keyboard shortcuts")
    expect(table.page.locator("html")).to_have_attribute("data-shortcuts", "false")
    table.wait_until_confirmed()
    for key in "hsp":
        keyboard.press(key)
    assert table.board.get_attribute("aria-busy") is None
    assert menu.is_hidden()
    assert not table.tiles("[data-hinted]")

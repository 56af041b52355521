"""Played by ear. Playwright only opens the pages: all else is keys, and what Orca says."""

from collections import Counter

import pytest

from game.presenter.board import place_of
from tests.boards import stuck_games
from tests.browser.orca import orca_and_page
from tests.browser.table import Table

PLACE = r"layer \d+, row [\d.]+, column [\d.]+"
TILE = rf"(?m)^(?P<face>[^,\n]+), (?P<place>{PLACE}), (?P<state>free|blocked)"
CONTROL = r"(?m)^.* (button|link)\b.*"
MOST_STEPS = 30


@pytest.fixture
def desktop(browser, server, tmp_path):
    """A new Orca, since it would carry its mode over from the test before."""
    with orca_and_page(browser, tmp_path, server.url) as both:
        yield both


def press_until(orca, key, pattern, is_wanted):
    for _ in range(MOST_STEPS):
        if is_wanted(said := orca.press(key, pattern)):
            return said
    return pytest.fail(f"{key} never led there")


def tab_to_the_board(orca):
    orca.hear("Page has")  # Orca's summary of a new page.
    # Orca's key for the next button. In Chromium 150 a first Tab can leave the page.
    orca.press("b", "button")
    press_until(orca, "Tab", CONTROL, lambda said: "column" in said[0])
    orca.hear("Focus mode")


def take(orca, part, first, second):
    """The next two free tiles that have these faces, or these places."""
    tile = press_until(orca, "Right", TILE, lambda said: said[part] == first)
    orca.press("Return", f"{tile['face']} is selected")
    press_until(orca, "Right", TILE, lambda said: said[part] == second)
    said = orca.press(
        "Return", rf"Matched: {tile['face']}\. (\d+) tiles left|table is clear|No more"
    )
    return int(said[1] or 0)


def test_a_level_is_won_from_what_is_spoken(desktop):
    orca, page = desktop
    page.goto("/journey/2/")
    orca.hear("Page has")
    orca.forget()
    page.locator(".deal-tiles").click()
    tab_to_the_board(orca)

    blocked = press_until(orca, "shift+Right", TILE, lambda said: said["state"] == "blocked")
    for _ in range(2):  # Asked again, it is said again.
        orca.press("Return", rf"{blocked['face']} is (covered by|closed on both sides: by) \w+")

    hint = orca.press("h", rf"Hint: .*\. \(({PLACE}); ({PLACE})")
    left = take(orca, "place", hint[1], hint[2])
    while left:
        count, names = orca.press("f", r"(\d+) free tiles?\. (.*)\.").groups()
        free = Counter(names.split(", "))
        assert free.total() == int(count)
        ((face, _copies),) = free.most_common(1)
        before, left = left, take(orca, "face", face, face)
        assert left == before - 2

    orca.hear(r"You won!(?s:.*)2 of 3 stars, in \d+:\d\d")
    orca.press("Tab", "Next level push button")


def test_a_stuck_game_says_how_to_go_on(desktop):
    orca, page = desktop
    stuck = next(stuck_games())
    Table(page).resume(stuck.take_back(1))
    tab_to_the_board(orca)
    take(orca, "place", *(place_of(stuck.board.layout, tile) for tile in stuck.history[-1]))
    orca.hear("No more matching pairs")
    orca.hear("You can choose Shuffle or Undo")
    orca.press("s", "Shuffled")


def test_the_memory_game_takes_the_arrows_too(desktop):
    orca, page = desktop
    page.goto("/memory/")
    tab_to_the_board(orca)
    orca.press("Down", "Face down, row 2, column 1")
    orca.press("Return", r"\w\. Where is the other\?")

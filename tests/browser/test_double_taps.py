"""A double tap counts once, on everything, and fast play is not slowed. Gaps are in seconds."""

import math
import time
from itertools import permutations

import pytest
from playwright.sync_api import expect

from game.engine.deal import Difficulty
from game.engine.drawings import built_in
from game.engine.play import Game
from tests.browser.helpers import SELECTED, Finger, after_pairs, press_by_key
from tests.browser.table import PHONE, SMALL_PHONE, TOUCH, Table, spaces_of

# Notes the text of each button whose click gets past the guard.
NOTE_PRESSES = """window.pressed = [];
document.addEventListener("click", ({ target }) =>
    pressed.push(target.closest("button")?.innerText.trim()), true)"""


@pytest.fixture
def table(open_page):
    return Table(open_page(PHONE, **TOUCH))


@pytest.fixture
def finger(table):
    finger = Finger(table.page)
    finger.at = time.time() + 3600  # A page cannot be tapped before it was opened.
    return finger


def taps(finger, point, *gaps):
    for gap in (2, *gaps):
        finger.tap(point, after=gap)


@pytest.mark.parametrize(
    ("gaps", "undone"),
    [([0.12], 1), ([0.34], 1), ([0.49], 1), ([0.51], 2), ([0.3, 0.3], 2), ([0.1] * 4, 4)],
    ids=str,
)
def test_of_a_run_on_undo_only_the_second_tap_is_a_slip(table, finger, gaps, undone):
    after_pairs(table, 6)
    taps(finger, finger.centre(table.button("Undo")), *gaps)
    table.expect_saved(36 + 2 * undone)


@pytest.mark.parametrize("gap", [0.12, 0.34])
def test_redo_hint_and_shuffle_count_once(table, finger, gap):
    after_pairs(table, 6)
    press_by_key(table, "Undo", "Undo")
    table.expect_saved(40)
    table.page.evaluate(NOTE_PRESSES)
    for name in ("Redo", "Hint", "Shuffle"):
        point = finger.centre(table.button(name))
        finger.tap(point)
        table.wait_until_confirmed()
        finger.tap(point, after=gap)
    table.expect_saved(38)
    expect(table.page.locator("#shuffles")).to_have_text("1")
    assert [text.split()[0] for text in table.page.evaluate("pressed")] == [
        "Redo",
        "Hint",
        "Shuffle",
    ]


def test_a_free_tile_stays_selected(table, finger):
    space = table.deal("umbrella").solution[0][0]
    point = table.centres()[space]
    taps(finger, point, 0.38)
    assert list(table.tiles(SELECTED)) == [space]
    finger.tap(point, after=0.51)
    assert not table.tiles(SELECTED)


def test_no_pair_of_a_whole_game_selects_the_tile_beneath(table, finger):
    centres = table.deal("turtle-upright", number=13).centres()
    for first, second in table.solution:
        finger.tap(centres[first])
        taps(finger, centres[second], 0.2)
        assert not table.tiles(SELECTED), second
    table.expect_saved(0)


def uncovering(table):
    """Opens a game whose next pair frees the tile right beneath its second."""
    layout = built_in("turtle-upright")
    game = Game.dealt(layout, Difficulty.NORMAL, 13)
    for pair in game.last_arrangement().solution:
        after = game.match(*pair)
        x, y, z = layout.spaces[pair[1]]
        if f"{x},{y},{z - 1}" in spaces_of(layout, layout.free_tiles(after.board.present)):
            table.resume(game, "turtle-upright")
            return *spaces_of(layout, pair), f"{x},{y},{z - 1}"
        game = after
    raise AssertionError


@pytest.mark.parametrize(
    ("gaps", "counts"), [([0.49], False), ([0.15, 0.15], False), ([0.51], True), ([0.3, 0.3], True)]
)
def test_an_uncovered_tile_waits_half_a_second_however_often_it_is_tapped(
    table, finger, gaps, counts
):
    first, second, beneath = uncovering(table)
    centres = table.centres()
    finger.tap(centres[first])
    taps(finger, centres[second], *gaps)
    assert list(table.tiles(SELECTED)) == [beneath] * counts


def test_a_tile_that_was_half_in_sight_counts_only_on_that_half(open_page):
    table = Table(open_page((800, 600))).deal()
    top, beneath = "13,7,4", "12,6,3"
    table.page.evaluate(
        "top => top.addEventListener('click', e => { e.preventDefault(); top.remove() })",
        table.tile(top).element_handle(),
    )
    box = table.tile(top).bounding_box()
    table.page.evaluate(
        """window.hit = [];
        document.addEventListener("click", ({ target }) => hit.push(target.dataset.tile), true)"""
    )
    mouse = Mouse(table.page)
    mouse.click(box["x"] + 5, box["y"] + 5)
    mouse.click(box["x"] + 6, box["y"] + 6, after=0.1)
    assert table.page.evaluate("hit") == [top]
    mouse.click(box["x"] - 8, box["y"] - 8, after=0.1)
    assert table.page.evaluate("hit") == [top, beneath]


class Mouse(Finger):
    """Unlike a finger's, its clicks are not nudged towards the nearest control."""

    def click(self, x, y, after=2, count=1):
        self.at += after
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
            self.devtools.send("Input.dispatchMouseEvent", event | {"timestamp": self.at})


def test_narrow_neighbours_are_played_at_any_speed(open_page):
    table = Table(open_page(SMALL_PHONE, **TOUCH)).deal()
    finger, centres = Finger(table.page), table.centres()
    free = table.tiles(':not([aria-disabled="true"])')
    neighbours = [
        (first, second)
        for first, second in permutations(free, 2)
        if free[first] != free[second] and math.dist(centres[first], centres[second]) < 32
    ]
    assert neighbours
    for first, second in neighbours[:4]:
        finger.tap(centres[first])
        for space in (second, first, second):
            finger.tap(centres[space], after=0.06)
            assert list(table.tiles(SELECTED)) == [space]
        table.page.keyboard.press("Escape")


def test_neighbouring_cards_are_turned_at_any_speed(table, finger):
    table.page.goto("/memory/")
    first, second = (table.page.locator(f"#c{card}") for card in (0, 1))
    left, right = first.bounding_box(), second.bounding_box()
    y = left["y"] + left["height"] / 2
    points = (left["x"] + left["width"] - 6, y), (right["x"] + 6, y)
    assert math.dist(*points) < 32
    table.page.evaluate(NOTE_PRESSES)
    finger.tap(points[0])
    expect(first).not_to_have_attribute("data-state", "down")
    finger.tap(points[1], after=0.06)
    assert len(table.page.evaluate("pressed")) == 2


def test_a_slow_second_tap_on_new_deal_begins_no_game_but_a_tile_elsewhere_does(table, finger):
    table.deal("turtle-upright").play(table.solution[:1])
    press_by_key(table, "Pause")
    point = finger.centre(table.button("New deal"))
    finger.tap(point)
    table.expect_saved(144)
    assert table.page.evaluate("p => document.elementFromPoint(...p).matches('.tile')", point)
    table.page.evaluate(NOTE_PRESSES)
    finger.tap(point, after=0.6)
    assert table.page.evaluate("pressed") == []
    centres = table.centres()
    free = table.tiles(':not([aria-disabled="true"])')
    elsewhere = next(space for space in free if math.dist(centres[space], point) > 60)
    finger.tap(centres[elsewhere], after=0.01)
    assert list(table.tiles(SELECTED)) == [elsewhere]
    expect(table.board).not_to_have_attribute("data-fresh", "")


@pytest.mark.parametrize(("gap", "presses"), [(0.2, 0), (0.6, 0), (1.1, 1)])
def test_the_page_that_a_tap_brought_does_not_take_the_second(table, finger, gap, presses):
    table.page.goto("/deal/turtle-upright/normal/13/")
    point = finger.centre(table.button("Deal tiles"))
    with table.page.expect_navigation():
        finger.at += 1
        finger.touch("touchStart", (0, *point))
        finger.touch("touchEnd")
    expect(table.board).to_have_attribute("data-fresh", "")
    table.page.evaluate(NOTE_PRESSES)
    finger.tap(point, after=gap)
    assert len(table.page.evaluate("pressed")) == presses


@pytest.mark.parametrize("gap", [0.175, 0.28])
def test_a_practice_tile_stays_ticked(table, finger, gap):
    table.page.goto("/rules/")
    tile = table.page.locator(".practice .right").first
    tile.scroll_into_view_if_needed()
    taps(finger, finger.centre(tile), gap)
    expect(tile).to_be_checked()


@pytest.mark.parametrize(
    "html",
    [
        "<label><input id=box type=checkbox><b>Tick</b></label>",
        "<input id=box type=checkbox><label for=box><b>Tick</b></label>",
    ],
)
def test_a_label_and_its_checkbox_are_one_control(table, finger, html):
    table.page.goto("/rules/")
    table.page.locator("main").evaluate("(main, html) => main.innerHTML = html", html)
    box, words = table.page.locator("#box"), table.page.locator("main b")
    taps(finger, finger.centre(words), 0.2)
    assert box.is_checked()
    finger.tap(finger.centre(words))
    finger.tap(finger.centre(box), after=0.2)
    assert not box.is_checked()


@pytest.mark.parametrize(("gaps", "layer"), [([0.175], 2), ([0.28], 2), ([0.2] * 3, 4)], ids=str)
def test_plus_in_the_editor(table, finger, gaps, layer):
    table.page.goto("/editor/")
    taps(finger, finger.centre(table.button("One layer up")), *gaps)
    expect(table.page.locator("#layer")).to_have_text(str(layer))


def test_the_editors_canvas_takes_one_tile_for_a_double_tap_and_the_next_at_once(table, finger):
    table.page.goto("/editor/")
    box, count = table.page.locator("#grid").bounding_box(), table.page.locator("#count")
    cell = box["width"] / 7
    x, y = box["x"] + 2.5 * cell, box["y"] + 2.5 * box["height"] / 8
    finger.tap((x, y))
    finger.tap((x + 5, y + 5), after=0.45)
    expect(count).to_have_text("1")
    finger.tap((x + cell, y), after=0.06)
    expect(count).to_have_text("2")


def test_a_double_click_selects_a_word_in_a_field(open_page):
    page = open_page()
    page.goto("/editor/")
    field, mouse = page.get_by_label("Name"), Mouse(page)
    field.fill("Little frog")
    box = field.bounding_box()
    for count in (1, 2):
        mouse.click(box["x"] + 25, box["y"] + box["height"] / 2, after=0.1, count=count)
    assert field.evaluate("f => f.value.slice(f.selectionStart, f.selectionEnd)") == "Little"


def test_a_slip_does_not_focus_a_field_that_has_just_appeared(table, finger):
    table.page.goto("/rules/")
    table.page.locator("main").evaluate(
        """main => {
            main.innerHTML = "<button>Show the field</button>";
            main.onclick = () => main.innerHTML = "<input id=field>";
        }"""
    )
    taps(finger, finger.centre(table.button("Show the field")), 0.2)
    assert table.page.locator("#field").evaluate("field => field !== document.activeElement")


@pytest.mark.parametrize("click", [{"detail": 0}, {"detail": 1, "buttons": 1}], ids=str)
def test_keys_and_screen_readers_are_never_slowed(table, click):
    after_pairs(table, 6).button("Undo").evaluate(
        """(undo, click) => [1, 2].forEach(() => undo.dispatchEvent(
            new MouseEvent("click", { bubbles: true, cancelable: true, ...click })))""",
        click,
    )
    table.expect_saved(40)


def test_with_scripts_off_the_new_page_ignores_the_second_half_of_a_double_tap(open_page):
    page = open_page(java_script_enabled=False)
    table, devtools = Table(page), page.context.new_cdp_session(page)
    space = after_pairs(table, 6).solution[5][0]
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})  # The moment lasts.
    for control in table.button("Undo"), table.tile(space):
        box = control.bounding_box()
        with page.expect_navigation():
            page.mouse.click(box["x"] + 20, box["y"] + 20)
        page.mouse.click(box["x"] + 20, box["y"] + 20)
    page.goto("/")
    assert (len(table.tiles()), list(table.tiles(SELECTED))) == (38, [space])
    table.press("Undo")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    table.press("Undo")
    table.expect_left(42)

"""Taps that slide or linger, dragging, zooming, and what happens while the player thinks."""

import pytest
from django.templatetags.static import static
from playwright.sync_api import expect

from tests.browser.helpers import SELECTED, Finger
from tests.browser.table import PHONE, TOUCH, Table, set_hidden

TOP = "7,13,4"
WAKE_LOCK = """Object.defineProperty(navigator, "wakeLock", { value: { request: async () => {
    window.locks = (window.locks ?? 0) + 1;
    return { release: () => window.locks-- };
} } })"""
PITCHES = """window.pitches = [];
window.OscillatorNode = class extends OscillatorNode {
    constructor(audio, options) { super(audio, options); pitches.push(options.frequency); }
}"""


@pytest.fixture
def phone(open_page):
    return Table(open_page(PHONE, **TOUCH)).deal("turtle-upright")


def width_of(table):
    return table.page.locator("#t0 svg").bounding_box()["width"]


def is_in_view(table, space):
    box, room = table.tile(space).bounding_box(), table.page.locator("#table").bounding_box()
    return all(
        room[start] - 1 <= box[start] and box[start] + box[size] <= room[start] + room[size] + 1
        for start, size in [("x", "width"), ("y", "height")]
    )


def test_a_tap_that_slides_or_lingers_counts_once(phone):
    finger, (x, y) = Finger(phone.page), phone.centres()[TOP]
    taps = [(0, 0, 2), (0, 0, 0.7), (4, 0, 0.1), (10, 0, 0.1), (30, 0, 0.3), (-18, -24, 2)]
    for right, down, seconds in taps:
        for selected in [TOP], []:
            finger.slide((x, y), (x + right, y + down), seconds)
            expect(phone.board.locator(SELECTED)).to_have_count(len(selected))
            assert list(phone.tiles(SELECTED)) == selected
    finger.slide((x, y), (x + 45, y))
    assert not phone.tiles(SELECTED)
    x, y = finger.centre(phone.button("Hint"))
    finger.slide((x, y), (x + 20, y - 20), seconds=1.5)
    expect(phone.board.locator("[data-hinted]")).to_have_count(2)


def test_a_finger_that_really_lingers_counts(phone):
    """The browser's own long press needs real time."""
    devtools, (x, y) = phone.page.context.new_cdp_session(phone.page), phone.centres()[TOP]
    phone.look()
    devtools.send("Input.synthesizeTapGesture", {"x": x, "y": y, "duration": 1000})
    expect(phone.tile(TOP)).to_have_attribute("aria-pressed", "true")


def test_a_mouse_that_slides_off_a_tile_picks_it(table):
    box, mouse = table.tile("13,7,4").bounding_box(), table.page.mouse
    table.look()
    mouse.move(box["x"] + 4, box["y"] + 20)
    mouse.down()
    mouse.move(box["x"] - 22, box["y"] + 20)
    mouse.up()
    assert list(table.tiles(SELECTED)) == ["13,7,4"]


@pytest.mark.parametrize("hand", ["finger", "mouse"])
def test_a_tile_dragged_to_its_match_goes_and_anywhere_else_returns(open_page, hand):
    options = TOUCH if hand == "finger" else {}
    table = Table(open_page(PHONE, reduced_motion="no-preference", **options)).deal("umbrella")
    finger, mouse = Finger(table.page), table.page.mouse
    centres, faces = table.centres(), table.tiles()

    def drag(one, other):
        table.look()
        if hand == "finger":
            return finger.slide(centres[one], centres[other])
        mouse.move(*centres[one])
        mouse.down()
        mouse.move(*centres[other], steps=4)
        return mouse.up()

    first, second = table.solution[0]
    stranger = next(each for each in table.solution[1] if faces[each] != faces[first])
    drag(first, stranger)
    assert (table.centres(), table.tiles(SELECTED)) == (centres, {})
    drag(first, second)
    table.expect_saved(len(faces) - 2)
    assert table.tiles().keys() == faces.keys() - {first, second}
    table.press("Undo")
    table.expect_saved(len(faces))
    assert table.centres() == centres


def test_a_pinch_zooms_the_board_alone_a_drag_pans_it_and_fit_fits_it(phone):
    page, finger, fitted = phone.page, Finger(phone.page), phone.centres()
    (x, y), width, bar = fitted[TOP], width_of(phone), page.locator(".controls").bounding_box()
    expect(page.locator("#zoom")).to_be_hidden()
    finger.pinch(((x - 40, y), (x - 80, y)), ((x + 40, y), (x + 80, y)))
    assert width_of(phone) == pytest.approx(2 * width, abs=1)
    assert phone.centres()[TOP] == pytest.approx([x, y], abs=2)
    assert page.evaluate("visualViewport.scale") == 1
    assert page.locator(".controls").bounding_box() == bar
    finger.slide((x, y), (x + 60, y - 90))
    assert phone.centres()[TOP] == pytest.approx([x + 60, y - 90], abs=2)
    assert not phone.tiles(SELECTED)
    finger.tap((x + 60, y - 90))
    assert list(phone.tiles(SELECTED)) == [TOP]
    page.reload()
    expect(phone.button("Fit")).to_be_visible()
    assert width_of(phone) == pytest.approx(2 * width, abs=1)
    finger.double_tap(finger.centre(phone.button("Fit")))
    expect(page.locator("#zoom")).to_be_hidden()
    assert phone.centres() == fitted


def test_the_wheel_zooms_only_with_ctrl(table):
    page, width = table.page, width_of(table)
    page.mouse.move(*table.centres()["13,7,4"])
    page.mouse.wheel(0, -100)
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    expect(table.button("Fit")).to_be_visible()
    assert width_of(table) == pytest.approx(1.28 * width, abs=1)
    page.mouse.wheel(0, 300)
    expect(table.button("Fit")).to_be_hidden()
    assert width_of(table) == width


def test_small_tiles_bring_an_offer_to_zoom_and_hints_come_into_view(open_page):
    table = Table(open_page(PHONE, **TOUCH)).deal("turtle")
    expect(table.status).to_have_text("Turn your phone for larger tiles.")
    for _ in range(4):
        if table.button("Fit").is_visible():
            table.press("Fit")
        table.press("Zoom in")
        assert width_of(table) >= 56
        table.press("Hint")
        expect(table.board.locator("[data-hinted]")).to_have_count(2)
        pair = list(table.tiles("[data-hinted]"))
        assert all(is_in_view(table, space) for space in pair)
        table.tap(*pair, touch=True)
        table.wait_until_confirmed()
    table.expect_left(136)


def test_hint_draws_the_eye_after_a_minute_and_costs_nothing(open_page):
    page = open_page()
    page.clock.install()
    table, nudged = Table(page).deal("sprout"), page.locator("#hint[data-nudge]")
    table.play(table.solution[:1])
    table.wait_until_confirmed()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 2"))
    table.play(table.solution[1:2])
    for seconds, count in (59, 0), (2, 1):
        page.clock.fast_forward(seconds * 1000)
        expect(nudged).to_have_count(count)
    page.clock.resume()
    assert not table.tiles("[data-hinted]")
    table.play(table.solution[2:3])
    expect(nudged).to_have_count(0)
    table.settings().flip("Light up Hint after a minute with no move")
    expect(page.locator("html")).to_have_attribute("data-nudge", "false")
    table.wait_until_confirmed()
    page.clock.fast_forward(61_000)
    expect(nudged).to_have_count(0)
    table.play(table.solution[3:])
    expect(page.locator("#win")).to_have_attribute("data-stars", "3")


def test_the_screen_stays_awake_only_during_play(open_page):
    page = open_page()
    page.add_init_script(WAKE_LOCK)
    page.clock.install()
    table = Table(page).deal("sprout")
    steps = [
        (lambda: None, 1),
        (lambda: table.press("Pause"), 0),
        (lambda: table.press("Resume"), 1),
        (lambda: set_hidden(page, True), 0),
        (lambda: set_hidden(page, False), 1),
        (lambda: page.clock.fast_forward("11:00"), 0),
        (lambda: table.play(table.solution[:1]), 1),
        (lambda: table.play(table.solution[1:]), 0),
    ]
    for step, locks in steps:
        step()
        table.wait_until_confirmed()
        page.wait_for_function("locks => window.locks === locks", arg=locks)


def test_quick_matches_rise_in_pitch_and_a_slow_one_starts_again(open_page):
    page = open_page()
    page.add_init_script(f"{PITCHES}; performance.now = () => window.now ?? 0")
    table, heard = Table(page).deal("sprout"), []
    with page.expect_request_finished(lambda request: "sound.js" in request.url):
        table.settings().flip("Sound")
    page.evaluate("name => import(name).then(() => {})", static("game/play/sound.js"))
    for (first, second), now in zip(table.solution, [0, 2000, 4000, 20_000], strict=False):
        table.tap(first)
        page.evaluate("at => { window.now = at; pitches.length = 0 }", now)
        table.tap(second)
        heard.append(page.evaluate("pitches[0]"))
    assert heard[3] == heard[0] < heard[1] < heard[2]


@pytest.mark.parametrize("button", ["Shuffle", "Hint"])
def test_a_request_that_hangs_asks_for_patience(table, button):
    held = []
    table.page.route("**/play/think/", lambda route: held.append(route))
    table.press(button)
    expect(table.status).to_contain_text("One moment")
    table.page.unroute("**/play/think/")
    table.wait_until_confirmed()
    expect(table.status).not_to_contain_text("One moment")

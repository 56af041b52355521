import pytest
from playwright.sync_api import expect

from game import catalogue
from game.catalogue import levels
from game.presenter.board import size_style
from tests.boards import stuck_games
from tests.browser.first_visit import first_visit
from tests.browser.table import (
    LAPTOP,
    PHONE,
    SMALL_PHONE,
    TOUCH,
    TURNED_PHONE,
    Table,
    accessibility_violations,
)

OUT_OF_VIEW = """() => {
    const parts = document.querySelectorAll("#board button, .controls *, .readouts *, #status");
    const outside = [...parts].filter(node => {
        const box = node.getBoundingClientRect();
        return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    });
    const scrolling = [...document.querySelectorAll("html, .pan, .controls > *")].filter(
        node => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight
    );
    return [...outside, ...scrolling].map(node => node.id || node.className);
}"""


def tile_size(table):
    """From one tile to the next."""
    return table.page.locator("#t0 svg").evaluate(
        "node => [getComputedStyle(node).width, getComputedStyle(node).height].map(parseFloat)"
    )


@pytest.mark.parametrize(
    ("size", "layout", "least"),
    [
        ((1920, 1080), "turtle", (85, 110)),
        (LAPTOP, "turtle", (60, 78)),
        ((390, 844), "turtle-upright", (44, 44)),
        (PHONE, "turtle-upright", (44, 34)),
        (SMALL_PHONE, "turtle-upright", (40, 34)),
        (TURNED_PHONE, "turtle", (30, 33)),
        ((768, 1024), "turtle", (44, 57)),
    ],
)
def test_the_game_fits_the_screen_in_both_languages(open_page, size, layout, least):
    table = Table(open_page(size, reduced_motion="reduce"))
    for prefix in ("", "/vi"):
        table.deal(layout, number=999_999_999, prefix=prefix)
        width, height = tile_size(table)
        assert width >= least[0]
        assert height >= least[1]
        before = table.board.bounding_box()
        table.status.evaluate("node => node.textContent = 'A long message. '.repeat(6)")
        assert table.board.bounding_box() == before
        assert table.page.evaluate(OUT_OF_VIEW) == []


def sizes_of(table, entries):
    """A board's size follows from its style alone, so one page serves for all."""
    table.page.locator("#board button").evaluate_all("all => all.slice(1).forEach(n => n.remove())")
    for entry in entries:
        table.board.evaluate(
            "(node, style) => node.style.cssText = style", size_style(entry.layout)
        )
        assert table.page.evaluate(OUT_OF_VIEW.replace("#board button", "#board")) == [], entry.slug
        yield entry, *tile_size(table)


def test_every_layout_fits_a_small_phone(open_page):
    table = Table(open_page(SMALL_PHONE, reduced_motion="reduce")).deal("umbrella")
    entries = {entry.upright for entry in catalogue.entries().values()}
    for entry, width, height in sizes_of(table, entries):
        # A broad layout has no twin to stand on end.
        least_width = 32 if entry.group == "broad" else 38
        assert (width >= least_width, height >= 30) == (True, True), entry.slug


@pytest.mark.parametrize(
    ("size", "within_6_by_7", "within_7_by_8"),
    [
        (PHONE, (57, 66), (49, 58)),
        ((820, 1180), (110, 128), (96, 112)),
        (LAPTOP, (66, 86), (58, 76)),
    ],
    ids=str,
)
def test_compact_layouts_have_large_upright_tiles(open_page, size, within_6_by_7, within_7_by_8):
    table = Table(open_page(size, reduced_motion="reduce")).deal("umbrella")
    entries = [entry for entry in catalogue.entries().values() if entry.group == "compact"]
    for entry, width, height in sizes_of(table, entries):
        is_small = entry.layout.columns <= 6 and entry.layout.rows <= 7
        least = within_6_by_7 if is_small else within_7_by_8
        assert least[0] <= width < height >= least[1], entry.slug


def test_broad_layouts_have_large_tiles_on_a_sideways_tablet(open_page):
    table = Table(open_page((1180, 820))).deal("camel")
    entries = [entry for entry in catalogue.entries().values() if entry.group == "broad"]
    for entry, width, height in sizes_of(table, entries):
        assert (width >= 90, height >= 110) == (True, True), entry.slug


def luminance(colour):
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in (channel / 255 for channel in colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_strong_shading_is_two_to_one_between_any_free_tile_and_any_blocked_one(open_page):
    table = Table(open_page(reduced_motion="reduce"))
    table.page.goto("/")
    with table.page.expect_response("**/play/preferences/"):
        table.switch("Bigger and clearer").click()
    table.look()
    table.deal()
    # A face's colour with the tint of its level, at the lightest and the darkest corner.
    faces = table.page.locator("#board button").evaluate_all(
        """nodes => nodes.map(node => {
            const { backgroundColor, backgroundImage } = getComputedStyle(node.firstChild);
            const numbers = colour => colour.match(/[\\d.]+/g).map(Number);
            const tinted = backgroundImage.match(/rgba\\(.*?\\)/g).map(numbers).map(tint =>
                numbers(backgroundColor).map((part, n) => part + (tint[n] - part) * tint[3]));
            return [node.hasAttribute("aria-disabled"), tinted];
        })"""
    )
    free, blocked = (
        [
            luminance(corner)
            for is_blocked, corners in faces
            for corner in corners
            if is_blocked == b
        ]
        for b in (False, True)
    )
    assert (min(free) + 0.05) / (max(blocked) + 0.05) >= 2


def test_tiles_too_small_suggest_turning_the_phone_and_pan(open_page):
    table = Table(open_page(TURNED_PHONE, **TOUCH)).deal("turtle-upright")
    expect(table.page.get_by_text("Turn your phone")).to_be_visible()
    assert round(min(tile_size(table))) >= 24
    table.tile("7,28,0").tap()
    expect(table.tile("7,28,0")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("layout", ["turtle", "crab"])
def test_a_tap_goes_to_the_tile_that_is_seen(open_page, layout):
    """At points all over the board, the face on top must be that of the tile that is hit."""
    table = Table(open_page(reduced_motion="reduce")).deal(layout)
    checked, wrong = table.page.evaluate(
        """() => {
            const faces = [...document.querySelectorAll("#board button")].map(node => ({
                node,
                box: node.firstChild.getBoundingClientRect(),
                whole: node.getBoundingClientRect(),
                order: +getComputedStyle(node.firstChild).zIndex,
            })).sort((a, b) => b.order - a.order);
            const holds = (box, x, y, margin) => x > box.left + margin && x < box.right - margin
                && y > box.top + margin && y < box.bottom - margin;
            let checked = 0, wrong = 0;
            for (let x = 0; x < innerWidth; x += 13) for (let y = 0; y < innerHeight; y += 13) {
                const top = faces.find(face => holds(face.whole, x, y, -1));
                if (!top || !holds(top.box, x, y, 4)) continue;
                checked++;
                wrong += document.elementFromPoint(x, y) !== top.node;
            }
            return [checked, wrong];
        }"""
    )
    assert checked > 500
    assert wrong == 0


def test_the_side_of_a_raised_tile_belongs_to_it(open_page):
    table = Table(open_page(reduced_motion="reduce")).deal()
    table.look()
    box = table.tile("13,7,4").locator("svg").bounding_box()
    table.page.mouse.click(box["x"] + box["width"] + 4, box["y"] + box["height"] / 2)
    assert list(table.tiles('[aria-pressed="true"]')) == ["13,7,4"]


def test_a_drag_or_a_pinch_picks_nothing_and_a_touch_leaves_no_glow(open_page):
    page = open_page(PHONE, **TOUCH)
    table = Table(page).deal("turtle-upright")
    x, y = table.centres()["7,13,4"]
    devtools = page.context.new_cdp_session(page)

    def gesture(*frames):
        for index, points in enumerate([*frames, []]):
            kind = "touchStart" if not index else "touchMove" if points else "touchEnd"
            touches = [{"x": x + dx, "y": y, "id": n} for n, dx in enumerate(points)]
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    face = table.tile("7,13,4").locator("svg")
    resting = face.evaluate("node => getComputedStyle(node).backgroundColor")
    for _ in range(2):
        table.look()
        table.tap("7,13,4", touch=True)
    expect(face).to_have_css("background-color", resting)
    assert page.evaluate("visualViewport.scale") == 1
    gesture([0], [20], [40])
    gesture(*([-gap, gap] for gap in range(10, 100, 10)))
    assert not table.tiles('[aria-pressed="true"]')
    expect(table.button("Fit")).to_be_visible()


def test_selection_and_hint_show_in_forced_colours(open_page):
    table = Table(open_page(forced_colors="active")).deal()
    table.press("Hint")
    table.wait_until_confirmed()
    selected, hinted = table.tiles("[data-hinted]")
    table.tap(selected)
    for space, style in [(selected, "solid"), (hinted, "double"), ("4,0,0", "none")]:
        expect(table.tile(space).locator("svg")).to_have_css("outline-style", style)


@pytest.mark.parametrize(("preference", "moves"), [("reduce", False), ("no-preference", True)])
def test_motion_respects_the_preference(open_page, preference, moves):
    table = Table(open_page(reduced_motion=preference)).deal()
    animations = table.page.evaluate(
        """spaces => {
            for (const space of spaces) document.querySelector(`[data-tile="${space}"]`).click();
            return document.getAnimations().length;
        }""",
        ["4,0,0", *table.solution[0]],
    )
    assert bool(animations) == moves


@pytest.mark.parametrize(("size", "theme"), [(LAPTOP, "light"), (SMALL_PHONE, "dark")])
def test_no_state_of_the_game_has_an_accessibility_violation(open_page, size, theme):
    page = open_page(size, color_scheme=theme, reduced_motion="reduce")
    table = Table(page).deal("turtle" if size == LAPTOP else "turtle-upright")
    assert accessibility_violations(page) == []
    page.keyboard.press("?")
    assert accessibility_violations(page) == []
    page.keyboard.press("Escape")
    for control in ("Coach", "Show solution"):
        table.press(control)
        assert accessibility_violations(page) == []
    page.reload()
    table.press("Pause")
    assert accessibility_violations(page) == []
    table.resume(next(stuck_games()))
    expect(table.status).to_contain_text("No more matching pairs")
    assert accessibility_violations(page) == []
    table.deal("umbrella").play(table.solution)
    expect(page.locator("#win")).to_be_visible()
    assert accessibility_violations(page) == []
    page.goto("/records/")
    table.press("Reset records")
    assert accessibility_violations(page) == []


def test_the_first_visit_is_light_and_steady(open_page, server):
    page = open_page()
    page.add_init_script(
        """window.shifted = 0;
        new PerformanceObserver(list => list.getEntries().forEach(
            entry => shifted += entry.hadRecentInput ? 0 : entry.value))
            .observe({ type: "layout-shift", buffered: true });"""
    )
    sizes = first_visit(page)
    assert all(url.startswith(server.url) for url, _size in sizes)
    assert not [url for url, _size in sizes if "/faces/" in url and "traditional" not in url]
    *to_playable, (last, htmx) = sizes
    assert "htmx" in last
    assert 30_000 < sum(size for _url, size in to_playable) <= 75_000 - htmx
    assert page.evaluate("shifted") == 0


@pytest.mark.parametrize("number", [60, 300, 800])
def test_a_level_gets_the_whole_height_of_a_sideways_tablet(open_page, number):
    table, level = Table(open_page((1180, 820), **TOUCH)), levels.level(number)
    table.deal(*level[1:])
    room, controls = (table.page.locator(name).bounding_box() for name in ("#table", ".controls"))
    assert (room["height"], controls["x"]) == (820, room["width"])
    expect(table.page.locator(".readouts > div:visible")).to_have_count(2)
    assert tile_size(table)[1] * level.entry.layout.rows > 740
    assert table.page.evaluate(OUT_OF_VIEW) == []


@pytest.mark.parametrize("prefix", ["", "/vi"])
@pytest.mark.parametrize("deal", [("turtle", "normal", 1), ("turtle-upright", "normal", 1), 1, 60])
def test_bigger_and_clearer_never_shrinks_a_tile(open_page, deal, prefix):
    table, shrunk = Table(open_page()), []
    table.deal(*(levels.level(deal)[1:] if isinstance(deal, int) else deal), prefix=prefix)
    table.page.locator("#board use").evaluate_all("all => all.forEach(n => n.href.baseVal = '')")
    sizes = [(320, 568), SMALL_PHONE, PHONE, (390, 844), TURNED_PHONE, (844, 390), (700, 800)]
    for width, height in [*sizes, (820, 1180), (1024, 700), (1180, 820), (1280, 720), LAPTOP]:
        table.page.set_viewport_size({"width": width, "height": height})
        found = []
        for bigger in "false", "true":
            table.page.evaluate(
                "bigger => document.documentElement.dataset.bigger = bigger", bigger
            )
            table.page.evaluate("new Promise(requestAnimationFrame)")
            found.append(tile_size(table))
        if any(after < before - 0.05 for before, after in zip(*found, strict=True)):
            shrunk.append((width, height, *found))
    assert not shrunk, shrunk


def test_the_gallery_puts_first_what_suits_the_screen(open_page):
    screens = [(PHONE, TOUCH, "Compact"), ((1180, 820), TOUCH, "Broad"), (LAPTOP, {}, "Classic")]
    for size, options, first in screens:
        page = open_page(size, **options)
        page.goto("/layouts/")
        headings = page.locator(".shelves h2").all()
        assert min(headings, key=lambda each: each.bounding_box()["y"]).inner_text() == first
        expect(page.get_by_role("link", name="Turtle", exact=True)).to_be_visible()
        expect(page.get_by_role("link", name="Crab")).to_be_visible(visible=size != PHONE)
        expect(page.get_by_text("sideways to see 21 more")).to_be_visible(visible=size == PHONE)

"""Every page and dialog, at every width and text size, in both languages."""

import pytest

from game.catalogue import levels
from game.solitaire.results import Result
from tests.boards import lost_game, stuck_games, won
from tests.browser.moments import MOMENTS, show_moment
from tests.browser.table import Table
from tests.conftest import thorough

# The narrowest width of each arrangement, and some common screens.
SIZES = [(320, 568), (390, 664), (568, 320), (700, 800), (834, 1100), (896, 600), (1248, 700)]
SIZES += [(1920, 1080)]
FONTS = [16, 24, 32]
# Text, or a control, that leaves the window or the box that should hold it.
CUT_OFF = """() => {
    const found = [];
    const root = document.querySelector("dialog[open]") ?? document.body;
    if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
        const text = walker.currentNode, parent = text.parentElement;
        if (!text.data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
        if (parent.closest(".spoken, .timed ~ * dt, .skip, #stand-name, .table-frame")) continue;
        range.selectNodeContents(text);
        const box = range.getBoundingClientRect();
        const holder = parent.closest("button, .button, .sheet, td, th, .readouts, body");
        const frame = holder.getBoundingClientRect();
        const isPinned = parent.closest(".controls, .readouts");
        if (
            box.left < Math.max(frame.left, 0) - 1 ||
            box.right > Math.min(frame.right, innerWidth) + 1 ||
            (isPinned && (box.top < -3 || box.bottom > innerHeight + 3))
        ) found.push(text.data.trim().slice(0, 30));
    }
    const [message, table] = [".message > div", "#table"].map(
        selector => document.querySelector(selector)?.getBoundingClientRect());
    const overlap = (from, to) =>
        Math.min(message[to], table[to]) - Math.max(message[from], table[from]) > 1;
    if (message && overlap("left", "right") && overlap("top", "bottom")) found.push("the table");
    return found;
}"""
PAGES = ["/new/", "/deal/turtle/hard/999999999/", "/layouts/", "/daily/", "/records/", "/settings/"]
PAGES += ["/rules/", "/tips/", "/logic/", "/faq/", "/no-such-page/"]
PAGES += ["/journey/?chapter=50", "/journey/1000/", "/records/import/", "/editor/"]
PAGES += ["/journey/?chapter=38", "/records/keepsakes/"]


def screens(table, prefix):
    """Shows each in turn, and gives its name."""
    page = table.page

    def dialogs():
        for name in page.locator("dialog").evaluate_all("all => all.map(node => node.id)"):
            page.evaluate("name => document.getElementById(name).showModal()", name)
            yield name
            page.evaluate("name => document.getElementById(name).close()", name)

    for name, game in [("win", won(lost_game())), ("stuck", next(stuck_games()))]:
        table.resume(game).page.goto(f"{prefix}/", wait_until="networkidle")
        yield name
    page.locator("[data-for=why]").click()
    page.locator("#tip").wait_for()
    yield "why"
    page.locator("#undo").click()
    page.locator("[data-offer=redo]").wait_for()
    yield "game"
    yield from dialogs()
    level = levels.level(2)
    beat = Result(3599, 12, 0, 2).written(level[1:])
    page.goto(f"{prefix}/deal/{level.slug}/easy/{level.deal_number}/?beat={beat}")
    yield "challenge"
    with page.expect_navigation():
        page.locator(".deal-tiles").press("Enter")
    yield "lesson"
    for space in (space for pair in table.solution for space in pair):
        table.tile(space).press("Enter")
    page.locator("#win").wait_for()
    yield "duel"
    for name in MOMENTS:
        show_moment(page, name, prefix)
        yield f"the end of a {name}"
    for path in ["/memory/", *PAGES]:
        page.goto(prefix + path)
        yield path
        yield from dialogs()
    page.locator(".site-header .more").evaluate("node => node.open = true")
    yield "the list of pages"


@pytest.mark.parametrize(
    ("prefix", "sizes", "fonts"),
    [("/vi", SIZES[::3], FONTS[::2]), thorough("", SIZES, FONTS), thorough("/vi", SIZES, FONTS)],
    ids=["sample", "en", "vi"],
)
def test_nothing_is_cut_off_and_no_page_scrolls_sideways(open_page, prefix, sizes, fonts):
    table, faults = Table(open_page(reduced_motion="reduce")), {}
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("Page.enable")
    for screen in screens(table, prefix):
        # Pictures take no part in the layout, but most of the time.
        table.page.evaluate(
            "for (const use of document.querySelectorAll('use')) use.removeAttribute('href')"
        )
        for font in fonts:
            devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
            for width, height in sizes:
                size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
                devtools.send("Emulation.setDeviceMetricsOverride", size)
                for fault in table.page.evaluate(CUT_OFF):
                    faults.setdefault((screen, fault), []).append(f"{width}@{font}")
        assert table.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    assert not faults, "\n".join(f"{where}: {' '.join(when)}" for where, when in faults.items())

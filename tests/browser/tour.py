"""A walk through every page and dialog, and a probe for text that does not fit."""

from game.catalogue import levels
from game.solitaire.results import Result
from tests.boards import lost_game, stuck_games, won
from tests.browser.moments import MOMENTS, show_moment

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


def screens(table, prefix, moments=MOMENTS, pages=PAGES):
    """Shows each in turn, and gives its name."""
    page = table.page

    def dialogs():
        for name in page.locator("dialog").evaluate_all("all => all.map(node => node.id)"):
            page.evaluate("name => document.getElementById(name).showModal()", name)
            yield name
            page.evaluate("name => document.getElementById(name).close()", name)

    for name, game in [("win", won(lost_game())), ("stuck", next(stuck_games()))]:
        table.resume(game, prefix=prefix)
        page.wait_for_load_state("networkidle")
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
    for name in moments:
        show_moment(page, name, prefix)
        yield f"the end of a {name}"
    for path in ["/memory/", *pages]:
        page.goto(prefix + path)
        yield path
        yield from dialogs()
    for menu in page.locator(".site-header .more").all():
        menu.evaluate("node => node.open = true")
        yield f"the menu {menu.get_attribute('id') or 'of pages'}"
        menu.evaluate("node => node.open = false")

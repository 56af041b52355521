"""Under a browser's translator, which takes each text node out and puts <font> elements in."""

import re

import pytest
from playwright.sync_api import expect

from tests.boards import stuck_games
from tests.browser.table import Table

# Its language is English in «marks». Like Chrome's, it goes on to translate whatever is added.
TRANSLATOR = """
window.translate = () => {
    const pass = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            if (!text.data.trim() || text.parentElement.closest("font, script, textarea")) continue;
            const [outer, inner] = [0, 1].map(() => document.createElement("font"));
            outer.appendChild(inner).append(`«${text.data.trim()}»`);
            text.replaceWith(outer);
        }
    };
    pass();
    new MutationObserver(pass).observe(document.body, { childList: true, subtree: true });
};
"""
# A page is interactive before its modules run.
WHEN = {
    "before": """document.addEventListener("readystatechange", translate, { once: true })""",
    "after": """addEventListener("load", translate)""",
}


@pytest.fixture(params=WHEN)
def table(request, open_page):
    page = open_page(permissions=["clipboard-write"])
    page.add_init_script(TRANSLATOR + WHEN[request.param])
    return Table(page)


def expect_said(table, selector, pattern):
    """That it shows, translated once."""
    node = table.page.locator(selector)
    expect(node).to_have_text(re.compile(rf"^\s*«{pattern}[^«]*»"))
    expect(node.locator("font font").first).to_be_visible()


def test_the_game_keeps_talking(table):
    page = table.deal().page
    expect_said(table, "#status", "Pick two free tiles")
    page.keyboard.press("h")
    expect_said(table, "#status", "Hint: ")
    expect(page.locator("#status .spoken")).to_contain_text("layer")
    first, second = table.solution[:2]
    table.play([first])
    expect_said(table, "#tiles-left", "142")
    expect(table.status).to_contain_text("142 tiles left")
    expect_said(table, "#clock", "0:(?!00)")
    table.wait_until_confirmed()

    page.route("**/play/tap/", lambda route: route.abort())
    table.play([second])
    expect_said(table, "#status", "No connection")
    page.unroute("**/play/tap/")
    expect_said(table, "#status", "Connected again")

    page.keyboard.press("p")
    table.look()
    page.locator("#menu [data-share]").click()
    expect_said(table, "#menu [data-copied]", "Link copied")


def test_the_message_that_came_with_the_page_outlasts_a_note(table):
    table.page.route("**/static/game/faces/*", lambda route: route.abort())
    table.resume(next(stuck_games()))
    expect_said(table, "#status", r"No more matching pairs\. The tiles’ pictures")


def test_text_that_has_not_changed_is_left_translated(table):
    """Or it would flicker, and a live region would say it again."""
    page = table.deal().page
    expect_said(table, "#tiles-left", "144")
    translated = page.locator("#tiles-left > font").element_handle()
    table.tap(table.solution[0][0])
    expect(table.status).to_contain_text("is selected")
    assert translated.evaluate("node => node.isConnected")


def test_a_lesson_shows(table):
    table.page.goto("/journey/1/")
    table.page.locator(".deal-tiles").click()
    expect_said(table, ".lesson .now", "Tap two tiles")
    table.play(table.solution[:1])
    expect_said(table, ".lesson .now", "Well done")


def test_the_memory_game_keeps_talking(table):
    table.page.goto("/memory/")
    expect_said(table, "#status", "Turn two cards")
    table.page.locator("#c0").click()
    expect_said(table, "#status", r"[^«]*\. Where is the other")
    table.look()
    table.page.locator("#c1").click()
    expect_said(table, "#turns", "1")
    expect_said(table, "#clock", "0:(?!00)")


def test_the_editor_keeps_talking(table):
    page = table.page
    page.goto("/editor/")
    page.locator('[data-blank="7 8"]').click()
    for key in ["Enter", *["ArrowRight"] * 2, "Enter"]:
        page.locator("#canvas").press(key)
    expect_said(table, "#count", "2")
    expect(page.locator("#spot")).to_contain_text("«layer 1, row 1, column 2")
    for key in [*["ArrowDown"] * 2, "Enter", *["ArrowLeft"] * 2, "Enter"]:
        page.locator("#canvas").press(key)
    expect_said(table, "#judged .verdict", "This layout can be cleared")

"""The game page, driven through its public hooks alone."""

import math
import os

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from game import catalogue
from game.engine.deal import Difficulty, deal
from game.engine.drawings import built_in
from game.solitaire.saved import SavedGame
from tests.server import HOME_HOST
from tests.web.player import GAME_COOKIE, VERSION, game_cookie

LAPTOP, PHONE, SMALL_PHONE, TURNED_PHONE = (1366, 768), (390, 664), (360, 640), (750, 340)
TOUCH = {"has_touch": True, "is_mobile": True}
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1",
]
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 60_000))
"""It guards against a hang and measures nothing."""

LOOK = """void Object.defineProperty(
    performance, "timeOrigin", { value: Math.random() * 1e12, configurable: true })"""
"""Moves the clock that double-tap.js alone reads, so that no test has to wait out a double tap."""

SAME_SPOT_PX = 40
"""A tap this near the last may be on a tile that has just been uncovered."""

expect.set_options(timeout=PATIENCE_MS)


def set_hidden(page, hidden):
    page.evaluate(
        """hidden => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def accessibility_violations(page):
    options = {"runOnly": {"type": "tag", "values": _WCAG}, "resultTypes": ["violations"]}
    found = Axe().run(page, options=options).response["violations"]
    return [(rule["id"], [node["html"][:120] for node in rule["nodes"][:3]]) for rule in found]


def spaces_of(layout, tiles):
    return [",".join(map(str, layout.spaces[tile])) for tile in tiles]


class Table:
    def __init__(self, page):
        self.page = page
        self.board = page.locator("#board")
        self.status = page.locator("#status")

    def deal(self, layout="turtle", difficulty="normal", number=1, prefix=""):
        self.page.goto(f"{prefix}/deal/{layout}/{difficulty}/{number}/")
        self.look()
        with self.page.expect_navigation():
            self.page.locator(".deal-tiles").click()
        return self

    def resume(self, game, layout="turtle", prefix=""):
        """Open the page on a saved game."""
        cookie = game_cookie(SavedGame(catalogue.find(layout), game))
        cookies = [
            {"name": GAME_COOKIE, "value": cookie, "domain": domain, "path": "/"}
            for domain in ("127.0.0.1", HOME_HOST)
        ]
        self.page.context.add_cookies(cookies)
        self.page.goto(f"{prefix}/?at={VERSION}" if game.is_won else f"{prefix}/")
        return self

    @property
    def solution(self):
        """The dealer's, as pairs of data-tile values."""
        slug, difficulty, number = (
            self.board.get_attribute(f"data-{name}") for name in ("layout", "difficulty", "number")
        )
        layout = built_in(slug)
        pairs = deal(layout, Difficulty(difficulty), int(number)).solution
        return [spaces_of(layout, pair) for pair in pairs]

    def tile(self, space):
        return self.page.locator(f'#board button[data-tile="{space}"]')

    def tiles(self, condition=""):
        """{space: face} for the tiles in play."""
        return dict(
            self.page.locator(f"#board button[data-face]:not([hidden]){condition}").evaluate_all(
                "nodes => nodes.map(node => [node.dataset.tile, node.dataset.face])"
            )
        )

    def centres(self):
        return dict(
            self.page.locator("#board button:not([hidden])").evaluate_all(
                """nodes => nodes.map(node => {
                    const box = node.getBoundingClientRect();
                    return [node.dataset.tile, [box.x + box.width / 2, box.y + box.height / 2]];
                })"""
            )
        )

    def tap(self, *spaces, touch=False):
        """By position, as a finger does, and without waiting for the server."""
        centres, last = self.centres(), None
        for point in map(centres.__getitem__, spaces):
            if not last or math.dist(last, point) < SAME_SPOT_PX:
                self.look()
            (self.page.touchscreen.tap if touch else self.page.mouse.click)(*point)
            last = point

    def play(self, pairs, touch=False):
        self.tap(*(space for pair in pairs for space in pair), touch=touch)

    def button(self, name):
        """Undo and Shuffle are the bar's, since the stuck card has them too."""
        within = self.page.locator(".controls") if name in ("Undo", "Shuffle") else self.page
        return within.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.look()
            self.button(name).click()

    def unfold(self, summary):
        self.look()
        self.page.locator("summary", has_text=summary).click()

    def look(self):
        """As a person does between two taps, so that the next is not taken for a slip."""
        self.page.evaluate(LOOK)

    def switch(self, name):
        return self.page.get_by_role("switch", name=name)

    def flip(self, *switches):
        for name in switches:
            self.look()
            self.switch(name).click()

    def settings(self):
        """In a tab of its own."""
        page = self.page.context.new_page()
        page.goto("/settings/")
        return Table(page)

    def fetch(self, path):
        """As the server would draw it now."""
        return self.page.evaluate("path => fetch(path).then(answer => answer.text())", path)

    def wait_until_confirmed(self):
        expect(self.board).not_to_have_attribute("aria-busy", "true")

    def expect_left(self, count):
        expect(self.page.locator("#tiles-left")).to_have_text(str(count))

    def expect_saved(self, count):
        """That the server agrees."""
        self.wait_until_confirmed()
        self.expect_left(count)
        drawn = self.fetch(self.page.url)
        is_home_after_a_win = not count and "data-door" in drawn
        assert is_home_after_a_win or f'id="tiles-left">{count}<' in drawn

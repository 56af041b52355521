"""A finger, a clock and steps that more than one test file needs."""

import sys
import time
from datetime import UTC, datetime

from game.engine.deal import Difficulty
from game.engine.drawings import built_in
from game.engine.play import Game
from tests.hosting.programs import site
from tests.server import ROOT

SELECTED = '[aria-pressed="true"]'

# One clock for all tabs. `tick` repaints at once, or a test could look before the time had moved.
HAND_CLOCK = """
performance.now = () => Number(localStorage.now ?? 0);
const painters = [];
window.setInterval = (paint) => painters.push(paint);
window.tick = (ms) => {
    if (ms) localStorage.now = performance.now() + ms;
    painters.forEach((paint) => paint());
};
"""


def shown_after(page, seconds):
    page.evaluate(f"tick({seconds * 1000})")
    return page.locator("#clock").inner_text()


class Finger:
    """Its taps carry their own times, so a slow machine cannot turn two into a slow pair."""

    def __init__(self, page):
        self.page, self.devtools = page, page.context.new_cdp_session(page)
        self.at = time.time()

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y, "id": number} for number, x, y in points]
        event = {"type": kind, "touchPoints": touches, "timestamp": self.at}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def tap(self, point, after=1.0):
        self.at += after
        self.touch("touchStart", (0, *point))
        self.touch("touchEnd")
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def slide(self, start, end, seconds=0.3):
        self.pinch((start, end), seconds=seconds)

    def pinch(self, *paths, seconds=0.3):
        """Each finger goes from its start to its end."""
        self.at += 1
        for step in range(5):
            points = [
                (number, *(a + (b - a) * step / 4 for a, b in zip(*path, strict=True)))
                for number, path in enumerate(paths)
            ]
            self.touch("touchMove" if step else "touchStart", *points)
            self.at += seconds / 5
        self.touch("touchEnd")
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def double_tap(self, point):
        self.tap(point)
        self.tap(point, after=0.15)

    def centre(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press_by_key(table, *names):
    for name in names:
        table.button(name).press("Enter")


def after_pairs(table, count):
    game = Game.dealt(built_in("umbrella"), Difficulty.NORMAL, 1)
    for pair in game.last_arrangement().solution[:count]:
        game = game.match(*pair)
    return table.resume(game, "umbrella")


FIRST_DAY = datetime(2027, 1, 5, tzinfo=UTC)
SERVER_CLOCK = """import datetime, pathlib, sys, django.utils.timezone
django.utils.timezone.now = lambda: datetime.datetime.fromisoformat(pathlib.Path("now").read_text())
from mahjong_site.command import main; main()"""
BROWSER_CLOCK = """{
    const [Real, shift] = [Date, Number(document.cookie.match(/shift=(-?\\d+)/)?.[1] ?? 0)];
    window.Date = class extends Real {
        constructor(...given) { super(...(given.length ? given : [Real.now() + shift])); }
        static now() { return Real.now() + shift; }
    };
}"""


def site_with_a_clock(folder, **settings):
    """It runs in this folder, and reads the time from a file there."""
    (folder / "now").write_text(FIRST_DAY.isoformat())
    server = site([sys.executable, "-c", SERVER_CLOCK], **{"PYTHONPATH": ROOT} | settings)
    server.cwd = folder
    return server


def set_clocks(page, folder, since_first_day):
    """That site's, and that of a browser that has BROWSER_CLOCK."""
    now = FIRST_DAY + since_first_day
    (folder / "now").write_text(now.isoformat())
    shift = str(round((now.timestamp() - time.time()) * 1000))
    page.context.add_cookies([{"name": "shift", "value": shift, "url": "http://127.0.0.1/"}])
    return now


def switch_language(page, name):
    """From the header."""
    page.locator("#languages summary").press("Enter")
    page.locator("#languages").get_by_role("link", name=name).press("Enter")

"""The site in a browser that Playwright cannot drive, through its public hooks alone."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

from game.engine.deal import Difficulty, deal
from game.engine.drawings import built_in
from tests.browser.table import LOOK, PATIENCE_MS, spaces_of
from tests.conftest import program

PATIENCE = PATIENCE_MS / 1000
TILES, CARDS = "#board button[data-tile]", "#table button[data-state]"
_PRELUDE = """
const one = (selector) => document.querySelector(selector);
const shown = (selector) =>
  [...document.querySelectorAll(selector)].filter((node) => node.getClientRects().length);
"""


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for: {what}"
        time.sleep(0.05)
    return result


@contextmanager
def running(command, **options):
    """A program, which ends together with all that it has started."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, start_new_session=True, **quiet | options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def screen(width, height):
    """An X server of its own. Gives its DISPLAY."""
    size = f"{width}x{height}x24"
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size]
    with running(command, stdout=subprocess.PIPE, text=True) as xvfb:
        number = xvfb.stdout.readline().strip()
        assert number, "Xvfb did not start"
        try:
            yield f":{number}"
        finally:
            xvfb.terminate()  # So that it removes its socket.
            xvfb.wait(PATIENCE)


class Driven:
    """`driver` has WebDriver's `navigate(url)`, `execute(script, args)` and `click(element)`."""

    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def go(self, path):
        self.driver.navigate(self.url + path)

    def ask(self, expression, *arguments):
        return self.driver.execute(f"{_PRELUDE} return {expression};", list(arguments))

    def wait(self, expression, *arguments):
        return wait_for(lambda: self.ask(expression, *arguments), (expression, *arguments))

    def find(self, selector):
        (element,) = self.wait("shown(arguments[0])[0]", selector).values()
        return element

    def tap(self, selector):
        self.driver.click(self.find(selector))

    def look(self):
        """As a person does between two taps, so that the next is not taken for a slip."""
        self.ask(LOOK)

    def press(self, selector):
        self.look()
        self.tap(selector)

    def boxes(self, selector):
        return self.ask(
            "shown(arguments[0]).map((node) => node.getBoundingClientRect().toJSON())", selector
        )

    def deal(self, slug):
        """Returns the dealer's solution, as pairs of data-tile values."""
        self.go(f"/deal/{slug}/normal/1/")
        self.press(".deal-tiles")
        self.wait("""one('#board [tabindex="0"]') && document.readyState === "complete" """)
        self.look()  # A tile may lie where the button was.
        layout = built_in(slug)
        return [spaces_of(layout, pair) for pair in deal(layout, Difficulty.NORMAL, 1).solution]

    def play(self, pairs):
        for pair in pairs:
            for space in pair:
                self.press(f'#board button[data-tile="{space}"]')

    def expect_saved(self, left):
        """That so many tiles are left, and that the server agrees."""
        self.wait("one('#tiles-left').textContent == arguments[0]", left)
        self.wait("!one('#board[aria-busy]')")
        assert left == self.ask(
            """fetch(location.href).then((answer) => answer.text()).then((html) => Number(
                 new DOMParser().parseFromString(html, "text/html")
                   .querySelector("#tiles-left")?.textContent
                   ?? (html.includes("data-door") ? 0 : -1)))"""  # After a win comes Home.
        )

    def expect_fit(self, selector, count):
        """That they are large enough to tap, fill their table one way, and lie within it."""
        self.ask("new Promise((then) => requestAnimationFrame(() => requestAnimationFrame(then)))")
        (table,), boxes = self.boxes("#table"), self.boxes(selector)
        width, height = self.ask("[innerWidth, innerHeight]")
        assert is_within(table, {"left": 0, "top": 0, "right": width, "bottom": height})
        assert len(boxes) == count
        assert min(min(box["width"], box["height"]) for box in boxes) >= 24
        outside = sum(not is_within(box, table) for box in boxes)
        assert not outside, f"{outside} of {count} overflow the table"
        across = max(box["right"] for box in boxes) - min(box["left"] for box in boxes)
        down = max(box["bottom"] for box in boxes) - min(box["top"] for box in boxes)
        assert max(across / table["width"], down / table["height"]) > 0.7

    def expect_cards_to_fit(self):
        self.expect_fit(CARDS, self.ask("document.querySelectorAll(arguments[0]).length", CARDS))

    def is_open(self, name):
        return bool(self.boxes(f"#{name} .sheet"))

    def open_dialog(self, name):
        assert not self.is_open(name)
        self.press(f"button[form=dialogs][value={name}]")
        self.find(f"#{name}[open] .sheet")

    def takes_focus(self, selector):
        return self.ask(
            "(one(arguments[0]).focus(), document.activeElement === one(arguments[0]))", selector
        )

    def ask_and_cancel(self):
        """The memory game's question, which opens over its menu."""
        opener = "button[form=dialogs][value=confirm-erase]"
        assert not self.is_open("confirm-erase")
        self.open_dialog("memory-menu")
        assert self.takes_focus(opener)
        self.open_dialog("confirm-erase")
        assert self.ask("document.activeElement.matches('#confirm-erase [data-first]')")
        if self.ask("CSS.supports('selector(:modal)')"):
            assert self.ask("one('#confirm-erase').matches(':modal')")
        else:
            assert not self.takes_focus(opener), "The question is not modal"
        assert not self.takes_focus(CARDS)
        self.press("#confirm-erase [data-first]")
        wait_for(lambda: not self.is_open("confirm-erase"), "the question to close")

    def turn_card(self, index):
        """The face comes from the server, and is drawn from the sprite."""
        card = f"#c{index}"
        self.press(f"{card}[data-state=down]")
        self.wait(
            "one(arguments[0])?.getBBox().width > 20", f"{card}:not([data-state=down]) svg use"
        )


def is_within(box, frame):
    """To within a pixel, for rounding."""
    return all(box[side] >= frame[side] - 1 for side in ("left", "top")) and all(
        box[side] <= frame[side] + 1 for side in ("right", "bottom")
    )

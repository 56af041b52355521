"""Safari's engine, as WebKitGTK on a screen of its own, driven by plain WebDriver."""

import json
import subprocess
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest

from tests.browser.driven import PATIENCE, TILES, Driven, running, screen, wait_for
from tests.browser.table import PATIENCE_MS
from tests.conftest import program
from tests.server import environment, free_port

WIDTH, HEIGHT = 1280, 900


class WebDriver:
    def __init__(self, port, display):
        self.port, self.display, self.session = port, display, ""

    def __call__(self, path, method="POST", **parameters):
        body = json.dumps(parameters) if method == "POST" else None
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=2 * PATIENCE)) as connection:
            connection.request(method, self.session + path, body)
            answer = connection.getresponse()
            value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    def is_listening(self):
        with suppress(ConnectionRefusedError):
            return self("/status", "GET")

    def start(self):
        # A proxy on a closed loopback port keeps any other traffic on this machine.
        closed = f"127.0.0.1:{free_port()}"
        proxy = {"httpProxy": closed, "sslProxy": closed, "noProxy": ["127.0.0.1"]}
        wanted = {
            "proxy": {"proxyType": "manual", **proxy},
            "timeouts": {"script": PATIENCE_MS, "pageLoad": PATIENCE_MS},
        }
        started = self("/session", capabilities={"alwaysMatch": wanted})
        self.session = f"/session/{started['sessionId']}"
        self("/window/rect", x=0, y=0, width=WIDTH, height=HEIGHT)

    def navigate(self, url):
        self("/url", url=url)

    def execute(self, script, args):
        return self("/execute/sync", script=script, args=args)

    def click(self, element):
        self(f"/element/{element}/click")

    def shortcut(self, keys):
        """For the browser itself: WebDriver's keys reach only the page."""
        command = [program("xdotool"), "mousemove", "5", "200", "key", keys]
        subprocess.run(command, env=environment(DISPLAY=self.display), check=True, timeout=PATIENCE)


@pytest.fixture(scope="module")
def page(server, tmp_path_factory):
    path, port = program("WebKitWebDriver"), free_port()
    with screen(WIDTH, HEIGHT) as display:
        home = tmp_path_factory.mktemp("webkit")
        settings = environment(DISPLAY=display, GDK_BACKEND="x11", HOME=home, NO_AT_BRIDGE=1)
        with running([path, "--host=127.0.0.1", f"--port={port}"], env=settings):
            driver = WebDriver(port, display)
            wait_for(driver.is_listening, "WebKitWebDriver to start")
            driver.start()
            yield Driven(driver, server.url)


def test_a_whole_game_in_webkit(page):
    page.play(page.deal("umbrella"))
    page.wait("one('#win')?.innerText.includes('You won!')")
    page.expect_saved(0)


def test_memory_cards_and_a_question(page):
    page.go("/memory/")
    page.expect_cards_to_fit()
    page.turn_card(0)
    page.tap("#c1")
    page.wait("one('#turns').textContent == 1")
    page.ask_and_cancel()


def room_to_spare(page, name):
    """How much taller a dialog's sheet is than what it holds."""
    return page.ask(
        """((sheet) => {
             const before = sheet.offsetHeight;
             // Out of the flow, neither it nor its rows can be stretched.
             const { width } = getComputedStyle(sheet);
             Object.assign(sheet.style, {
               position: "absolute", inset: "0 auto auto 0", width, height: "auto", minHeight: 0,
             });
             const after = sheet.offsetHeight;
             sheet.removeAttribute("style");
             return before - after;
           })(one(arguments[0]))""",
        f"#{name} .sheet",
    )


def test_sheets_do_not_stretch_to_the_window(page):
    page.go("/memory/")
    for name in ("memory-menu", "confirm-erase"):
        page.open_dialog(name)
        assert room_to_spare(page, name) <= 2, name
    (question,) = page.boxes("#confirm-erase .sheet")
    assert question["height"] < page.ask("innerHeight") / 2


def test_the_turtle_fits_at_120_percent_zoom(page):
    page.deal("turtle")
    page.expect_fit(TILES, 144)
    width = page.ask("innerWidth")
    page.driver.shortcut("ctrl+plus")
    try:
        page.wait("Math.abs(innerWidth * 1.2 - arguments[0]) < 3", width)
        page.expect_fit(TILES, 144)
        page.go("/")
        assert page.ask("innerWidth") == pytest.approx(width / 1.2, abs=3)
        page.expect_fit(TILES, 144)
    finally:
        page.driver.shortcut("ctrl+0")
    page.wait("innerWidth === arguments[0]", width)

"""Chromium behind a proxy that changes headers."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.table import PATIENCE_MS
from tests.hosting.visitor import Visitor


class Relay(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0))) or None
        answer = Visitor(self.server.site.port).request(
            self.command, self.path, body, dict(self.headers)
        )
        self.send_response_only(answer.status)
        for name, value in [*answer.headers.items(), *self.server.added]:
            if name not in ("Connection", *self.server.dropped):
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(answer.content)

    do_POST = do_GET


@pytest.fixture
def proxy(server):
    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as relay:
        relay.site, relay.added, relay.dropped = server, [], []
        relay.url = f"http://127.0.0.1:{relay.server_port}"
        threading.Thread(target=relay.serve_forever, args=[0.05]).start()
        yield relay
        relay.shutdown()


@pytest.fixture
def page(browser, proxy):
    """With scripts off, since none of this may need them."""
    with browser.new_context(base_url=proxy.url, java_script_enabled=False) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).click()


def test_deal_tiles_works_under_no_referrer(proxy, page):
    proxy.added = [("Referrer-Policy", "no-referrer")]
    page.goto("/")
    press(page, "Deal tiles")
    expect(page.locator("#board")).to_be_visible()


@pytest.mark.parametrize("way", ["reload", "try again"])
def test_a_links_deal_outlasts_blocked_cookies(proxy, page, way):
    proxy.dropped = ["Set-Cookie"]
    page.goto("/deal/turtle/hard/77/")
    for button in ("Deal tiles", "Try again"):
        press(page, button)
        expect(page.get_by_role("heading")).to_have_text("Cookies are blocked")
    proxy.dropped = []
    if way == "reload":
        page.reload()
    else:
        press(page, "Try again")
    expect(page.get_by_role("heading")).to_have_text("Your deal is ready")
    press(page, "Deal tiles")
    expect(page.locator("#board")).to_be_visible()
    assert "/deal/turtle/hard/77/" in page.content()

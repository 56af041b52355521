"""The service worker, with a site that goes away and comes back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import SMALL_PHONE, Table, accessibility_violations
from tests.server import HOME_HOST, Server

UNREACHABLE = {"": "Cannot reach the site", "/vi": "Không kết nối được với trang"}


def wait_for_worker(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")


def expect_unreachable(page, prefix=""):
    expect(page.get_by_role("heading")).to_have_text(UNREACHABLE[prefix])


def test_the_game_returns_by_itself_with_its_moves(open_page, collected_static):
    with Server() as site:
        page = open_page(base_url=site.url, service_workers="allow")
        table = Table(page).deal()
        wait_for_worker(page)
        table.play(table.solution[:2])
        table.expect_saved(140)
        site.kill()
        page.reload()
        expect_unreachable(page)
        assert accessibility_violations(page) == []

        reader = page.context.new_page()
        reader.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
        reader.emulate_media(color_scheme="dark")
        reader.goto("/vi/rules/?from=friend#main")
        expect_unreachable(reader, "/vi")
        assert accessibility_violations(reader) == []
        assert reader.evaluate("document.documentElement.scrollWidth") <= SMALL_PHONE[0]

        site.start()
        table.expect_left(140)
        expect(reader.locator("#main")).to_be_visible()
        assert reader.url == f"{site.url}/vi/rules/?from=friend#main"
        assert page.evaluate("caches.keys()") == []
        assert page.evaluate("indexedDB.databases()") == []


@pytest.fixture
def behind_proxy(open_page, line):
    """The bad line, by an address that is a secure context."""
    page = open_page(base_url=f"http://127.0.0.1:{line.server_port}", service_workers="allow")
    page.goto("/vi/rules/")
    wait_for_worker(page)
    return page


def test_a_failed_form_leads_to_the_game_and_is_not_sent_again(behind_proxy, line):
    line.faults.append(502)
    Table(behind_proxy).deal(prefix="/vi")
    expect_unreachable(behind_proxy, "/vi")
    behind_proxy.wait_for_url("**/vi/")
    expect(behind_proxy.locator("#board")).to_have_count(0)


@pytest.mark.parametrize(
    ("status", "action", "way_back"),
    [
        (503, "/play/tap/", ["/"]),
        (504, "/vi/play/memory/", ["/vi/memory/"]),
        (500, "/play/tap/", []),
    ],
)
def test_only_a_proxys_word_that_the_site_is_away_is_replaced(
    behind_proxy, line, status, action, way_back
):
    line.faults.append(status)
    with behind_proxy.expect_navigation() as navigation:
        behind_proxy.evaluate(
            """action => document.body.appendChild(
                Object.assign(document.createElement("form"), { action, method: "post" })
            ).submit()""",
            action,
        )
    assert re.findall('<a href="(.*?)"', navigation.value.text()) == way_back


def test_plain_http_does_without(open_page, server):
    page = open_page(base_url=f"http://{HOME_HOST}:{server.port}", service_workers="allow")
    page.goto("/rules/")  # A script error would fail the test.
    assert page.evaluate("navigator.serviceWorker") is None

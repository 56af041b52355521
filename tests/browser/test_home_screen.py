"""The service worker, with a site that goes away and comes back."""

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
        expect_unreachable(reader)  # In the language that she has been playing in.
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


def test_a_challenge_is_still_there_when_the_site_returns(open_page, collected_static):
    with Server() as site:
        page = open_page(base_url=site.url, service_workers="allow")
        table = Table(page).deal("umbrella")
        table.play(table.solution)
        link = page.locator("#win [data-link]").get_attribute("data-link")
        assert "?beat=" in link
        wait_for_worker(page)
        page.goto(link)
        dare = page.locator("h1").inner_text()
        site.kill()
        table.press("Deal tiles")
        expect_unreachable(page)
        site.start()
        expect(page.locator("h1")).to_have_text(dare)
        assert page.url == link


def test_a_failed_form_is_told_of_and_no_reload_sends_it_again(behind_proxy, line):
    line.faults += [502, 500]
    Table(behind_proxy).deal(prefix="/vi")
    expect_unreachable(behind_proxy, "/vi")
    behind_proxy.reload()
    expect(behind_proxy.locator(".deal-tiles")).to_be_visible()
    assert behind_proxy.url.endswith("/vi/deal/turtle/normal/1/")
    assert line.faults == [500]


def post(page, action, policy=""):
    with page.expect_navigation() as navigation:
        page.evaluate(
            """([action, policy]) => {
                if (policy) document.querySelector("[name=referrer]").content = policy;
                document.body.appendChild(
                    Object.assign(document.createElement("form"), { action, method: "post" })
                ).submit();
            }""",
            [action, policy],
        )
    return navigation.value


@pytest.mark.parametrize(
    ("status", "start", "policy", "way_back"),
    [
        (503, "/vi/memory/", "", "/vi/memory/"),
        (504, "/vi/rules/?a=%22%3E%3Cb%3E&$&`", "", "/vi/rules/?a=%22%3E%3Cb%3E&$&`"),
        (502, "/vi/rules/", "no-referrer", "/vi/"),
        (502, "/vi/play/think/deal/", "", "/vi/"),
    ],
)
def test_a_form_waits_at_the_address_of_its_page(
    behind_proxy, line, status, start, policy, way_back
):
    behind_proxy.goto(start)
    line.faults.append(status)
    answer = post(behind_proxy, "/vi/play/tap/", policy)
    assert (answer.request.method, answer.status) == ("GET", 503)
    assert answer.url == f"http://127.0.0.1:{line.server_port}{way_back}"


def test_only_a_proxys_word_that_the_site_is_away_is_replaced(behind_proxy, line):
    line.faults.append(500)
    assert post(behind_proxy, "/play/tap/").status == 500


def test_plain_http_does_without(open_page, server):
    page = open_page(base_url=f"http://{HOME_HOST}:{server.port}", service_workers="allow")
    page.goto("/rules/")  # A script error would fail the test.
    assert page.evaluate("navigator.serviceWorker") is None

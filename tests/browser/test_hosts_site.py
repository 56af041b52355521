"""Inside a host's own site: behind its log-in, in its frame, and when it is replaced."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import PHONE, Table, accessibility_violations
from tests.hosting.gate import Gate
from tests.hosting.programs import site
from tests.server import HOME_HOST

REFUSALS = {
    "redirect": (302, {"Location": "/door"}),
    "redirect to another site": (302, {"Location": f"http://{HOME_HOST}:1/"}),
    "401": (401, {}),
    "403": (403, {}),
    "a page in its place": (200, {"HX-Redirect": "/door"}),
}


@pytest.fixture
def gate(server):
    with Gate() as running:
        running.ports["/"] = server.port
        yield running


def test_the_app_can_be_installed_behind_a_log_in(open_page, gate):
    gate.refusal = REFUSALS["401"]
    page = open_page(base_url=gate.url, service_workers="allow")
    page.goto("/log-in")
    page.goto("/new/")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    devtools = page.context.new_cdp_session(page)
    assert "Mahjong Solitaire" in devtools.send("Page.getAppManifest")["data"]
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


@pytest.mark.parametrize("refusal", REFUSALS.values(), ids=REFUSALS)
def test_a_lapsed_log_in_is_named_and_the_moves_are_kept(open_page, gate, refusal):
    page = open_page(PHONE, base_url=gate.url)
    table = Table(page).deal("umbrella")
    count = len(table.tiles())
    table.play(table.solution[:1])
    table.expect_saved(count - 2)
    gate.refusal = refusal
    table.play(table.solution[1:3])
    way_out = page.get_by_role("link", name="Log in again")
    expect(way_out).to_be_visible()
    expect(table.status).not_to_contain_text("No connection")
    assert accessibility_violations(page) == []

    gate.refusal = REFUSALS["redirect"]
    table.look()
    way_out.click()
    page.get_by_role("link", name="Enter").click()
    expect(page.locator("body")).to_have_text("Welcome")
    page.goto("/")
    table.expect_saved(count - 6)
    expect(way_out).to_be_hidden()


def test_the_editor_names_a_lapsed_log_in_and_goes_on_after_it(open_page, gate):
    page = open_page(base_url=gate.url)
    page.goto("/editor/")
    gate.refusal = REFUSALS["403"]
    page.get_by_label("Name").fill("Heron")
    expect(page.locator(".verdict")).to_have_text("Log in again to check the drawing.")
    expect(page.get_by_role("link", name="Log in again")).to_be_visible()
    page.request.get("/log-in")
    expect(page.get_by_role("link", name="Log in again")).to_be_hidden()


@pytest.mark.parametrize("status", [200, 503])
def test_the_worker_leaves_when_another_app_has_the_address(open_page, gate, status):
    page = open_page(base_url=gate.url, service_workers="allow")
    page.goto("/rules/")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    gate.ports.clear()
    gate.pages["/shop"] = (status, "Another app")
    page.goto("/shop")
    expect(page.locator("body")).to_have_text("Another app")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_the_worker_stays_for_our_own_errors_and_redirects(open_page, gate):
    page = open_page(base_url=gate.url, service_workers="allow")
    page.goto("/rules/")
    page.evaluate("navigator.serviceWorker.ready.then(found => { window.found = found })")
    other = page.context.new_page()
    for path in ("/nowhere/", "/Rules", "/healthz", "/favicon.ico"):
        other.goto(path)
        assert page.evaluate("navigator.serviceWorker.getRegistration().then(Boolean)"), path


def framed(open_page, gate, port, outer_host):
    gate.pages["/club"] = (200, f'<iframe src="http://127.0.0.1:{port}/" width=900 height=700>')
    page = open_page()
    page.goto(f"http://{outer_host}:{gate.server_port}/club")
    return page, page.frame_locator("iframe")


def test_only_a_named_origin_may_frame_the_game(open_page, gate, server):
    with site(MAHJONG_EMBED_IN=f"{gate.url}/club") as embedded:
        _page, frame = framed(open_page, gate, embedded.port, "127.0.0.1")
        frame.get_by_role("button", name="Deal tiles").click()
        expect(frame.locator("#tiles-left")).to_have_text("144")
        for port, outer_host in (embedded.port, "localhost"), (server.port, "127.0.0.1"):
            page, _frame = framed(open_page, gate, port, outer_host)
            assert page.frames[1].url.startswith("chrome-error:")


def test_a_frame_without_cookies_says_so_and_leads_to_a_tab(open_page, gate):
    with site(MAHJONG_EMBED_IN=f"http://localhost:{gate.server_port}") as embedded:
        page, frame = framed(open_page, gate, embedded.port, "localhost")
        frame.get_by_role("button", name="Deal tiles").click()
        expect(frame.locator("main")).to_contain_text("inside another site’s page")
        Table(page.frames[1]).look()
        with page.expect_popup() as opened:
            frame.get_by_role("link", name="Open the game in its own tab").click()
        opened.value.get_by_role("button", name="Deal tiles").click()
        Table(opened.value).expect_left(144)


def test_a_new_browser_starts_with_the_hosts_preferences_and_can_leave_them(open_page):
    with site(MAHJONG_DEFAULTS="hide_clock=true, Bigger=True") as care_home:
        page = open_page(base_url=care_home.url)
        root = page.locator("html")
        page.goto("/rules/")
        expect(root).to_have_attribute("data-bigger", "true")
        Table(page).deal("umbrella")
        expect(root).to_have_attribute("data-tiles", "plain")
        expect(page.locator("#clock")).to_be_hidden()
        page.goto("/settings/")
        with page.expect_response("**/play/preferences/"):
            Table(page).flip("Bigger and clearer")
        for path in ("/rules/", "/"):
            page.goto(path)
            expect(root).to_have_attribute("data-bigger", "false")
        expect(root).to_have_attribute("data-tiles", "traditional")
        expect(root).to_have_attribute("data-hide_clock", "true")


def test_share_copies_the_whole_result_over_plain_http(open_page, server):
    page = open_page(base_url=f"http://{HOME_HOST}:{server.port}")
    table = Table(page).deal("umbrella")
    table.play(table.solution)
    box = page.locator("#win .share")
    text, link = (box.get_attribute(f"data-{name}") for name in ("text", "link"))
    table.look()
    box.get_by_role("button").click()
    assert text
    assert "only on this computer" not in box.inner_text()
    page = page.context.new_page()
    page.set_content("<textarea></textarea>")
    page.locator("textarea").press("Control+V")
    expect(page.locator("textarea")).to_have_value(f"{text}\n{link}")


def test_a_link_or_a_code_for_this_machine_alone_says_so(open_page):
    table = Table(open_page()).deal("umbrella")
    table.play(table.solution)
    table.look()
    table.page.locator("#win [data-share]").click()
    expect(table.page.locator("#win .only-here")).to_be_visible()
    table.page.goto("/records/")
    table.unfold("scan them")
    expect(table.page.locator(".scan")).to_contain_text(re.compile("only on this computer"))

"""The site under a path of a host's own site."""

import re
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import switch_language
from tests.browser.table import Table
from tests.hosting.gate import Gate
from tests.hosting.programs import site

PATH = "/games/mahjong/"
PAGES = "new journey daily layouts memory editor records settings rules tips vi/rules nowhere"
ADDRESSES = """() => [...document.querySelectorAll("*")].flatMap(node =>
    ["href", "src", "action", "formaction", "content", "data-link", "value"]
        .map(name => node.getAttribute(name)).filter(value => /^(\\/|http)/.test(value)))"""


@contextmanager
def hosted(*paths, strips=False, keys=()):
    """A gate with a copy under each path. They share the tests' key, unless they are given keys."""
    with Gate(strips) as gate, ExitStack() as stack:
        for place, path in enumerate(paths):
            own = {"MAHJONG_SECRET_KEY": keys[place]} if keys else {}
            gate.ports[path] = stack.enter_context(site(MAHJONG_URL=gate.url + path, **own)).port
        yield gate


def play(page, path, pairs, layout="umbrella"):
    table = Table(page).deal(layout, prefix=path[:-1])
    table.play(table.solution[:pairs])
    table.wait_until_confirmed()
    return table


def won(page, path):
    page.goto(f"{path}records/")
    return int(page.locator("#won").inner_text())


def draw(page, path):
    page.goto(f"{path}editor/")
    page.get_by_label("Name").fill("Heron")
    expect(page.locator("#judged")).not_to_have_attribute("aria-busy", "true")


@pytest.mark.parametrize(("path", "strips"), [(PATH, False), (PATH, True), ("/play/", True)])
def test_nothing_leaves_the_path(open_page, path, strips):
    with hosted(path, strips=strips) as gate:
        page = open_page(base_url=gate.url, service_workers="allow")
        failed = []
        page.on("response", lambda answer: answer.status >= 400 and failed.append(answer.url))
        play(page, path, 99)
        link = page.locator("#win [data-link]").get_attribute("data-link")
        assert link.startswith(f"{gate.url}{path}deal/umbrella/")
        assert won(page, path) == 1
        draw(page, path)
        for name in PAGES.split():
            page.goto(f"{path}{name}/")
            for address in page.evaluate(ADDRESSES):
                is_local = address.startswith(("/", gate.url))
                assert not is_local or urlsplit(address).path.startswith(path), (name, address)
        assert failed == [f"{gate.url}{path}nowhere/"]
        page.goto(f"{path}Rules")
        switch_language(page, "Tiếng Việt")
        expect(page).to_have_url(f"{gate.url}{path}vi/rules/")
        page.goto(path)
        expect(page).to_have_url(f"{gate.url}{path}vi/")

        assert page.evaluate("navigator.serviceWorker.ready.then(r => r.scope)") == gate.url + path
        app = page.request.get(f"{path}manifest.webmanifest").json()
        assert (app["scope"], app["start_url"]) == (path, path)
        listed = page.request.get(f"{path}sitemap.xml").text()
        assert set(re.findall(rf"{gate.url}(/.{{{len(path) - 1}}})", listed)) == {path}
        assert all(cookie["path"].startswith(path) for cookie in page.context.cookies())
        keys = page.evaluate("Object.keys({...localStorage, ...sessionStorage})")
        assert len(keys) > 3
        assert not [key for key in keys if not key.startswith(path)]
        assert {each for each in gate.asked if not each.startswith(path)} <= {"/favicon.ico"}

        gate.pages[f"{path}vi/tips/"] = gate.pages[f"{path}healthz"] = (502, "")
        page.goto(f"{path}vi/tips/")
        gate.pages.clear()
        expect(page.locator("#main")).to_be_visible()


@pytest.mark.parametrize("paths", [("/a/", "/b/"), ("/", "/b/"), ("/a/", "/a/b/")])
def test_two_copies_share_a_host_name(open_page, paths):
    first, second = paths
    with hosted(*paths, keys=["a" * 50, "b" * 50]) as gate:
        page = open_page(base_url=gate.url)
        play(page, first, 99)
        left = play(page, first, 2).page.locator("#tiles-left").inner_text()
        draw(page, first)
        assert won(page, second) == 0
        page.goto(f"{second}editor/")
        expect(page.get_by_label("Name")).to_have_value("")
        page.goto(second)
        assert "cannot be opened" not in page.content()
        play(page, second, 99, "frog")
        play(page, second, 3, "turtle")
        assert (won(page, first), won(page, second)) == (1, 1)
        for path, count in (first, left), (second, 138):
            page.goto(path)
            Table(page).expect_saved(count)


def test_a_move_from_the_root_keeps_games_records_settings_and_drawings(open_page):
    with hosted("/", PATH) as gate:
        page = open_page(base_url=gate.url)
        play(page, "/", 99)
        draw(page, "/")
        page.goto("/settings/")
        with page.expect_response("**/play/preferences/"):
            Table(page).flip("Bigger and clearer")
        table = play(page, "/", 2, "turtle")
        del gate.ports["/"]
        table.play(table.solution[2:3])  # It never arrives at the old address.

        page.goto(f"{PATH}rules/")
        page.goto(PATH)
        table.expect_saved(138)
        expect(page.locator("html")).to_have_attribute("data-bigger", "true")
        assert won(page, PATH) == 1
        page.goto(f"{PATH}editor/")
        expect(page.get_by_label("Name")).to_have_value("Heron")
        still_at_root = {each["name"] for each in page.context.cookies() if each["path"] == "/"}
        assert still_at_root == {"mahjong_csrf", "mahjong_zone"}

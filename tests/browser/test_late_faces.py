"""The file of faces fails, and they come back with no reload."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table

FACES, NOTE = "**/static/game/faces/*", "pictures have not loaded"
ARE_DRAWN = """file => {
    const shown = [...document.querySelectorAll("#table use[href]")];
    const isDrawn = (use) => use.getBBox().width > 5 && use.getAttribute("href").includes(file);
    return shown.length && shown.every(isDrawn);
}"""
PROXY_PAGE = "<!doctype html><h1>Log in</h1><svg></svg>"
FAULTS = {
    "503": lambda route: route.fulfill(status=503),
    "dropped": lambda route: route.abort("connectionreset"),
    "proxy": lambda route: route.fulfill(content_type="text/html", body=PROXY_PAGE),
}


def open_game(table, game):
    if game == "solitaire":
        return table.deal()
    table.page.goto("/memory/")
    return turn(table, 0)


def turn(table, card):
    table.look()
    table.page.locator(f"#c{card}").click()
    expect(table.page.locator(f"#c{card} use")).to_be_attached()


def expect_faces(table, file):
    table.page.wait_for_function(ARE_DRAWN, arg=file)
    expect(table.status).not_to_contain_text(NOTE)


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("game", ["solitaire", "memory"])
def test_faces_come_back_at_the_first_load_and_after_a_change_of_set(open_page, game, fault):
    table = Table(open_page())
    page, failing = table.page, {"traditional", "plain"}

    def answer(route):
        """The first address stays bad, as it does in a cache that has kept the proxy's page."""
        url = route.request.url
        is_bad = "?" not in url or any(name in url for name in failing)
        return FAULTS[fault](route) if is_bad else route.fallback()

    page.route(FACES, answer)
    open_game(table, game)
    expect(table.status).to_contain_text(NOTE)
    assert not page.evaluate(ARE_DRAWN, "traditional")
    failing.remove("traditional")
    expect_faces(table, "traditional")
    if game == "memory":  # The server draws each card, with the address that failed.
        turn(table, 1)
        expect_faces(table, "traditional")
        turn(table, 2)

    table.settings().press("Large plain faces")
    expect(table.status).to_contain_text(NOTE)
    failing.remove("plain")
    if game == "memory":
        page.bring_to_front()
    expect_faces(table, "plain")


@pytest.mark.parametrize("game", ["solitaire", "memory"])
def test_one_failure_leaves_no_face_blank(open_page, game):
    table = Table(open_page())
    open_game(table, game)
    table.page.route(FACES, FAULTS["503"], times=1)
    table.page.reload()
    expect_faces(table, "traditional")


def test_a_download_that_hangs_is_tried_again(open_page):
    table, held = Table(open_page()), []
    table.deal()
    table.page.route(
        FACES, lambda route: route.fallback() if "?" in route.request.url else held.append(route)
    )
    table.page.reload(wait_until="domcontentloaded")
    expect_faces(table, "?try=")
    held[0].abort()


def test_tries_grow_rare_and_a_line_that_is_back_is_tried_at_once(open_page):
    table = Table(open_page())
    page = table.page
    # Long waits are noted, and never end.
    page.add_init_script("""
        const real = setTimeout;
        window.waits = [];
        window.setTimeout = (then, ms) =>
            ms >= 1000 && /native code/.test(then) ? waits.push(ms) : real(then, ms);""")
    page.route(FACES, FAULTS["503"])
    table.deal()
    for count in range(1, 8):
        page.wait_for_function("count => waits.length === count", arg=count)
        if count == 7:
            page.unroute(FACES)
        page.evaluate("dispatchEvent(new Event('online'))")
    expect_faces(table, "traditional")
    assert page.evaluate("waits") == [1000, 2000, 4000, 8000, 16000, 30000, 30000]


@pytest.mark.parametrize("path", ["/", "/memory/"])
def test_faces_that_load_are_asked_for_once(table, path):
    page, asked = table.page, []
    page.clock.install()
    page.on("request", lambda request: "faces/" in request.url and asked.append(request.url))
    page.goto(path)
    page.clock.run_for(60_000)
    table.fetch("/healthz")  # Any request that was made has been seen by now.
    assert len(asked) == 1
    expect(table.status).not_to_contain_text(NOTE)

"""A release's own pages, open in a browser while the server is upgraded under them."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.conftest import program
from tests.release import LAST, release_server
from tests.server import Server

FIRST = "6489247"
"""Its pages need not work any more, but the moves that they stored must still be taken in."""


@pytest.fixture
def site(request, tmp_path, collected_static):
    """A release, with a way to stop it and a way to start this code on its port."""
    program("git")
    old, new = release_server(tmp_path, request.param), Server()
    if not old:
        pytest.skip(f"NOT TESTED: this clone lacks the release, {request.param}")
    with old:
        new.port = old.port
        try:
            yield old, new
        finally:
            if new.process:
                new.kill()


@pytest.mark.parametrize("site", [LAST], indirect=True)
def test_an_open_page_saves_its_moves_and_plays_on_to_the_win(open_page, site):
    old, new = site
    table = Table(open_page(base_url=old.url)).deal("umbrella")
    pairs = table.solution
    table.play(pairs[:3])
    table.wait_until_confirmed()
    old.kill()
    table.play(pairs[3:6])
    new.start()
    table.expect_saved(36)
    table.press("Shuffle", "Undo", "Hint")
    expect(table.status).to_contain_text("Hint")
    table.press("Pause")
    with table.page.expect_response("**/preferences/") as saving:
        table.switch("Shade blocked tiles").click()
    assert saving.value.ok
    table.press("Resume")
    table.play(pairs[6:])
    expect(table.page.locator("#win")).to_contain_text("You won!")
    table.press("New deal")
    table.expect_saved(48)
    table.page.reload()
    expect(table.page.locator("html")).to_have_attribute("data-shade", "false")


@pytest.mark.parametrize("site", [FIRST, LAST], indirect=True)
def test_what_a_closed_page_left_unconfirmed_is_saved_by_a_new_one(open_page, site):
    old, new = site
    table = Table(open_page(base_url=old.url)).deal("umbrella")
    later = Table(table.page.context.new_page())
    old.kill()
    table.play(table.solution[:4])
    table.page.close()
    new.start()
    later.page.goto("/")
    later.expect_saved(40)


@pytest.mark.parametrize(
    ("site", "reloads"), [(LAST, False), (LAST, True), (FIRST, True)], indirect=["site"]
)
def test_the_memory_game_keeps_its_turns(open_page, site, reloads):
    old, new = site
    page = open_page(base_url=old.url)
    page.goto("/memory/")
    page.locator("#c0").click()
    expect(page.locator("#c0")).to_have_attribute("data-state", "up")
    old.kill()
    page.locator("#c1").click()
    if reloads:
        page.goto("about:blank")
    new.start()
    if reloads:
        page.goto("/memory/")
    expect(page.locator("#turns")).to_have_text("1")

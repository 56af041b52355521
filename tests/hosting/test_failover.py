"""A whole game in Chromium, over HTTPS through nginx, while an instance dies."""

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.hosting.nginx import nginx
from tests.hosting.programs import site
from tests.hosting.proxied import public_address
from tests.server import free_port


def test_a_game_is_won_over_https_while_an_instance_is_killed(browser):
    port = free_port()
    with (
        site(MAHJONG_URL=public_address(port)) as first,
        site(MAHJONG_URL=public_address(port)) as second,
        nginx(first.port, second.port, port=port) as proxy,
        proxy.page(browser) as page,
    ):
        win(page, midway=first.kill)
        cookies = page.context.cookies()

    names = {cookie["name"].split("_")[1] for cookie in cookies}
    assert names == {"csrf", "game", "preferences", "records", "copy", "copied", "zone"}
    for cookie in cookies:
        flags = cookie["secure"], cookie["httpOnly"], cookie["sameSite"]
        assert flags == (True, cookie["name"] != "mahjong_zone", "Lax")


def win(page, midway):
    answers = []
    page.on("response", lambda response: answers.append((response.status, response.url)))
    table = Table(page).deal()
    solution = table.solution

    table.play(solution[:30])
    midway()  # With no wait for the last taps to be confirmed.
    table.play(solution[30:60])
    table.expect_saved(24)
    table.play(solution[60:])
    table.wait_until_confirmed()
    expect(page.locator("#win")).to_be_visible()
    table.expect_saved(0)
    # nginx hid the failure: it was not the page's own retries that saved the game.
    assert [(status, url) for status, url in answers if status >= 400] == []

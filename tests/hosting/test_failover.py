"""A whole game in Chromium, over HTTPS through nginx, while an instance dies."""

from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect, sync_playwright

from tests.browser.table import CHROMIUM_FLAGS, Table
from tests.conftest import program
from tests.hosting.nginx import nginx
from tests.hosting.programs import site

PUBLIC = {"MAHJONG_HTTPS": "true", "MAHJONG_ALLOWED_HOSTS": "127.0.0.1"}
CHEAP_TO_PAINT = {"reduced_motion": "reduce", "viewport": {"width": 800, "height": 500}}


def test_a_game_is_won_over_https_while_an_instance_is_killed():
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with site(**PUBLIC) as first, site(**PUBLIC) as second, nginx(first.port, second.port) as proxy:

        def visit():
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
                address = f"https://127.0.0.1:{proxy.port}"
                page = browser.new_page(
                    base_url=address, ignore_https_errors=True, **CHEAP_TO_PAINT
                )
                win(page, midway=first.kill)
                return page.context.cookies()

        # A thread can run one Playwright, and tests/browser keeps its own for the whole run.
        with ThreadPoolExecutor(1) as pool:
            cookies = pool.submit(visit).result()

    names = {f"mahjong_{name}" for name in ("csrf", "game", "preferences", "records")}
    assert {cookie["name"] for cookie in cookies} == names
    for cookie in cookies:
        assert (cookie["secure"], cookie["httpOnly"], cookie["sameSite"]) == (True, True, "Lax")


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
    page.reload()
    expect(page.locator("#win")).to_be_visible()
    # nginx hid the failure: it was not the page's own retries that saved the game.
    assert [(status, url) for status, url in answers if status >= 400] == []

"""Home, the header and the gallery, as a daily player meets them."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from game import catalogue
from tests.browser.helpers import BROWSER_CLOCK, set_clocks, site_with_a_clock, switch_language
from tests.browser.table import LAPTOP, PHONE, TOUCH, Table, accessibility_violations, set_hidden

BOXES = "nodes => nodes.map(node => node.getBoundingClientRect().toJSON())"


def door(page, name):
    return page.locator(f"[data-door={name}]")


def press(table, control):
    table.look()
    with table.page.expect_navigation():
        control.click()


def test_seven_mornings(open_page, tmp_path, collected_static):
    """Each evening ends on a win card or in mid-level. Today's puzzle is two taps from `/`."""
    with site_with_a_clock(tmp_path) as server:
        page = open_page(PHONE, **TOUCH, base_url=server.url, timezone_id="Pacific/Auckland")
        page.context.add_init_script(BROWSER_CLOCK)
        table, level_left = Table(page), None
        for day in range(7):
            now = set_clocks(page, tmp_path, timedelta(day, hours=19))
            page.goto("/")
            if level_left:
                table.press("Pause")  # The way to Home, for one whose game has opened.
                press(table, page.get_by_role("link", name="Home"))
                level_left = None
            expect(page.locator("#win")).to_have_count(0)
            if day:
                expect(door(page, "daily")).to_contain_text(f"{day} day")
            press(table, door(page, "daily").get_by_role("button", name="Play"))
            expect(table.board).to_have_attribute("data-number", f"{now + timedelta(1):%Y%m%d}")
            table.play(table.solution[:-1])
            table.wait_until_confirmed()
            table.play(table.solution[-1:])
            press(table, page.locator("#win").get_by_role("link", name="Home"))
            expect(door(page, "daily")).to_contain_text("Won today")
            press(table, door(page, "journey").get_by_role("button"))
            assert len(table.tiles()) == 16 - 2 * day, "one tap leads to the level in progress"
            table.play(table.solution[day : day + 1])
            table.expect_saved(level_left := 14 - 2 * day)


@pytest.mark.parametrize("prefix", ["", "/vi"])
def test_all_three_doors_are_in_a_phones_first_screen(open_page, prefix):
    page = open_page((375, 667), **TOUCH, locale=prefix[1:] or "en")
    page.goto(f"{prefix}/")
    assert max(box["bottom"] for box in page.locator("[data-door]").evaluate_all(BOXES)) <= 667
    expect(page.locator(".gold:visible")).to_have_count(1)
    assert accessibility_violations(page) == []


@pytest.mark.parametrize("size", [(820, 1180), (1180, 820), LAPTOP], ids=str)
def test_on_a_wide_screen_the_doors_stand_side_by_side_under_five_links(open_page, size):
    page = open_page(size)
    page.goto("/")
    boxes = page.locator("[data-door]").evaluate_all(BOXES)
    assert len({(box["top"], box["bottom"]) for box in boxes}) == 1
    assert boxes[0]["bottom"] < size[1]
    assert page.locator(".site-header a:not(.skip):visible").count() <= 5
    page.get_by_text("Change").click()
    assert accessibility_violations(page) == []


def test_more_closes_at_a_tap_outside_it(open_page):
    page = open_page(PHONE, **TOUCH)
    page.goto("/rules/")
    page.get_by_text("More", exact=True).tap()
    expect(page.get_by_role("link", name="Editor")).to_be_visible()
    page.touchscreen.tap(20, 600)
    expect(page.get_by_role("link", name="Editor")).to_be_hidden()


def test_the_other_language_keeps_the_section_and_the_choices(open_page):
    table = Table(page := open_page())
    page.goto("/rules/#the-tiles")
    place = "[...document.querySelectorAll('.prose h2')].findIndex(node => node.matches(':target'))"
    before = page.evaluate(place)
    switch_language(page, "Tiếng Việt")
    page.wait_for_url(lambda url: "/vi/" in url and "#section" not in url)
    assert page.evaluate(place) == before >= 0

    page.goto("/new/?layout=frog")
    page.get_by_text("Change").press("Enter")
    page.get_by_label("Hard").press("Space")
    expect(door(page, "free")).to_contain_text("Frog · Hard")
    page.get_by_label("Deal number").fill("77")
    switch_language(page, "Tiếng Việt")
    page.get_by_label("Mã ván").press("Enter")
    expect(table.board).to_have_attribute("data-number", "77")
    expect(table.board).to_have_attribute("data-difficulty", "hard")


@pytest.mark.parametrize(("locale", "path", "to"), [("vi", "/", "/vi/"), ("en", "/vi/", "/")])
def test_the_offer_of_a_language_covers_nothing_and_works_both_ways(
    open_page, server, locale, path, to
):
    page = open_page((320, 568), locale=locale)
    page.goto(path)
    offer = page.locator(".language-offer:visible")
    box = offer.bounding_box()
    assert box["y"] + box["height"] <= page.locator(".site-header").bounding_box()["y"]
    offer.get_by_role("link").click()
    expect(page).to_have_url(server.url + to)
    expect(offer).to_have_count(0)


@pytest.mark.parametrize("size", [(320, 568), (375, 667)], ids=str)
def test_the_gallery_shows_six_shapes_in_a_phones_first_screen(open_page, size):
    page = open_page(size, **TOUCH)
    page.goto("/layouts/")
    boxes = page.locator(".gallery img:visible").evaluate_all(BOXES)
    assert sum(box["bottom"] <= size[1] for box in boxes) >= 6
    page.get_by_role("button", name="Surprise me").tap()
    assert catalogue.find(Table(page).board.get_attribute("data-layout")).group == "compact"


def test_a_win_card_left_overnight_gives_way_to_home(open_page):
    table = Table(open_page()).deal("sprout")
    table.play(table.solution)
    for hours, shown in (0.1, "#win"), (9, "[data-door=daily]"):
        expect(table.page.locator("#win")).to_be_visible()
        set_hidden(table.page, True)
        table.page.evaluate(
            "ms => { const then = Date.now() + ms; Date.now = () => then }", hours * 3.6e6
        )
        set_hidden(table.page, False)
        expect(table.page.locator(shown)).to_be_visible()

"""The map and the keepsakes, on real screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.moments import MOMENTS, show_moment
from tests.browser.table import LAPTOP, PHONE, accessibility_violations


@pytest.mark.parametrize(("size", "theme"), [((320, 568), "light"), (LAPTOP, "dark")])
def test_each_moment_fits_and_axe_finds_nothing(open_page, size, theme):
    page = open_page(size, color_scheme=theme, reduced_motion="reduce")
    page.goto("/journey/")
    assert accessibility_violations(page) == []
    for name in MOMENTS:
        show_moment(page, name)
        expect(page.locator("#win .gold")).to_be_in_viewport(ratio=1)
        expect(page.locator("#win .menu-links a")).to_be_in_viewport(ratio=0.9)
        assert accessibility_violations(page) == [], name
    for path in ["/journey/", "/daily/2023-02-01/", "/records/", "/records/keepsakes/"]:
        page.goto(path)
        assert accessibility_violations(page) == [], path


def test_the_map_fills_a_tablet_and_shows_a_phone_continue_and_some_levels(open_page):
    page = open_page(PHONE)
    page.goto("/journey/?chapter=38")
    stops = page.locator(".path > li")
    expect(page.locator(".gold")).to_be_in_viewport(ratio=1)
    expect(stops.nth(7)).to_be_in_viewport(ratio=0.5)
    for width, height in [(1180, 820), (820, 1180), LAPTOP]:
        page.set_viewport_size({"width": width, "height": height})
        expect(stops.nth(19)).to_be_in_viewport(ratio=0.9)
        last = stops.last.bounding_box()
        assert last["x"] + last["width"] > 0.95 * width
        assert last["y"] + last["height"] > 0.8 * height

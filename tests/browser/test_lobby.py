"""The pages around the game: Settings, the gallery and a deal's link."""

import re

import pytest
from playwright.sync_api import expect

from game.preferences import PREFERENCES
from tests.browser.table import LAPTOP, PHONE, Table
from tests.web.player import GAME_COOKIE


@pytest.mark.parametrize("scripts", [True, False])
def test_each_setting_takes_effect_and_is_kept(open_page, scripts):
    page = open_page(java_script_enabled=scripts, reduced_motion="reduce")
    table, root, chosen = Table(page), page.locator("html"), {}
    page.goto("/settings/")
    for name, row in PREFERENCES.items():
        controls = page.locator(f"[form=preferences][name={name}]")
        if row.needs and not scripts:
            continue
        control = controls.last
        chosen[name] = control.get_attribute("value")
        assert root.get_attribute(f"data-{name}") != chosen[name]
        table.look()
        control.click()
        expect(root).to_have_attribute(f"data-{name}", chosen[name])
        state = ("aria-pressed", "true") if row.choices else ("aria-checked", chosen[name])
        expect(control).to_have_attribute(*state)
        for brought, word in row.brings.items():
            expect(root).to_have_attribute(f"data-{brought}", word)
            chosen[brought] = word
    assert (chosen["bigger"], chosen["tiles"], chosen["shade"]) == ("true", "plain", "true")
    table.deal()  # Its form waits for the choices to be saved.
    drawn = page.request.get("/").text()
    assert [name for name, word in chosen.items() if f'data-{name}="{word}"' not in drawn] == []


def test_pictures_chosen_in_mid_game_bring_their_names(table):
    tile = table.page.locator("#board [data-face=dots-1]").first
    expect(tile).to_have_attribute("aria-label", re.compile("^Dots 1,"))
    settings = table.settings()
    for label, name in [("Pictures", "Apple"), ("Ceramics", "Heart"), ("Traditional", "Dots 1")]:
        settings.press(label)
        expect(tile).to_have_attribute("aria-label", re.compile(f"^{name},"))


@pytest.mark.parametrize(
    ("size", "first_group", "stand", "slugs"),
    [
        (LAPTOP, "classic", "Upright", ("fish", "fish-upright")),
        (PHONE, "compact", "Wide", ("fish-upright", "fish")),
    ],
)
def test_through_the_gallery_to_the_deal_that_was_pictured(
    open_page, size, first_group, stand, slugs
):
    page = open_page(size)
    table, (usual, other) = Table(page), slugs
    page.goto("/")
    table.unfold("Change")
    page.get_by_role("radio", name="Hard").check()
    page.get_by_label("Deal number").fill("42")
    table.look()
    with page.expect_navigation():
        page.get_by_role("link", name="Choose another layout").click()
    tops = {
        group: page.locator(f"#{group}").bounding_box()["y"] for group in ("classic", "compact")
    }
    assert min(tops, key=tops.get) == first_group
    card = page.get_by_role("link", name="Fish", exact=True)
    expect(card.locator("img:visible")).to_have_attribute("src", f"/layouts/{usual}.svg")
    table.look()
    with page.expect_navigation():
        card.click()
    picture = page.locator("[data-door=free] img:visible")
    expect(picture).to_have_attribute("src", f"/layouts/{usual}.svg")
    table.press(stand)
    expect(picture).to_have_attribute("src", f"/layouts/{other}.svg")
    table.press("Deal tiles")
    for name, value in {"layout": other, "difficulty": "hard", "number": "42"}.items():
        expect(table.board).to_have_attribute(f"data-{name}", value)


@pytest.mark.parametrize("refused", [{}, {"name": GAME_COOKIE}], ids=["all", "the game's"])
def test_a_links_deal_outlasts_blocked_cookies(open_page, refused):
    page = open_page()
    table = Table(page)
    if refused:

        def refuse(route):
            answer = route.fetch(max_redirects=0)
            page.context.clear_cookies(**refused)
            route.fulfill(status=answer.status, headers={"Location": answer.headers["location"]})

        page.route("**/play/think/deal/", refuse, times=1)
    page.goto("/deal/cat-upright/hard/77/")
    page.context.clear_cookies(**refused)
    with page.expect_navigation():
        table.press("Deal tiles")
    expect(table.board).to_have_count(0)
    page.reload()
    expect(page.get_by_text("Cookies are blocked")).to_be_hidden()
    table.press("Deal tiles")
    for name, value in {"layout": "cat-upright", "difficulty": "hard", "number": "77"}.items():
        expect(table.board).to_have_attribute(f"data-{name}", value)

"""Each language, played: nothing is left in English, and nothing spills."""

import re

import pytest
from django.conf import settings
from playwright.sync_api import expect

from rules_pages import sources
from tests.browser.table import SMALL_PHONE, Table, accessibility_violations
from tests.browser.tour import CUT_OFF, PAGES, screens
from tests.catalogues import OTHER_LANGUAGES, entries, texts_of
from tests.conftest import thorough
from tests.hosting.programs import site

# Whatever is shown or spoken, but for what is marked as another language, or as none.
WORDS = """() => [...document.querySelectorAll("title, body *:not(script, style, svg *)")]
    .filter(node => node.closest("[lang]").lang === document.documentElement.lang)
    .filter(node => node.translate)
    .filter(node => !node.matches("title") || !document.getElementById("untranslated"))
    .flatMap(node => [
        ...[...node.childNodes].filter(child => child.nodeType === 3).map(child => child.data),
        ...["aria-label", "alt", "title", "placeholder"].map(name => node.getAttribute(name) ?? ""),
    ]).join("\\n")"""
MAIN_PAGES = ["/new/", "/daily/", "/journey/", "/records/", "/settings/", "/rules/"]
LEFT_ALONE = {"ctrl", "shift", "esc"}
"""As they are printed on keys."""


def words_in(text):
    return set(
        re.findall(r"[^\W\d_]{3,}", re.sub(r"%\(\w+\)s", " ", text).lower().replace("\xad", ""))
    )


def english_only(language):
    """The catalogue's English words, less the language's own, and those that it still lacks."""
    rules = sources.path_of("rules", language).read_text(encoding="utf-8")
    english, own = (
        set(),
        words_in(re.sub(r"<!--.*-->|:::.*|\]\(.*?\)|^\w+:", "", rules, flags=re.M)),
    )
    for entry in entries(language):
        source = words_in(f"{entry.msgid} {entry.msgid_plural}")
        english |= source
        own |= words_in(" ".join(texts_of(entry))) if entry.translated() else source
    return english - own - LEFT_ALONE


@pytest.mark.parametrize(
    ("language", "tour"),
    [(code, {"moments": ["land"], "pages": MAIN_PAGES}) for code in OTHER_LANGUAGES]
    + [thorough(code, {"pages": PAGES}) for code in OTHER_LANGUAGES],
    ids=lambda value: value if isinstance(value, str) else f"{len(value['pages'])} pages",
)
def test_a_level_is_won_with_no_english_and_nothing_spills(open_page, language, tour):
    table, faults = Table(open_page(SMALL_PHONE, locale=language)), []
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("Page.enable")
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 22}})
    english = english_only(language)
    for screen in screens(table, f"/{language}", **tour):
        assert table.page.locator("html").get_attribute("lang") == language
        faults += [(screen, "spills", text) for text in table.page.evaluate(CUT_OFF)]
        left = words_in(table.page.evaluate(WORDS)) & english
        faults += [(screen, "English", word) for word in left]
    assert table.page.evaluate("getComputedStyle(document.body).fontSize") == "22px"
    assert not faults, "\n".join(map(str, faults))


def test_arabic_runs_right_to_left_but_no_tile_or_arrow_key_is_mirrored(open_page):
    def places(selector):
        return page.locator(selector).evaluate_all(
            """nodes => nodes.map(node => node.getBoundingClientRect().x)
                .map((x, place, all) => Math.sign(Math.round(x - all[0])))"""
        )

    page, seen = open_page(), {}
    for prefix in ("", "/ar"):
        table = Table(page).deal("frog", number=1 + bool(prefix), prefix=prefix)
        tiles = places("#board button")
        page.locator("#board button:not([aria-disabled])").first.focus()
        before = page.locator(":focus").bounding_box()
        page.keyboard.press("ArrowRight")
        after = page.locator(":focus").get_attribute("data-tile")
        hint, undo = (page.locator(name).bounding_box()["x"] for name in ("#hint", "#undo"))
        assert (hint > undo) == bool(prefix)
        assert table.tile(after).bounding_box() != before
        page.goto(f"{prefix}/memory/")
        cards = places("#cards button")
        page.goto(f"{prefix}/rules/")
        seen[prefix] = (
            tiles,
            after,
            cards,
            places("#position-open .tile"),
            places("#practice-rows .tile"),
        )
    assert seen["/ar"] == seen[""]
    assert all(any(each) for each in seen[""])
    assert page.evaluate("getComputedStyle(document.querySelector('.prose')).direction") == "rtl"
    assert accessibility_violations(page) == []
    page.goto("/ar/tips/")
    assert page.evaluate("getComputedStyle(document.querySelector('.prose')).direction") == "ltr"


@pytest.mark.parametrize(
    ("locale", "language"),
    [("de-AT", "de"), ("pt-PT", "pt-br"), ("zh-CN", "zh-hans"), ("zh-HK", "zh-hant"), ("fi", None)],
)
def test_a_link_is_offered_in_the_browsers_language_with_the_same_deal(open_page, locale, language):
    page = open_page(locale=locale)
    page.goto("/ja/deal/frog/hard/77/")
    offer = page.locator(".language-offer")
    if not language:
        return expect(offer).to_be_hidden()
    (words,) = [e.msgstr for e in entries(language) if e.msgid == "View this page in English"]
    offer.get_by_role("link", name=words).click()
    expect(page).to_have_url(re.compile(f"/{language}/deal/frog/hard/77/$"))
    assert page.locator("#languages a").all_text_contents() == [n for _, n in settings.LANGUAGES]
    return expect(offer).to_be_hidden()


def test_the_host_leads_a_visitor_to_a_language_until_she_chooses(open_page, collected_static):
    with site(MAHJONG_LANGUAGE="de_DE.UTF-8") as club:
        page = open_page(base_url=club.url, service_workers="allow")
        root = page.locator("html")
        for _visit in range(2):
            page.goto("/")
            expect(root).to_have_attribute("lang", "de")
        for name, language in ("English", "en"), ("Polski", "pl"):
            page.goto("/de/settings/")
            Table(page).look()
            page.locator("main").get_by_role("link", name=name).click()
            expect(root).to_have_attribute("lang", language)
            page.goto("/", wait_until="commit")
            expect(root).to_have_attribute("lang", language)
        page.wait_for_load_state()
        page.evaluate(
            """async () => {
                while (!(await navigator.serviceWorker.ready).active.scriptURL.endsWith("pl"))
                    await new Promise(requestAnimationFrame);
            }"""
        )
        club.kill()
        page.goto("/")
        expect(root).to_have_attribute("lang", "pl")
        expect(page.locator("#main")).to_have_count(0)

"""Every page that links lead to, in both languages."""

import re
from urllib.parse import unquote, urldefrag, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import switch_language
from tests.browser.table import LAPTOP, SMALL_PHONE, accessibility_violations


def kind_of(url):
    """Pages that differ only in their layout, day or level are of one kind."""
    address = urlsplit(url)
    return re.sub(r"\d+", "0", address.path), address.query.split("=")[0]


@pytest.mark.parametrize(
    ("prefix", "size", "theme"), [("", SMALL_PHONE, "light"), ("/vi", SMALL_PHONE, "dark")]
)
def test_the_whole_site(open_page, server, prefix, size, theme):
    page = open_page(size, color_scheme=theme)
    faults = []
    page.on("request", lambda ask: ask.url.startswith(server.url) or faults.append(ask.url))
    page.on("console", lambda message: faults.append(message.text))
    queue = [f"{server.url}{prefix}{path}" for path in ("/", "/deal/cat/hard/1/")]
    links, ids = set(), {}
    for url in queue:
        if kind_of(url) in ids:
            continue
        assert page.goto(url).ok, url
        assert page.evaluate("document.documentElement.scrollWidth") <= size[0], url
        assert accessibility_violations(page) == [], url
        ids[kind_of(url)] = page.locator("[id]").evaluate_all("all => all.map(node => node.id)")
        for link, language in page.locator("a[href]").evaluate_all(
            "all => all.map(a => [a.href, a.hreflang])"
        ):
            links.add(link)
            if not language:
                assert link.startswith(f"{server.url}/vi/") == bool(prefix), (url, link)
                queue.append(urldefrag(link).url)
    assert {f"{prefix}/{name}/" for name in ("memory", "tips", "records", "new")} <= {
        path for path, _query in ids
    }
    for link in links:
        assert link.startswith(server.url)
        assert page.request.get(link).ok, link
        if (anchor := unquote(urldefrag(link).fragment)) and kind_of(link) in ids:
            assert anchor in ids[kind_of(link)], link
    assert not faults
    page.goto(f"{prefix}/no/such/page/")
    assert accessibility_violations(page) == []


def test_vietnamese_is_offered_to_those_who_prefer_it_until_they_answer(open_page):
    page = open_page(LAPTOP, locale="vi-VN")
    offer = page.get_by_role("link", name="Xem bằng tiếng Việt")
    page.goto("/rules/")
    expect(offer).to_have_attribute("href", "/vi/rules/")
    assert accessibility_violations(page) == []
    page.get_by_role("button", name="Không, cảm ơn").click()
    page.goto("/")
    expect(offer).to_have_count(0)
    page = open_page(locale="en-GB")
    page.goto("/")
    expect(page.locator(".language-offer")).to_be_hidden()


def test_a_chosen_language_is_remembered_at_the_front_door(open_page, server):
    page = open_page(locale="vi-VN")
    page.goto("/rules/")
    page.get_by_role("link", name="Xem bằng tiếng Việt").click()
    page.wait_for_url("**/vi/rules/")
    page.goto("/", wait_until="commit")
    page.wait_for_url(f"{server.url}/vi/")
    switch_language(page, "English")
    page.wait_for_url(f"{server.url}/")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator(".language-offer")).to_be_hidden()

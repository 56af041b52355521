"""The shipped nginx files in front of the real site, at the root and under a path."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.table import CHROMIUM_FLAGS, PATIENCE_MS, Table
from tests.conftest import program
from tests.hosting.gate import Gate
from tests.hosting.nginx import nginx
from tests.hosting.programs import site, substituted
from tests.hosting.proxied import BOTH_PLACES, PREFIX, assert_a_browser_wins, public_address
from tests.hosting.visitor import Visitor
from tests.server import ROOT, free_port
from tests.web.player import TAP, THINK

SPELLINGS = [
    "/play/think/",
    "/play/think/deal/",
    "/play/think/advice/?at=1",
    "/vi/play/think/",
    "/vi/play/think/deal/",
    "/%76i/play/%74hink/",
    "/play%2Fthink%2f",
]


@pytest.fixture(scope="module", params=BOTH_PLACES.values(), ids=BOTH_PLACES)
def place(request):
    return {"port": free_port(), "prefix": request.param}


@pytest.fixture(scope="module")
def instance(collected_static, place):
    with site(MAHJONG_URL=public_address(**place)) as running:
        yield running


@pytest.fixture
def proxy(instance, place):
    with nginx(instance.port, **place) as running:
        yield running


def statuses(visitor, method, path, count, body=None):
    with closing(visitor.connect()) as connection:
        for _ in range(count):
            connection.request(method, path, body, visitor.form_headers)
            yield visitor.receive(connection).status


def is_limited(visitor, path):
    """Four at a time, so that even a slow machine outruns the limit."""
    with ThreadPoolExecutor(4) as pool:
        return any(pool.map(lambda _: 429 in statuses(visitor, "GET", path, 400), range(4)))


def test_a_browser_wins_a_game_over_https(browser, proxy):
    assert_a_browser_wins(browser, proxy)


def test_hsts_is_sent_only_for_a_host_name_that_is_all_ours(proxy):
    assert ("Strict-Transport-Security" in proxy.visitor().get().headers) == (not proxy.prefix)


def test_plain_http_leads_to_https_but_lets_a_certificate_be_renewed():
    with Gate() as unasked, nginx(unasked.server_port) as proxy:
        plain = Visitor(proxy.plain_port)
        assert plain.get("/rules/").headers["Location"] == "https://127.0.0.1/rules/"
        challenge = proxy.folder / ".well-known" / "acme-challenge" / "token"
        challenge.parent.mkdir(parents=True)
        challenge.write_text("proof")
        assert plain.get("/.well-known/acme-challenge/token").text == "proof"


def test_articles_and_static_files_are_cached_for_everyone(proxy):
    player = proxy.visitor().deal()
    sheet = re.search(r'/static/[^"]+\.css', player.get().text)[0]
    for path in ("/rules/", "/vi/rules/", sheet):
        first, second = player.get(path), proxy.visitor().get(path)
        assert (first.headers["X-Cache"], second.headers["X-Cache"]) == ("MISS", "HIT"), path
        assert (second.status, second.content) == (200, first.content)
        assert "Set-Cookie" not in second.headers


def test_the_cache_keeps_encodings_apart(proxy):
    for encoding in ("gzip", "identity", "gzip"):
        answer = proxy.visitor().get("/rules/", {"Accept-Encoding": encoding})
        assert answer.headers.get("Content-Encoding", "identity") == encoding


def test_no_player_is_shown_the_page_of_another(proxy):
    player = proxy.visitor()
    assert player.can_play()
    assert proxy.visitor().tiles_left is None
    for path in ("/", "/new/", "/records/", "/layouts/", "/daily/", "/memory/", "/healthz"):
        assert [player.get(path).headers["X-Cache"] for _ in range(2)] == ["MISS"] * 2, path
        assert "max-age=3600" not in player.get(path).headers.get("Cache-Control", ""), path
    assert "Mahjong Solitaire" in player.get("/nowhere/").text


def test_a_game_goes_on_beside_15000_bytes_of_other_cookies(proxy):
    player = proxy.visitor()
    player.cookies = {f"other{number}": "x" * 3750 for number in range(4)}
    assert player.can_play()


def test_the_limit_bites_on_thinking_however_spelt_and_never_on_taps(proxy):
    player, prefix = proxy.visitor().deal(), proxy.prefix
    assert 429 not in statuses(player, "GET", prefix + THINK, 150)
    for path in (*(prefix + each for each in SPELLINGS), f"https://127.0.0.1{prefix}{THINK}"):
        assert is_limited(player, path), path
    if prefix:
        assert set(statuses(player, "GET", "/club/play/think/", 50)) == {200}
    taps = statuses(player, "POST", prefix + TAP, 250, urlencode(player.next_match()))
    assert set(taps) == {303}
    assert player.match().tiles_left == 140  # The repeats were stale, and changed nothing.


def test_no_header_turns_a_tap_into_thinking(proxy, instance):
    direct = Visitor(instance.port, X_Forwarded_Proto="https")
    for visitor in (proxy.visitor(), direct):
        answer = visitor.get("/elsewhere/play/think/", {"SCRIPT_NAME": "/elsewhere"})
        assert answer.status == 404


def test_a_body_past_64_kb_is_refused_whole_or_chunked(proxy):
    player = proxy.visitor().deal()
    for body in (b"x" * 66_000, iter([b"x" * 33_000] * 2)):
        assert player.request("POST", TAP, body, player.form_headers).status == 413


@pytest.fixture
def club():
    """The manual's frame in a page of another site. Gives that page's address, and the proxy."""
    port = free_port()
    home = public_address(port, PREFIX)
    frame = re.search("<iframe.*?</iframe>", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)[0]
    with Gate() as gate:
        gate.pages["/"] = (200, substituted(frame, {"https://games.example.org/": home}))
        origin = f"http://localhost:{gate.server_port}"
        with (
            site(MAHJONG_URL=home, MAHJONG_EMBED_IN=origin) as instance,
            nginx(instance.port, port=port, prefix=PREFIX) as proxy,
        ):
            yield origin, proxy


def deal_in_frame(page, address):
    page.goto(address)
    frame = page.frame_locator("iframe")
    frame.get_by_role("button", name="Deal tiles").click()
    return frame


def test_another_sites_frame_shares_its_game_with_a_tab_unless_cookies_are_blocked(
    browser, club, tmp_path
):
    address, proxy = club
    with proxy.page(browser) as blocking:  # Its profile refuses third-party cookies.
        frame = deal_in_frame(blocking, address)
        expect(frame.get_by_role("link", name="Open the game in its own tab")).to_be_visible()

    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text('{"profile": {"cookie_controls_mode": 0}}')
    with browser.browser_type.launch_persistent_context(
        tmp_path,
        executable_path=program("chromium", "chromium-browser", "google-chrome"),
        args=[*CHROMIUM_FLAGS, "--disable-gpu"],
        ignore_https_errors=True,
        reduced_motion="reduce",
    ) as allowing:
        allowing.set_default_timeout(PATIENCE_MS)
        (page,) = allowing.pages
        expect(deal_in_frame(page, address).locator("#tiles-left")).to_have_text("144")
        framed = Table(page.frames[1])
        for space in framed.solution[0]:
            framed.look()
            framed.tile(space).click()
        framed.expect_left(142)
        framed.wait_until_confirmed()
        page.goto(public_address(proxy.port, PREFIX))
        Table(page).expect_left(142)

"""The shipped nginx.conf in front of the real site."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from urllib.parse import urlencode

import pytest

from tests.hosting.nginx import nginx
from tests.hosting.programs import site
from tests.hosting.visitor import Visitor
from tests.web.player import TAP, THINK

SPELLINGS = [
    "/play/think/",
    "/play/think/deal/",
    "/play/think/advice/?at=1",
    "/vi/play/think/",
    "/vi/play/think/deal/",
    "/%76i/play/%74hink/",
    "/play%2Fthink%2f",
    "https://127.0.0.1/play/think/",
]


@pytest.fixture(scope="module")
def instance(collected_static):
    with site(MAHJONG_HTTPS="true", MAHJONG_ALLOWED_HOSTS="127.0.0.1") as running:
        yield running


@pytest.fixture
def proxy(instance):
    with nginx(instance.port) as running:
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


def test_plain_http_leads_to_https_but_lets_a_certificate_be_renewed(proxy):
    plain = Visitor(proxy.plain_port)
    assert plain.get("/rules/").headers["Location"] == "https://127.0.0.1/rules/"
    challenge = proxy.folder / ".well-known" / "acme-challenge" / "token"
    challenge.parent.mkdir(parents=True)
    challenge.write_text("proof")
    assert plain.get("/.well-known/acme-challenge/token").text == "proof"
    assert "max-age" in proxy.visitor().get("/rules/").headers["Strict-Transport-Security"]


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


def test_a_game_goes_on_beside_two_more_cookies_of_3800_bytes(proxy):
    player = proxy.visitor()
    player.cookies = {"one": "1" * 3800, "two": "2" * 3800}
    assert player.can_play()


def test_the_limit_bites_on_thinking_however_spelt_and_never_on_taps(proxy):
    player = proxy.visitor().deal()
    assert 429 not in statuses(player, "GET", THINK, 150)
    for path in SPELLINGS:
        assert is_limited(player, path), path
    assert set(statuses(player, "POST", TAP, 250, urlencode(player.next_match()))) == {303}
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

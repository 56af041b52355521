"""What the running server refuses, and what it logs."""

import socket
import time
from contextlib import closing
from urllib.parse import urlencode

import pytest

from tests.hosting.programs import mahjong, site
from tests.hosting.visitor import Visitor
from tests.web.player import GAME_COOKIE, TAP

BROKEN_UNDO = "from game.engine.play import Game; Game.undo = lambda game: 1 / 0"
KEY = "a-key-that-must-stay-out-of-the-log"


@pytest.fixture(scope="module")
def home(collected_static):
    """The default settings, and one fault planted."""
    with site(mahjong(BROKEN_UNDO), MAHJONG_SECRET_KEY=KEY) as running:
        yield running


@pytest.fixture(scope="module")
def public(collected_static):
    hosts = '"https://Example.org:8443/rules/, *.example.net"'
    with site(MAHJONG_HTTPS="Yes", MAHJONG_ALLOWED_HOSTS=hosts) as running:
        yield running


def assert_unknown(server, host, **headers):
    before = server.log
    answer = Visitor(server.port, Host=host, **headers).get()
    (line,) = server.log.removeprefix(before).splitlines()
    assert answer.status == 400
    for told in (answer.text, line):
        assert host in told
        assert "MAHJONG_ALLOWED_HOSTS" in told


@pytest.mark.parametrize("host", ["localhost:8000", "10.0.0.7", "203.0.113.9:80", "[fd00::2]:8000"])
def test_by_default_localhost_and_any_address_can_play(home, host):
    assert Visitor(home.port, Host=host).can_play()


def test_by_default_a_name_is_refused_with_the_cure(home):
    assert_unknown(home, "games.example.org")


@pytest.mark.parametrize("host", ["example.org", "example.net", "www.example.net"])
def test_named_hosts_are_served(public, host):
    assert Visitor(public.port, Host=host, X_Forwarded_Proto="https").get().status == 200


@pytest.mark.parametrize("scheme", ["https", "http"])
def test_other_hosts_are_then_refused_with_the_cure(public, scheme):
    assert_unknown(public, "www.example.org", X_Forwarded_Proto=scheme)


def test_the_health_check_needs_no_host_name_https_or_cookie(public):
    answer = Visitor(public.port).get("/healthz")
    assert (answer.status, answer.text) == (200, "ok\n")
    assert "Set-Cookie" not in answer.headers


def test_a_proxy_is_not_believed_unasked_and_the_page_says_what_to_set(home):
    player = Visitor(home.port, X_Forwarded_Proto="https").deal()
    player.headers["Origin"] = f"https://127.0.0.1:{home.port}"
    answer = player.post(TAP)
    assert answer.status == 403
    assert "MAHJONG_HTTPS" in answer.text


@pytest.mark.parametrize(
    ("framing", "status"),
    [({"Content-Length": "65537"}, 413), ({"Transfer-Encoding": "chunked"}, 411)],
)
def test_a_large_or_chunked_body_is_refused_before_any_of_it_is_sent(home, framing, status):
    player = Visitor(home.port).deal()
    assert player.request("POST", TAP, None, player.form_headers | framing).status == status
    assert player.match().tiles_left == 142


def test_a_body_of_exactly_64_kb_is_taken(home):
    player = Visitor(home.port).deal()
    body = (urlencode(player.next_match()) + "&padding=").ljust(65536, "x")
    player.request("POST", TAP, body, player.form_headers)
    assert player.tiles_left == 142


def test_an_error_is_logged_without_cookies_or_keys(home):
    player, before = Visitor(home.port).deal().match(), home.log
    answer = player.post(TAP, version=player.next_match()["version"], do="undo")
    logged = home.log.removeprefix(before)
    assert answer.status == 500
    assert f"[ERROR] Internal Server Error: {TAP}\nTraceback" in logged
    assert "ZeroDivisionError" in logged
    assert "ZeroDivisionError" not in answer.text
    for secret in (KEY, *(value for value in player.cookies.values() if len(value) > 7)):
        assert secret not in home.log
    assert player.tiles_left == 142


def test_a_routine_bad_request_logs_one_line_at_most(home):
    player = Visitor(home.port).deal()
    form = player.form_headers
    multipart = form | {"Content-Type": "multipart/form-data; boundary=b"}
    upload = '--b\r\nContent-Disposition: form-data; name="f"; filename="f"\r\n\r\nx\r\n--b--\r\n'
    for status, *request in [
        (404, "GET", "/no/such/page"),
        (404, "GET", "/static/none.css"),
        (405, "GET", TAP),
        (200, "GET", "/", None, {"Cookie": f"{GAME_COOKIE}=damaged; mahjong_records=damaged"}),
        (400, "GET", "/", None, {"Host": "not a name"}),
        (400, "GET", "/", None, {"Content-Length": "many"}),
        (403, "POST", TAP, "do=undo"),
        (400, "POST", TAP, "do=nonsense", form),
        (400, "POST", TAP, "a=1&" * 2000, form),
        (400, "POST", TAP, upload, multipart),
        (400, "POST", TAP, "x", form | {"Content-Type": "multipart/form-data"}),
    ]:
        before = home.log
        assert player.request(*request).status == status, request[:2]
        assert home.log.removeprefix(before).count("\n") <= 1, home.log


@pytest.mark.parametrize("path", ["/healthz", "/", "/rules/", "/robots.txt", "/none/", TAP])
def test_head_gets_the_headers_of_get_and_logs_nothing(home, path):
    player, before = Visitor(home.port), home.log
    with closing(player.connect()) as connection:
        answers = []
        for method in ("HEAD", "GET"):  # On one line, so the first is over when the second is.
            connection.request(method, path)
            answer = player.receive(connection)
            answers.append((answer.status, answer.headers["Content-Length"]))
    assert answers[0] == answers[1]
    assert home.log == before


@pytest.mark.parametrize(
    "parameter",
    [
        *(f"charset={name}" for name in ("hex", "rot13", "zlib", "idna", "punycode", "undefined")),
        "charset=utf-16",
        "charset*=nonsense''%ff",
        "charset*=idna''%ff",
        "charset*=utf-8''%00",
    ],
)
def test_a_charset_that_is_not_for_text_is_ignored(home, parameter):
    player, before = Visitor(home.port).deal(), home.log
    form = f"application/x-www-form-urlencoded; {parameter}"
    headers = player.form_headers | {"Content-Type": form}
    assert player.get("/?a=%ff", headers).status == 200
    player.request("POST", TAP, urlencode(player.next_match()) + "&a=%ff", headers)
    assert player.tiles_left == 142
    assert home.log == before


@pytest.mark.parametrize("charset", ["UTF-8", "ISO-8859-1", "unheard-of"])
def test_an_ordinary_charset_is_taken_but_not_with_too_many_fields(home, charset):
    player, headers = Visitor(home.port), {"Content-Type": f"text/plain; charset={charset}"}
    assert player.get("/?a=%ff", headers).status == 200
    assert player.get("/new/?" + "a&" * 1500, headers).status == 400


@pytest.mark.parametrize("charset", ["hex", "idna", "nonsense", "undefined"])
def test_a_bad_charset_in_a_part_of_a_form_is_a_400(home, charset):
    player = Visitor(home.port).deal()
    headers = player.form_headers | {"Content-Type": "multipart/form-data; boundary=b"}
    body = f"--b\r\nContent-Disposition: form-data; name*={charset}''%ff\r\n\r\nx\r\n--b--\r\n"
    assert player.request("POST", TAP, body, headers).status == 400


def test_a_request_that_comes_in_pieces_is_answered(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as client:
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for piece in (b"GET /heal", b"thz HTTP/1.1\r\nHost: localhost\r\n", b"\r", b"\n"):
            time.sleep(0.05)
            client.sendall(piece)
        assert client.recv(100).startswith(b"HTTP/1.1 200")

"""The shipped nginx files in front of stand-ins, for answers that the site cannot give at will."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.hosting.nginx import nginx
from tests.hosting.proxied import (
    BOTH_PLACES,
    PREFIX,
    assert_old_addresses_lead_to_the_path,
    hosts_answers,
    public_address,
)
from tests.web.player import TAP


@pytest.fixture(params=BOTH_PLACES.values(), ids=BOTH_PLACES)
def prefix(request):
    return request.param


@contextmanager
def stand_in(status=200, headers=()):
    """With no status, it reads each request and hangs up. `bodies` holds what it was sent."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.bodies.append(self.rfile.read(int(self.headers.get("Content-Length", 0))))
            if status:
                self.send_response_only(status)
                for header in headers:
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(self.headers.get("Cookie", "").encode())

        do_POST = do_GET

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.bodies = []
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()


def test_cookies_of_3800_bytes_pass_both_ways(prefix):
    cookies = {"game": "g" * 3800, "records": "r" * 3800, "others": "o" * 1000}
    headers = [("Set-Cookie", f"{name}={value}") for name, value in cookies.items()]
    with stand_in(headers=headers) as instance, nginx(instance.server_port, prefix=prefix) as proxy:
        visitor = proxy.visitor()
        assert visitor.post(TAP).status == 200
        assert visitor.cookies == cookies
        assert visitor.post(TAP).text == visitor.usual_headers["Cookie"]


def test_an_answer_that_sets_a_cookie_is_not_cached_even_if_it_asks_to_be(prefix):
    headers = [("Cache-Control", "public, max-age=600"), ("Set-Cookie", "game=mine")]
    with stand_in(headers=headers) as instance, nginx(instance.server_port, prefix=prefix) as proxy:
        assert [proxy.visitor().get().headers["X-Cache"] for _ in range(2)] == ["MISS"] * 2


def test_an_answer_that_does_not_ask_to_be_cached_is_not(prefix):
    with stand_in() as instance, nginx(instance.server_port, prefix=prefix) as proxy:
        assert [proxy.visitor().get().headers["X-Cache"] for _ in range(2)] == ["MISS"] * 2


def test_a_move_that_one_instance_took_and_dropped_goes_to_the_next(prefix):
    with (
        stand_in(status=None) as dying,
        stand_in() as living,
        nginx(dying.server_port, living.server_port, prefix=prefix) as proxy,
    ):
        assert [proxy.visitor().post(TAP, do="undo").status for _ in range(2)] == [200] * 2
        assert dying.bodies
        assert living.bodies == [b"do=undo"] * 2


def test_during_an_upgrade_a_static_file_comes_from_the_instance_that_has_it(prefix):
    with (
        stand_in(status=404) as old,
        stand_in() as new,
        nginx(old.server_port, new.server_port, prefix=prefix) as proxy,
    ):
        assert [proxy.visitor().get("/static/new.css").status for _ in range(2)] == [200] * 2
        assert old.bodies


def test_the_rest_of_the_site_is_as_it_was_but_for_the_games_old_addresses():
    with stand_in() as instance:
        with nginx(instance.server_port, prefix=PREFIX, with_game=False) as before:
            expected = hosts_answers(before)
        with nginx(instance.server_port, prefix=PREFIX) as after:
            assert hosts_answers(after) == expected
            home = after.outsider().get(PREFIX).headers["Location"]
            assert home == public_address(after.port, PREFIX)
            assert_old_addresses_lead_to_the_path(after)
        assert not instance.bodies

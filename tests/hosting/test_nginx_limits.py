"""The shipped nginx.conf in front of stand-ins, for answers that the site cannot give on demand."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from tests.hosting.nginx import nginx
from tests.web.player import TAP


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


def test_cookies_of_3800_bytes_pass_both_ways():
    cookies = {"game": "g" * 3800, "records": "r" * 3800, "others": "o" * 1000}
    headers = [("Set-Cookie", f"{name}={value}") for name, value in cookies.items()]
    with stand_in(headers=headers) as instance, nginx(instance.server_port) as proxy:
        visitor = proxy.visitor()
        assert visitor.post(TAP).status == 200
        assert visitor.cookies == cookies
        assert visitor.post(TAP).text == visitor.usual_headers["Cookie"]


def test_an_answer_that_sets_a_cookie_is_not_cached_even_if_it_asks_to_be():
    headers = [("Cache-Control", "public, max-age=600"), ("Set-Cookie", "game=mine")]
    with stand_in(headers=headers) as instance, nginx(instance.server_port) as proxy:
        assert [proxy.visitor().get().headers["X-Cache"] for _ in range(2)] == ["MISS"] * 2


def test_a_move_that_one_instance_took_and_dropped_goes_to_the_next():
    with (
        stand_in(status=None) as dying,
        stand_in() as living,
        nginx(dying.server_port, living.server_port) as proxy,
    ):
        assert [proxy.visitor().post(TAP, do="undo").status for _ in range(2)] == [200] * 2
        assert dying.bodies
        assert living.bodies == [b"do=undo"] * 2


def test_during_an_upgrade_a_static_file_comes_from_the_instance_that_has_it():
    with (
        stand_in(status=404) as old,
        stand_in() as new,
        nginx(old.server_port, new.server_port) as proxy,
    ):
        assert [proxy.visitor().get("/static/new.css").status for _ in range(2)] == [200] * 2
        assert old.bodies

"""SIGTERM and Ctrl+C."""

import os
import signal
from contextlib import closing, contextmanager
from urllib.parse import urlencode

from tests.hosting.programs import site
from tests.hosting.visitor import PATIENCE, Visitor
from tests.web.player import GAME_COOKIE, TAP


@contextmanager
def request_in_flight(player, length):
    """A move that the server has begun on, and whose body it awaits."""
    with closing(player.connect()) as connection:
        framing = {"Content-Length": str(length), "Expect": "100-continue"}
        connection.request("POST", TAP, headers=player.form_headers | framing)
        assert connection.sock.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        yield connection


def test_sigterm_lets_a_request_in_flight_finish():
    with site() as server:
        player = Visitor(server.port).deal()
        body, saved = urlencode(player.next_match()).encode(), player.cookies[GAME_COOKIE]
        with request_in_flight(player, len(body)) as move, closing(player.connect()) as witness:
            witness.request("GET", "/healthz")
            player.receive(witness)
            server.process.terminate()
            assert witness.sock.recv(1) == b""  # The worker is stopping, and drops idle clients.
            move.send(body)
            answer = player.receive(move)
        assert answer.status == 303
        assert player.cookies[GAME_COOKIE] != saved
        assert server.process.wait(PATIENCE) == 0
        assert not server.log


def test_ctrl_c_stops_quietly_and_waits_for_no_client():
    with site() as server, request_in_flight(Visitor(server.port).deal(), 10):
        os.killpg(server.process.pid, signal.SIGINT)  # As a terminal does.
        assert server.process.wait(timeout=25) == 0  # gunicorn would give a client 30 seconds.
        assert not server.log
        assert not server.process.stdout.read()

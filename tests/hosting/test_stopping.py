"""SIGTERM and Ctrl+C."""

import os
import signal
import socket
import time
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPResponse
from urllib.parse import urlencode

import pytest
from django.templatetags.static import static

from tests.hosting.programs import site
from tests.hosting.rude import LARGE_FILE, NEVER, STALLS, not_reading, site_with, stalled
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
    with site_with(patience=NEVER, least_patience=3) as server:
        player = Visitor(server.port).deal()
        body, saved = urlencode(player.next_match()).encode(), player.cookies[GAME_COOKIE]
        with request_in_flight(player, len(body)) as move, closing(player.connect()) as witness:
            time.sleep(3)  # Its time counts from the stop, however long it has been coming.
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


def test_during_a_stop_newcomers_are_refused_and_an_answer_is_delivered():
    with site_with(patience=NEVER, least_patience=NEVER) as server:
        whole = Visitor(server.port).get(static(LARGE_FILE)).content
        with stalled(server, [b""], 1) as (idle,), not_reading(server, 1) as (reader,):
            server.process.terminate()
            assert idle.recv(1) == b""
            with pytest.raises(ConnectionRefusedError):
                socket.create_connection(("127.0.0.1", server.port)).close()
            with HTTPResponse(reader) as answer:
                answer.begin()
                assert answer.read() == whole
        assert server.process.wait(PATIENCE) == 0
        assert not server.log


def test_rude_clients_do_not_hold_up_a_stop():
    with site_with(patience=NEVER, reading_patience=NEVER) as server, ExitStack() as stack:
        for pieces in STALLS.values():
            stack.enter_context(stalled(server, pieces, 2))
        stack.enter_context(not_reading(server, 10))
        server.process.terminate()
        assert server.process.wait(timeout=25) == 0  # gunicorn would kill the worker after 30.
        assert not server.log


def test_ctrl_c_stops_quietly_and_waits_for_no_client():
    with site() as server, request_in_flight(Visitor(server.port).deal(), 10):
        os.killpg(server.process.pid, signal.SIGINT)  # As a terminal does.
        assert server.process.wait(timeout=25) == 0  # gunicorn would give a client 30 seconds.
        assert not server.log
        assert not server.process.stdout.read()

"""Clients that stop in mid-request, against one worker."""

import select
import socket
import time
from contextlib import ExitStack, contextmanager, suppress

import pytest

from tests.hosting.programs import mahjong, site
from tests.hosting.visitor import PATIENCE, Visitor

WHOLE = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
HALF = b"GET / HTTP/1.1\r\nHost: localhost\r\nX-Slow: "
POST = b"POST /play/tap/ HTTP/1.1\r\nHost: localhost\r\nCookie: mahjong_csrf=%s\r\n" % (b"a" * 32)
FORM = POST + b"Content-Type: application/x-www-form-urlencoded\r\n"
# Each piece but the last is answered before the next is sent.
STALLS = {
    "silent": [b""],
    "headers": [HALF],
    "second request": [WHOLE, HALF],
    "pipelined request": [WHOLE + HALF],
    "body": [FORM + b"Content-Length: 60000\r\n\r\ndo="],
    "second body": [WHOLE, FORM + b"content-length:\t0000000060000 \r\n\r\ndo="],
    "invited body": [FORM + b"Content-Length: 60000\r\nExpect: 100-continue\r\n\r\n"],
    "unread body": [WHOLE[:-2] + b"Content-Length: 60000\r\n\r\n"],
    "refused body": [FORM + b"Content-Length: 99999999999\r\n\r\n"],
    "chunked body": [FORM + b"Transfer-Encoding: chunked\r\n\r\nffff\r\n"],
    "no hanging up": [b"GET /healthz HTTP/1.0\r\n\r\n"],
}


def site_with_patience(seconds):
    return site(
        mahjong(f"from mahjong_site.server.worker import Worker; Worker.patience = {seconds}")
    )


@pytest.fixture(scope="module")
def patient(collected_static):
    """It closes nothing within a test, so whoever is answered did not wait for that."""
    with site_with_patience(10 * PATIENCE) as running:
        yield running


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=PATIENCE)


def read_until(client, end):
    received = b""
    while not received.endswith(end):
        more = client.recv(65536)
        assert more, received
        received += more
    return received


@contextmanager
def stalled(server, pieces, count):
    with ExitStack() as stack:
        clients = [stack.enter_context(connect(server)) for _ in range(count)]
        for client in clients:
            for piece in pieces[:-1]:
                client.sendall(piece)
                read_until(client, b"ok\n")
            client.sendall(pieces[-1])
        yield clients


def takes_a_byte(client):
    with suppress(ConnectionError):
        return client.send(b"x")
    return False


@pytest.mark.parametrize("kind", STALLS)
def test_a_hundred_stalled_clients_delay_nobody(patient, kind):
    with stalled(patient, STALLS[kind], 100) as clients:
        assert Visitor(patient.port).can_play()
        assert all(map(takes_a_byte, clients))
        assert Visitor(patient.port).get().status == 200
    assert not patient.log


def test_they_are_closed_in_the_end_even_if_they_trickle():
    with site_with_patience(1) as server, ExitStack() as stack:
        quiet, trickling = [], []
        for pieces in STALLS.values():
            quiet += stack.enter_context(stalled(server, pieces, 1))
            trickling += stack.enter_context(stalled(server, pieces, 9))
        deadline = time.monotonic() + PATIENCE
        while trickling := list(filter(takes_a_byte, trickling)):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        for client in quiet:
            while client.recv(65536):
                pass
        assert Visitor(server.port).can_play()
        assert not server.log


def test_pipelined_requests_are_each_answered(patient):
    with connect(patient) as client, client.makefile("rb") as answers:
        client.sendall(WHOLE * 2 + WHOLE[:9])
        assert select.select([client], [], [], PATIENCE)[0]
        client.sendall(WHOLE[9:-2] + b"Connection: close\r\n\r\n")
        assert answers.read().count(b"HTTP/1.1 200") == 3


@pytest.mark.parametrize("framing", [b"Content-Length: 65537", b"Transfer-Encoding: chunked"])
def test_a_refused_body_is_not_taken_for_a_request(patient, framing):
    with connect(patient) as client, client.makefile("rb") as answers:
        client.sendall(FORM + framing + b"\r\n\r\n")
        assert answers.readline().startswith(b"HTTP/1.1 41")
        client.sendall(WHOLE)
        assert b"HTTP/1.1" not in answers.read()


def test_a_body_that_is_cut_short_is_not_acted_on(patient):
    with connect(patient) as client:
        client.sendall(STALLS["body"][0])
        client.shutdown(socket.SHUT_WR)
        assert not client.recv(1)


def test_endless_headers_are_cut_off(patient):
    with connect(patient) as client:
        client.sendall(HALF + b"x" * 70_000)
        assert select.select([client], [], [], PATIENCE)[0], "The server still waits for more."
        with suppress(ConnectionResetError):
            assert not client.recv(1)
    assert Visitor(patient.port).can_play()

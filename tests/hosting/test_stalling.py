"""Clients that stop in mid-request, or never read, against one worker."""

import re
import select
import socket
import time
from contextlib import ExitStack, suppress
from http.client import HTTPResponse

import pytest
from django.templatetags.static import static

from tests.hosting.rude import (
    FORM,
    HALF,
    LARGE_FILE,
    NEVER,
    STALLS,
    WHOLE,
    connect,
    get,
    not_reading,
    site_with,
    stalled,
)
from tests.hosting.visitor import PATIENCE, Visitor


@pytest.fixture(scope="module")
def patient(collected_static):
    """It closes nothing within a test, so whoever is answered did not wait for that."""
    with site_with(patience=NEVER, reading_patience=NEVER, long_queue=1000) as running:
        yield running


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
    with site_with(patience=1) as server, ExitStack() as stack:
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


@pytest.mark.parametrize("requests", [1, 200])
@pytest.mark.parametrize("page", [None, "/faq/"], ids=["file", "page"])
def test_a_hundred_clients_that_never_read_delay_nobody(patient, page, requests):
    with not_reading(patient, 100, get(page or static(LARGE_FILE)) * requests) as clients:
        assert Visitor(patient.port).can_play()
        assert {client.recv(12) for client in clients} == {b"HTTP/1.1 200"}
    assert Visitor(patient.port).get().status == 200
    assert not patient.log


def test_a_slow_reader_gets_her_file_and_one_who_stops_is_dropped():
    with site_with(patience=0.5, reading_patience=2) as server:
        whole = Visitor(server.port).get(static(LARGE_FILE)).content
        with not_reading(server, 2) as (slow, stopped):
            answer, received = HTTPResponse(slow), b""
            answer.begin()
            while piece := answer.read(len(whole) // 20):  # Twice the patience, in all.
                received += piece
                time.sleep(0.2)
            assert received == whole
            with stopped.makefile("rb") as cut_short:
                assert 0 < len(cut_short.read()) < len(whole)
        assert not server.log


def test_a_full_worker_drops_those_it_has_waited_for_longest():
    """Here the limit on open files makes it full at 96 connections."""
    few_files = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (128, 128))"
    limits = {"patience": NEVER, "reading_patience": NEVER, "least_patience": 0.5}
    with site_with(few_files, **limits) as server, stalled(server, [HALF], 1) as (first,):
        for pieces in [b""], [HALF], [get(static(LARGE_FILE))]:
            with stalled(server, pieces, 150) as clients:
                assert Visitor(server.port).can_play()
                assert all(map(takes_a_byte, clients[-50:] * 2))
        assert not first.recv(1)
        assert not server.log


def test_only_those_who_ask_ahead_are_turned_away_from_a_long_queue():
    with site_with(long_queue=0) as server, connect(server) as client:
        client.sendall(WHOLE * 200)
        with client.makefile("rb") as answers:
            assert re.findall(rb"HTTP/1.1 (...)", answers.read()) == [b"503"]
        assert Visitor(server.port).can_play()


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

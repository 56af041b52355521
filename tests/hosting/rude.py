"""Clients that stall or never read, and a worker with its limits changed."""

import select
import socket
from contextlib import ExitStack, contextmanager

from django.templatetags.static import static

from tests.hosting.programs import mahjong, site
from tests.hosting.visitor import PATIENCE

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


NEVER = 10 * PATIENCE
LARGE_FILE = "site/share.png"
# Loopback's buffers hold megabytes. With those of a thin line, one file fills them.
THIN_LINE = """
import socket
from mahjong_site.management.commands import serve
def listen(bind, usual=serve._listen):
    listener = usual(bind)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    return listener
serve._listen = listen
"""


def site_with(preamble="", **limits):
    lines = [preamble, THIN_LINE, "from mahjong_site.server.worker import Worker"]
    lines += [f"Worker.{name} = {value}" for name, value in limits.items()]
    return site(mahjong("\n".join(lines)))


def connect(server):
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.settimeout(PATIENCE)
    client.connect(("127.0.0.1", server.port))
    return client


def get(path):
    return b"GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n" % path.encode()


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


@contextmanager
def not_reading(server, count, requests=None):
    """Each has the start of an answer waiting for it."""
    with stalled(server, [requests or get(static(LARGE_FILE))], count) as clients:
        for client in clients:
            assert select.select([client], [], [], PATIENCE)[0], "The server answers no more."
        yield clients

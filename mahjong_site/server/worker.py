"""A gunicorn worker that clients who stall cannot hold up.

No stock one will do. The threaded worker gives a thread to a request that is still coming, and its
main loop waits for each client to hang up. The `asgi` worker never stalls, but serves under half as
many pages. This one leans on the threaded worker's insides, so pyproject.toml pins gunicorn's major
version: run tests/hosting/test_stalling.py before raising it.
"""

import re
import selectors
import socket
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from django.conf import settings
from gunicorn import http
from gunicorn.workers import gthread

_MAX_HEAD = 64 * 1024
_CONTENT_LENGTH = re.compile(rb"\r\ncontent-length:[ \t]*0*([0-9]{1,9})[ \t]*\r\n")
_EXPECTS_CONTINUE = re.compile(rb"(?is)[^\r]* HTTP/1\.1\r.*\nexpect:[ \t]*100-continue")


class Worker(gthread.ThreadWorker):  # type: ignore[misc]
    """The main loop gathers each request whole, so a client that stalls holds no thread."""

    patience: float = 10
    """Seconds to send a whole request, or to hang up. Sending a byte buys no more."""

    def enqueue_req(self, conn: Any) -> None:
        if conn.parser is None:
            # Fed by hand and not given the socket, so that a thread can never wait on it.
            conn.parser = http.get_parser(self.cfg, (), conn.client)
            conn.data_ready = True
        received = bytearray(conn.parser.unreader.take_buffered())
        self._wait(
            conn,
            until=lambda: _gather(conn.sock, received),
            then=lambda: self._hand_over(conn, received),
        )

    def _hand_over(self, conn: Any, received: bytearray) -> None:
        if _is_ready(received):
            conn.parser.unreader.unread(received)
            super().enqueue_req(conn)
        else:
            self._close(conn)

    def handle_request(self, req: Any, conn: Any) -> Any:
        # The site refuses these unread, and what follows must not be taken for a request.
        headers = dict(req.headers)
        if "TRANSFER-ENCODING" in headers or _is_too_large(headers.get("CONTENT-LENGTH", 0)):
            req.force_close()
        return super().handle_request(req, conn)

    def finish_request(self, conn: Any, fs: Future[bool]) -> None:
        if fs.cancelled() or fs.exception() or fs.result():
            super().finish_request(conn, fs)
            return
        # Closing with a body unread might lose the answer, so the client hangs up first.
        # gunicorn would block its main loop to wait for that.
        with suppress(OSError):
            conn.sock.shutdown(socket.SHUT_WR)
        self._wait(conn, until=lambda: _receive(conn.sock) == b"", then=lambda: self._close(conn))

    def _wait(self, conn: Any, until: Callable[[], bool], then: Callable[[], None]) -> None:
        """Asks `until` now, and whenever more comes. gunicorn closes what is pending too long."""
        if until():
            then()
            return

        def on_readable(_socket: socket.socket) -> None:
            if until():
                self.poller.unregister(conn.sock)
                self.pending_conns.remove(conn)
                then()

        conn.timeout = time.monotonic() + self.patience
        self.pending_conns.append(conn)
        self.poller.register(conn.sock, selectors.EVENT_READ, on_readable)

    def _close(self, conn: Any) -> None:
        self.nr_conns -= 1
        conn.close()


def _gather(client: socket.socket, received: bytearray) -> bool:
    """Adds what has come, and says whether the wait is over."""
    if _is_ready(received):  # It came behind the last request.
        return True
    more = _receive(client)
    if not more:
        return more is not None
    received.extend(more)
    if _is_ready(received):
        return True
    if received.endswith(b"\r\n\r\n") and _EXPECTS_CONTINUE.match(received):
        with suppress(OSError):
            client.send(b"HTTP/1.1 100 Continue\r\n\r\n", socket.MSG_DONTWAIT)
    return False


def _receive(client: socket.socket) -> bytes | None:
    """None if nothing has come yet, and no bytes if nothing ever will."""
    try:
        return client.recv(65536, socket.MSG_DONTWAIT)
    except BlockingIOError:
        return None
    except OSError:
        return b""


def _is_ready(received: bytearray) -> bool:
    """Whether this holds a whole request, or enough of one to refuse it."""
    end = received.find(b"\r\n\r\n")
    if end < 0:
        return len(received) > _MAX_HEAD
    head = received[: end + 4].lower()
    length = int(found[1]) if (found := _CONTENT_LENGTH.search(head)) else 0
    return len(received) >= len(head) + length or _is_too_large(length)


def _is_too_large(length: int | str) -> bool:
    return bool(float(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE)

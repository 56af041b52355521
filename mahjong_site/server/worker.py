"""A gunicorn worker that clients who stall, or never read, cannot hold up.

No stock one will do. The threaded worker's threads wait for requests to come and for answers to be
read, and its main loop for each client to hang up. The `asgi` worker never stalls, but serves under
half as many pages. This one leans on the threaded worker's insides, so pyproject.toml pins
gunicorn's major version: run tests/hosting/ before raising it.
"""

import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from selectors import EVENT_READ, EVENT_WRITE
from typing import Any

from gunicorn import http
from gunicorn.workers import gthread

from mahjong_site.server.line import Line, is_too_large

_BUSY = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


class Worker(gthread.ThreadWorker):  # type: ignore[misc]
    """Threads only work out answers. The main loop does all the waiting for clients."""

    patience: float = 10
    """Seconds to begin a request, to send it whole, or to hang up. Sending a byte buys no more."""
    reading_patience: float = 60
    """Seconds to take more of an answer. A slow line shows its progress only in large steps."""
    least_patience: float = 2
    """Takes the place of both during a stop, and while every connection is in use."""
    long_queue = 32
    """Requests that have a thread, or wait for one."""

    def run(self) -> None:
        # Each client that is waited for, with since when and for how long. The earliest is first.
        self.waiting: dict[Any, tuple[float, float]] = {}
        answered = self.method_queue
        self.poller.register(answered.fileno(), EVENT_READ, answered.run_callbacks)
        while self.alive and self.is_parent_alive():
            self.set_accept_enabled(self.nr_conns < self.worker_connections)
            self._turn()
        self._stop()

    def _stop(self) -> None:
        self.alive = False
        self.set_accept_enabled(False)
        for listener in self.sockets:
            listener.close()  # While any process holds it, new clients connect and then hang.
        self.patience = self.reading_patience = self.least_patience
        for conn in list(self.waiting):
            self.waiting[conn] = time.monotonic(), self.patience
            if not conn.sock.received:
                self._close(conn)
        while self.nr_conns:
            self._turn()

    def _turn(self) -> None:
        self.notify()
        self.wait_for_and_dispatch_events(timeout=0.5)
        now = time.monotonic()
        for conn, (since, seconds) in list(self.waiting.items()):
            is_full = self.nr_conns >= self.worker_connections
            if now - since > (self.least_patience if is_full else seconds):
                self._close(conn)

    # A connection's life, in order.

    def enqueue_req(self, conn: Any) -> None:
        """gunicorn has accepted it. The parser is fed by hand, so that it cannot wait for more."""
        conn.sock, conn.data_ready = Line(conn.sock), True
        conn.parser = http.get_parser(self.cfg, (), conn.client)
        self._listen(conn)

    def _listen(self, conn: Any) -> None:
        conn.sock.received[:] = conn.parser.unreader.take_buffered()
        self._wait(conn, until=conn.sock.hear, then=self._gather)

    def _gather(self, conn: Any) -> None:
        self._wait(conn, until=conn.sock.gather, then=self._hand_over)

    def _hand_over(self, conn: Any) -> None:
        # No browser asks ahead of its answers. Whoever does must not lengthen a long queue.
        if self.nr_conns - len(self.waiting) > self.long_queue and conn.sock.asks_ahead:
            conn.sock.send(_BUSY)
            self._answer(conn, then=self._see_off)
        else:
            conn.parser.unreader.unread(conn.sock.received)
            super().enqueue_req(conn)

    def handle_request(self, req: Any, conn: Any) -> Any:
        """In a thread. What follows a body that is refused unread is not taken for a request."""
        headers = dict(req.headers)
        if "TRANSFER-ENCODING" in headers or is_too_large(float(headers.get("CONTENT-LENGTH", 0))):
            req.force_close()
        return super().handle_request(req, conn)

    def finish_request(self, conn: Any, fs: Future[bool]) -> None:
        stays_open = not fs.exception() and fs.result()
        self._answer(conn, then=self._listen if stays_open else self._see_off)

    def _answer(self, conn: Any, then: Callable[[Any], None]) -> None:
        if conn.sock.unsent:
            rest = partial(self._answer, then=then)
            self._wait(conn, until=conn.sock.deliver, then=rest, event=EVENT_WRITE)
        else:
            then(conn)

    def _see_off(self, conn: Any) -> None:
        self._wait(conn, until=conn.sock.see_off, then=self._close)

    def _wait(
        self,
        conn: Any,
        until: Callable[[], bool],
        then: Callable[[Any], None],
        event: int = EVENT_READ,
    ) -> None:
        """Asks `until` now, and again at each event. A client that has gone is closed."""

        def is_over(_socket: object = None) -> bool:
            if not until():
                return False
            self._stop_waiting(conn)
            (self._close if conn.sock.has_ended else then)(conn)
            return True

        if not is_over():
            seconds = self.reading_patience if event == EVENT_WRITE else self.patience
            self.waiting[conn] = time.monotonic(), seconds
            self.poller.register(conn.sock, event, is_over)

    def _stop_waiting(self, conn: Any) -> None:
        if self.waiting.pop(conn, None):
            self.poller.unregister(conn.sock)

    def _close(self, conn: Any) -> None:
        self._stop_waiting(conn)
        self.nr_conns -= 1
        conn.close()

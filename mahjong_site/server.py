"""gunicorn, set up for this site."""

import gc
import os
import socket
from contextlib import suppress
from typing import Any, NoReturn

from django.core.handlers.wsgi import WSGIHandler
from django.core.servers.basehttp import get_internal_wsgi_application
from gunicorn.app.base import BaseApplication
from gunicorn.workers import gthread


class Worker(gthread.ThreadWorker):  # type: ignore[misc]
    def handle(self, conn: Any) -> object:
        # A socket that is idle, or stops in mid-request, waits in the poller and holds no thread.
        if not conn.initialized and _awaits_headers(conn.sock):
            return gthread._DEFER
        keep_open = super().handle(conn)
        # gunicorn waits for a client to hang up in its main loop, which stalls all the others.
        if not keep_open:
            _await_hang_up(conn.sock)
        return keep_open


def _awaits_headers(client: socket.socket) -> bool:
    """If so, the socket will next count as readable when more has come, or it has closed."""
    try:
        so_far = client.recv(16384, socket.MSG_PEEK | socket.MSG_DONTWAIT)
        has_grown = len(so_far) >= client.getsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT)
        awaits = has_grown and b"\r\n\r\n" not in so_far
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVLOWAT, len(so_far) + 1 if awaits else 1)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return awaits


def _await_hang_up(client: socket.socket) -> None:
    """Closing with a body unread would reset the connection, and might lose the answer."""
    with suppress(OSError):
        client.shutdown(socket.SHUT_WR)
        client.settimeout(2)
        for _ in range(16):
            if not client.recv(4096):
                break
    with suppress(OSError):
        client.shutdown(socket.SHUT_RD)  # The main loop's own wait now ends at once.


def _quit_at_once(_worker: object) -> NoReturn:
    """On Ctrl+C, Python would wait for every thread that a browser's open socket holds."""
    os._exit(0)


OPTIONS = {
    "worker_class": "mahjong_site.server.Worker",
    "threads": 16,  # Each costs a third of a megabyte.
    "keepalive": 5,
    "preload_app": True,
    "control_socket_disable": True,
    "loglevel": "warning",
    "worker_int": _quit_at_once,
    # Whether to believe a proxy is for MAHJONG_HTTPS alone to say.
    "secure_scheme_headers": {},
    # No header may change the path, or a request could slip past a proxy's rate limit.
    "forwarder_headers": "",
    # All cookies share one line, with those of other sites on the same host.
    "limit_request_field_size": 16384,
}


class Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, **options: Any) -> None:
        self.options = OPTIONS | options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIHandler:
        application = get_internal_wsgi_application()
        gc.freeze()  # Workers then share these pages, and collections skip them.
        return application

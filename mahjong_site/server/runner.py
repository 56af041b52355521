"""gunicorn, set up for this site."""

import gc
import os
from typing import Any, NoReturn

from gunicorn.app.base import BaseApplication


def _quit_at_once(_worker: object) -> NoReturn:
    """On Ctrl+C, Python would wait for every thread that is still at work."""
    os._exit(0)


OPTIONS = {
    "worker_class": "mahjong_site.server.worker.Worker",
    "threads": 8,  # A busy one holds over a megabyte.
    # A worker that ran out of file descriptors would die, and macOS allows only 256.
    "worker_connections": min(1000, os.sysconf("SC_OPEN_MAX") - 32),
    "sendfile": False,  # It would keep a thread until the client had read the file.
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

    def load(self) -> Any:
        from mahjong_site.wsgi import application  # Importing it starts the site.

        gc.freeze()  # Workers then share these pages, and collections skip them.
        return application

"""A proxy on loopback that is as slow and as faulty as a test asks."""

import http.client
import socket
import threading
import time
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.server import HOME_HOST


class BadLine(ThreadingHTTPServer):
    request_queue_size = 64  # Beyond the usual five, a connection waits a whole second.

    def __init__(self, server_port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.upstream_port = server_port
        self.delay = 0
        self.faults = []
        """What befalls the next POSTs: "drop", "cut", "hang", or a status to answer with."""
        self.open = threading.Event()
        """POSTs wait while it is clear."""
        self.open.set()
        self.posts = set()
        self.most_at_once = 0
        self.url = f"http://{HOME_HOST}:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.open.set()
        self.shutdown()
        self.server_close()


class _Relay(BaseHTTPRequestHandler):
    def do_GET(self):
        with suppress(OSError):
            self._relay(None)

    def do_POST(self):
        self.server.posts.add(self)
        self.server.most_at_once = max(self.server.most_at_once, len(self.server.posts))
        self.server.open.wait(60)
        self.server.posts.remove(self)
        with suppress(OSError):
            self._relay(self.server.faults.pop(0) if self.server.faults else None)

    def _relay(self, fault):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        time.sleep(self.server.delay)
        if isinstance(fault, int):
            return self.send_error(fault)
        with closing(
            http.client.HTTPConnection("127.0.0.1", self.server.upstream_port)
        ) as upstream:
            upstream.request(self.command, self.path, body, dict(self.headers))
            answer = upstream.getresponse()
            content = answer.read()
        if fault == "hang":
            self.connection.settimeout(30)
            return self.connection.recv(1)  # Until the browser gives up.
        if fault == "drop":
            return self.connection.shutdown(socket.SHUT_RDWR)
        self.send_response_only(answer.status)
        for name, value in answer.getheaders():
            self.send_header(name, "close" if name.lower() == "connection" else value)
        self.end_headers()
        return self.wfile.write(b"" if fault == "cut" else content)

    def log_message(self, *arguments):
        """Quiet."""

"""A proxy on loopback for a host's whole site: copies of the game under paths, and a log-in."""

import http.client
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Gate(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, strips=False):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.strips = strips
        self.ports = {}
        """Of the site under each path."""
        self.pages = {}
        """The host's own, as a status and a body for each path."""
        self.refusal = None
        """The status and headers for whoever has not been to /log-in."""
        self.asked = []
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()


class _Relay(BaseHTTPRequestHandler):
    def do_GET(self):
        gate = self.server
        gate.asked.append(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        paths = [path for path in gate.ports if self.path.startswith(path)]
        with suppress(OSError):
            if self.path == "/log-in":
                self._answer(200, {"Set-Cookie": "member=yes; Path=/"}, "Welcome")
            elif self.path == "/door":
                self._answer(200, {}, '<a href="/log-in">Enter</a>')
            elif gate.refusal and "member=yes" not in self.headers.get("Cookie", ""):
                self._answer(*gate.refusal, "Members only")
            elif self.path in gate.pages or not paths:
                status, text = gate.pages.get(self.path, (404, "Not here"))
                self._answer(status, {}, text)
            else:
                self._relay(max(paths, key=len), body)

    do_POST = do_GET

    def _answer(self, status, headers, text):
        self.send_response_only(status)
        for name, value in (headers | {"Content-Type": "text/html"}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def _relay(self, prefix, body):
        path = self.path[len(prefix) - 1 :] if self.server.strips else self.path
        with closing(http.client.HTTPConnection("127.0.0.1", self.server.ports[prefix])) as site:
            site.request(self.command, path, body, dict(self.headers))
            answer = site.getresponse()
            self.send_response_only(answer.status)
            for name, value in answer.getheaders():
                self.send_header(name, "close" if name.lower() == "connection" else value)
            self.end_headers()
            self.wfile.write(answer.read())

    def log_message(self, *arguments):
        """Quiet."""

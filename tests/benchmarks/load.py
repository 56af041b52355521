"""wrk against a server on loopback, and what that cost the server's workers."""

import http.client
import os
import re
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

# Takes the requests in turn from a file that holds them, as sent, between NUL bytes.
_SCRIPT = """
function init(args)
  requests, at = {}, 0
  for one in io.open(args[1], "rb"):read("*a"):gmatch("[^%z]+") do requests[#requests + 1] = one end
  at = math.random(#requests)
end
function request()
  at = at % #requests + 1
  return requests[at]
end
"""


class Request(NamedTuple):
    path: str
    headers: dict
    body: str = ""

    @property
    def method(self):
        return "POST" if self.body else "GET"

    def as_sent(self):
        headers = self.headers | {"Host": "127.0.0.1", "Content-Length": len(self.body)}
        lines = [f"{self.method} {self.path} HTTP/1.1", *(f"{k}: {v}" for k, v in headers.items())]
        return "\r\n".join([*lines, "", self.body])

    def send(self, server):
        with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)) as line:
            line.request(self.method, self.path, self.body or None, self.headers)
            response = line.getresponse()
            return response, response.read()


class Run(NamedTuple):
    requests: int
    per_second: float
    cpu_ms: float
    """Of the workers, for each request."""
    errors: int


def workers(server):
    pid = server.process.pid
    return Path(f"/proc/{pid}/task/{pid}/children").read_text().split()


def cpu_seconds(server):
    stats = [Path(f"/proc/{pid}/stat").read_text().split() for pid in workers(server)]
    return sum(int(stat[13]) + int(stat[14]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def largest_worker_mb(server):
    pages = max(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in workers(server))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def drive(server, requests, seconds, connections=64):
    with tempfile.TemporaryDirectory() as folder:
        script, file = Path(folder, "script.lua"), Path(folder, "requests")
        script.write_text(_SCRIPT)
        file.write_bytes("\0".join(request.as_sent() for request in requests).encode())
        options = f"-t1 -c{connections} -d{seconds}s --timeout 10s -s".split()
        before = cpu_seconds(server)
        report = subprocess.check_output(
            ["wrk", *options, script, server.url, "--", file], text=True
        )
    cpu = cpu_seconds(server) - before
    time.sleep(0.2)  # For the requests that wrk left queued.
    count = int(re.search(r"(\d+) requests in", report)[1])
    faults = re.findall(r"(?:connect|read|write|timeout|3xx responses:) (\d+)", report)
    return Run(
        count,
        float(re.search(r"Requests/sec:\s+([\d.]+)", report)[1]),
        cpu * 1000 / count,
        sum(map(int, faults)),
    )

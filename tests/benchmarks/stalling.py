"""How long rude clients delay a player, and a stop. One worker, with its real limits."""

import os
import resource
import socket
import time
from contextlib import suppress

from django.templatetags.static import static

from tests.benchmarks.dealer import row, table
from tests.hosting.programs import site
from tests.hosting.rude import HALF, LARGE_FILE, get, stalled
from tests.hosting.visitor import Visitor

SECONDS = 6


def waits_beside(server, clients):
    """For Home, again and again. The clients read a byte each time, if they have any."""
    waits, deadline = [], time.monotonic() + SECONDS
    while time.monotonic() < deadline:
        began = time.monotonic()
        assert Visitor(server.port).get().status == 200
        waits.append(time.monotonic() - began)
        for client in clients:
            client.setblocking(False)
            with suppress(OSError):
                client.recv(1)
        time.sleep(0.5)
    return waits


def stop(server):
    """Seconds until a newcomer is refused, and until the server has gone."""
    began = time.monotonic()
    server.process.terminate()
    with suppress(ConnectionError):
        while True:
            socket.create_connection(("127.0.0.1", server.port)).close()
            time.sleep(0.01)
    refused = time.monotonic() - began
    assert server.process.wait() == 0
    return refused, time.monotonic() - began


def main():
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(4096, most_files), most_files))
    kinds = {
        "Send nothing": b"",
        "Send half a request": HALF,
        "Ask for 200 files": get(static(LARGE_FILE)) * 200,
        "Ask for 200 articles": get("/faq/") * 200,
        "Ask for Home 200 times": get("/") * 200,
    }
    title = f"Seconds, at a load of {os.getloadavg()[0]:.1f}"
    table(title, "Clients", "That", "A player's longest wait", "Refused after", "Stopped after")
    for name, request in kinds.items():
        for count in 8, 100, 1200:
            with site() as server:
                assert Visitor(server.port).get().status == 200
                with stalled(server, [request], count) as clients:
                    seconds = max(waits_beside(server, clients)), *stop(server)
                assert not server.log, server.log
            row(f"{count:,}", name, *(f"{each:.2f}" for each in seconds))

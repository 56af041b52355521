"""Playwright drives only its own build of Firefox, so this speaks Marionette to the real one."""

import json
import os
import signal
import socket
import subprocess
import time

import pytest

from game.engine.deal import Difficulty, deal
from game.engine.drawings import built_in
from tests.browser.table import spaces_of
from tests.conftest import program
from tests.server import free_port

# Firefox calls home at start-up. A proxy on a closed loopback port keeps all that on this machine.
PROFILE = """
user_pref("marionette.port", {port});
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", {closed});
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", {closed});
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.dns.disabled", true);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.captive-portal-service.enabled", false);
"""


class Marionette:
    def __init__(self, connection):
        self.stream = connection.makefile("rwb")
        self._read()

    def __call__(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _kind, _id, error, result = self._read()
        assert not error, error
        return result.get("value")

    def _read(self):
        length = b"".join(iter(lambda: self.stream.read(1).strip(b":"), b""))
        return json.loads(self.stream.read(int(length)))

    def find(self, selector):
        (element,) = self("FindElement", using="css selector", value=selector).values()
        return element

    def click(self, selector):
        self("ElementClick", id=self.find(selector))


def connect(port):
    for _ in range(600):
        try:
            return socket.create_connection(("127.0.0.1", port), timeout=60)
        except ConnectionRefusedError:
            time.sleep(0.1)
    raise AssertionError("Firefox did not start")


@pytest.fixture
def firefox(tmp_path):
    port = free_port()
    (tmp_path / "user.js").write_text(PROFILE.format(port=port, closed=free_port()))
    command = [
        program("firefox-esr", "firefox"),
        "--headless",
        "--marionette",
        "--profile",
        tmp_path,
    ]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, start_new_session=True, **quiet) as process:
        try:
            with connect(port) as connection:
                driver = Marionette(connection)
                driver("NewSession", timeouts={"implicit": 20_000})
                yield driver
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def test_a_whole_game_in_firefox(firefox, server):
    firefox("Navigate", url=f"{server.url}/deal/star/normal/1/")
    firefox.click(".deal-tiles")
    firefox.find('#board [tabindex="0"]')
    for control in ("#shuffle", "#undo", "#pause", "[value=resume]"):
        firefox.click(control)
    firefox.find("#board:not([aria-busy])")
    drawn = "return document.querySelector('#t0 use').getBBox().width"
    assert firefox("ExecuteScript", script=drawn, args=[]) > 20
    layout = built_in("star")
    for pair in deal(layout, Difficulty.NORMAL, 1).solution:
        for space in spaces_of(layout, pair):
            firefox.click(f'[data-tile="{space}"]')
    assert "A new best time!" in firefox("GetElementText", id=firefox.find("#win"))

"""Playwright drives only its own build of Firefox, so this speaks Marionette to the real ones."""

import fcntl
import json
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

import pytest
from platformdirs import user_cache_path

from tests.browser.driven import PATIENCE, TILES, Driven, running, wait_for
from tests.browser.table import LAPTOP, PATIENCE_MS
from tests.conftest import program
from tests.server import environment, free_port

OLDEST = 102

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
user_pref("network.trr.mode", 5);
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

    def navigate(self, url):
        self("Navigate", url=url)

    def execute(self, script, args):
        return self("ExecuteScript", script=script, args=args)

    def click(self, element):
        self("ElementClick", id=element)


@contextmanager
def firefox(path, folder, server):
    port = free_port()
    (folder / "user.js").write_text(PROFILE.format(port=port, closed=free_port()))
    command = [path, "--headless", "--marionette", "--no-remote", "--profile", folder]
    settings = environment(MOZ_HEADLESS_WIDTH=LAPTOP[0], MOZ_HEADLESS_HEIGHT=LAPTOP[1], HOME=folder)

    def connect():
        assert process.poll() is None, f"{path} ended with status {process.returncode}"
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), timeout=2 * PATIENCE)

    with (
        running(command, env=settings) as process,
        wait_for(connect, "Firefox to start") as connection,
    ):
        driver = Marionette(connection)
        driver("NewSession", timeouts={"script": PATIENCE_MS, "pageLoad": PATIENCE_MS})
        yield Driven(driver, server.url)


def oldest_firefox():
    """From conda-forge. It is fetched once, and kept in the user's cache folder."""
    cache = user_cache_path("mahjong-solitaire-tests", ensure_exists=True)
    prefix = cache / f"firefox-{OLDEST}"
    complete = prefix / "complete"
    with (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not complete.exists():
            if not shutil.which("micromamba"):
                pytest.skip(f"NOT TESTED: Firefox {OLDEST} needs micromamba, which is not on PATH")
            shutil.rmtree(prefix, ignore_errors=True)
            create = ["micromamba", "create", "--yes", "--quiet", "--prefix", prefix]
            source = ["--override-channels", "--channel", "conda-forge", f"firefox={OLDEST}"]
            subprocess.run([*create, *source], check=True)
            complete.touch()
    path = prefix / "bin/firefox"
    trial = subprocess.run([path, "--version"], capture_output=True, text=True, timeout=PATIENCE)
    if trial.returncode:
        pytest.skip(f"NOT TESTED: Firefox {OLDEST} needs the libraries in .ci/run: {trial.stderr}")
    return path


def test_a_whole_game_in_firefox(server, tmp_path):
    with firefox(program("firefox-esr", "firefox"), tmp_path, server) as page:
        solution = page.deal("star")
        page.press("#shuffle")
        page.tap("#undo")
        page.tap("#pause")
        page.press("[value=resume]")
        page.expect_saved(2 * len(solution))
        page.wait("one('#board use').getBBox().width > 20")
        page.look()
        page.play(solution)
        page.wait("one('#win')?.innerText.includes('You won!')")


def marked_difficulties(page):
    """Those whose label looks like no other."""
    looks = page.ask(
        """[...document.querySelectorAll("[type=radio]")].map(({ value, labels }) => [
             value,
             [labels[0], ...labels[0].querySelectorAll(":not(input)")]
               .map((node) => getComputedStyle(node))
               .map((style) => [style.color, style.backgroundColor, style.borderColor])
               .join(),
           ])"""
    )
    return [value for value, look in looks if sum(look == other for _, other in looks) == 1]


def test_both_games_in_the_oldest_firefox(server, tmp_path):
    with firefox(oldest_firefox(), tmp_path, server) as page:
        page.go("/")
        assert f"Firefox/{OLDEST}." in page.ask("navigator.userAgent")
        page.tap(".change summary")
        assert marked_difficulties(page) == [page.ask("one('[name=difficulty]:checked').value")]
        page.press("[name=difficulty][value=hard]")
        wait_for(lambda: marked_difficulties(page) == ["hard"], "Hard to be marked")

        solution = page.deal("turtle")
        page.expect_fit(TILES, 144)
        page.wait("one('#board use').getBBox().width > 20")
        page.play(solution[:1])
        page.expect_saved(142)

        page.go("/memory/")
        page.expect_cards_to_fit()
        page.turn_card(0)
        page.ask_and_cancel()

"""Orca and Chromium on a desktop of their own: real keys go in, and speech comes out as text."""

import re
import subprocess
from contextlib import ExitStack, contextmanager

from tests.browser.driven import PATIENCE, running, screen, wait_for
from tests.browser.table import CHROMIUM_FLAGS, LAPTOP, PATIENCE_MS
from tests.conftest import program
from tests.server import environment

# Orca runs this file of its user's. Its own --debug-file is buffered, and so comes too late.
# A new page is not read out, since Orca does not change its mode while it reads.
CUSTOMIZATIONS = """
from orca import debug, settings
settings.sayAllOnLoad = False
debug.debugLevel = debug.LEVEL_INFO
debug.debugFile = open({log!r}, "a", buffering=1, encoding="utf-8")
"""
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{.*|None)?$", re.MULTILINE)


class Listener:
    def __init__(self, log, settings):
        self.log, self.settings = log, settings
        self.read_to = 0
        self.heard = ""
        """Since the last key."""

    def listen(self):
        with self.log.open("rb") as file:
            file.seek(self.read_to)
            whole_lines = b"".join(line for line in file if line.endswith(b"\n"))
        self.read_to += len(whole_lines)
        for words in SPEECH.findall(whole_lines.decode()):
            print("Orca:", words)
            self.heard += f"{' '.join(words.split())}\n"
        return self.heard

    def hear(self, pattern):
        """Waits until it has been said since the last key."""
        return wait_for(lambda: re.search(pattern, self.listen()), f"Orca to say {pattern}")

    def forget(self):
        self.listen()
        self.heard = ""

    def press(self, key, pattern):
        self.forget()
        print("Key: ", key)
        self.xdotool("key", key)
        return self.hear(pattern)

    def xdotool(self, *arguments):
        command = [program("xdotool"), *arguments]
        subprocess.run(command, env=self.settings, check=True, timeout=PATIENCE)


@contextmanager
def orca_and_page(browser, home, base_url):
    path, log = program("orca"), home / "orca.log"
    log.touch()
    (home / "orca-customizations.py").write_text(CUSTOMIZATIONS.format(log=str(log)))
    with ExitStack() as stack:
        settings = environment(
            DISPLAY=stack.enter_context(screen(*LAPTOP)),
            **dict.fromkeys(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME"], home),
            **dict.fromkeys(["WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE", "LANGUAGE"]),
            LC_ALL="C.UTF-8",
            GSETTINGS_BACKEND="memory",
            ACCESSIBILITY_ENABLED=1,
            # No voice: its server would detach itself, and outlive the test.
            SPEECHD_ADDRESS=f"unix_socket:{home}/no-voice",
            SPEECHD_CMD=program("false"),
        )
        # The accessibility bus and its registry are started by this one, and end with it.
        command = [program("dbus-daemon"), "--session", "--print-address"]
        bus = stack.enter_context(running(command, env=settings, stdout=subprocess.PIPE, text=True))
        settings["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        orca = stack.enter_context(running([path, "--user-prefs", home], env=settings))
        listener = Listener(log, settings)
        wait_for(lambda: listener.listen() or orca.poll() is not None, "Orca to start")
        assert orca.poll() is None, "Orca did not start. It runs only once for each user."
        chromium = browser.browser_type.launch(
            executable_path=program("chromium", "chromium-browser", "google-chrome"),
            args=[*CHROMIUM_FLAGS, "--disable-gpu", "--force-renderer-accessibility"],
            headless=False,
            env=settings,
        )
        stack.callback(chromium.close)
        page = chromium.new_page(base_url=base_url, no_viewport=True, reduced_motion="reduce")
        page.set_default_timeout(PATIENCE_MS)
        # There is no window manager to do it.
        listener.xdotool("search", "--sync", "--onlyvisible", "--class", "chromium", "windowfocus")
        listener.hear("Chromium")
        yield listener, page

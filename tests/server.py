"""The real server on loopback, as `mahjong serve` runs it."""

import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
MANAGE = [sys.executable, str(ROOT / "manage.py")]
HOME_HOST = "home.test"
"""The tests' browser finds it on loopback, but does not take it for a secure context."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment(**settings):
    """This process's environment with these settings changed. None removes one."""
    merged = os.environ | {"DJANGO_SETTINGS_MODULE": None} | settings
    return {name: str(value) for name, value in merged.items() if value is not None}


class Server:
    def __init__(self, command=(*MANAGE, "serve"), cwd=ROOT, **settings):
        self.command, self.cwd, self.settings = command, cwd, settings
        self.port = 0
        self.process = None
        self._log = tempfile.TemporaryFile("w+")  # noqa: SIM115

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def start(self):
        """Starting again takes the same port."""
        self.process = subprocess.Popen(
            [*self.command, "--bind", f"127.0.0.1:{self.port}"],
            cwd=self.cwd,
            env=environment(**self.settings),
            stdout=subprocess.PIPE,
            stderr=self._log,
            text=True,
            start_new_session=True,
        )
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())
        assert found, f"The server printed no address:\n{self.log}"
        self.port = int(found[1])
        return self

    def kill(self):
        """The master and its workers, with no warning."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()
        self._log.close()

"""Commands as a host runs them."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress

from tests.conftest import program
from tests.hosting.visitor import PATIENCE
from tests.server import ROOT, Server, environment

DEPLOY = ROOT / "docs" / "deploy"


def mahjong(preamble=""):
    """The checkout's `mahjong`, whichever copy is installed, after some lines of Python."""
    return [sys.executable, "-c", f"{preamble}\nfrom mahjong_site.command import main; main()"]


def site(command=None, **settings):
    return Server([*(command or mahjong()), "--workers", "1"], **settings)


def run(*command, cwd=ROOT, timeout=PATIENCE, **settings):
    return subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=environment(**settings),
        capture_output=True,
        text=True,
        timeout=timeout,
    )


def succeed(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def bound_by_file_modes():
    """What to put before a command. Root ignores modes unless it gives up the right to."""
    if os.geteuid():
        return []
    rights = "-dac_override,-dac_read_search"
    return [program("setpriv"), f"--bounding-set={rights}", f"--inh-caps={rights}"]


def substituted(text, replacements):
    for old, new in replacements.items():
        assert old in text, f"the file no longer holds {old!r}"
        text = text.replace(old, str(new))
    return text


@contextmanager
def listening(port, *command, cwd=ROOT, **settings):
    """For a server that prints no address of ours. Gives a function that reads its output."""
    with tempfile.TemporaryFile("a+") as log:

        def output():
            log.seek(0)
            return log.read()

        process = subprocess.Popen(
            list(map(str, command)),
            cwd=cwd,
            env=environment(**settings),
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            deadline = time.monotonic() + PATIENCE
            while not _is_open(port):
                assert process.poll() is None, output()
                assert time.monotonic() < deadline, output()
                time.sleep(0.05)
            yield output
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def _is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0

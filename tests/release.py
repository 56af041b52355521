"""Earlier releases, from the project's history, to run beside the present code."""

import io
import subprocess
import sys
import tarfile
import tempfile
from contextlib import contextmanager

from tests.server import ROOT, Server

LAST = "a73b5b9"


def unpack(commit, folder):
    """False where the clone lacks that commit."""
    packed = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if not packed.returncode:
        with tarfile.open(fileobj=io.BytesIO(packed.stdout)) as archive:
            archive.extractall(folder, filter="data")
    return not packed.returncode


def release_server(folder, commit=LAST):
    if not unpack(commit, folder):
        return None
    return Server((sys.executable, f"{folder}/manage.py", "serve"), cwd=folder)


@contextmanager
def last_release():
    """Its server, running, for a benchmark to compare with."""
    with tempfile.TemporaryDirectory() as folder:
        if not (server := release_server(folder)):
            sys.exit(f"This clone lacks the release, {LAST}.")
        with server:
            yield server

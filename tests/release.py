"""The last release, from the project's history, to run beside the present code."""

import io
import subprocess
import sys
import tarfile

from tests.server import ROOT, Server

COMMIT = "6489247"


def release_server(folder):
    """None where the clone lacks that commit."""
    packed = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True)
    if packed.returncode:
        return None
    with tarfile.open(fileobj=io.BytesIO(packed.stdout)) as archive:
        archive.extractall(folder, filter="data")
    return Server((sys.executable, f"{folder}/manage.py", "serve"), cwd=folder)

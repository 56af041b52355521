import os
import shutil

import pytest

from mahjong_site import static_files
from tests.server import Server


@pytest.fixture(scope="session")
def collected_static():
    static_files.collect_once()


@pytest.fixture(scope="session")
def server(collected_static):
    with Server() as running:
        yield running


def program(*names):
    """The path of a program that a test needs. Without it the test skips, but never in CI."""
    for name in names:
        if path := shutil.which(name):
            return path
    reason = f"NOT TESTED: {names[0]} is not installed, or not on PATH"
    if os.environ.get("CI"):
        pytest.fail(reason)
    return pytest.skip(reason)

import os
import shutil

import pytest

from mahjong_site import static_files
from tests.server import HOME_HOST, Server


@pytest.fixture(scope="session")
def collected_static():
    static_files.collect_once()


@pytest.fixture(scope="session")
def server(collected_static):
    with Server(MAHJONG_ALLOWED_HOSTS=f"127.0.0.1,localhost,{HOME_HOST}") as running:
        yield running


def pytest_collection_modifyitems(items):
    """Whatever starts a browser or a server is slow. Other tests say so themselves."""
    for item in items:
        if item.path.parent.name in ("browser", "hosting"):
            item.add_marker(pytest.mark.slow)


def program(*names):
    """The path of a program that a test needs. Without it the test skips, but never in CI."""
    for name in names:
        if path := shutil.which(name):
            return path
    reason = f"NOT TESTED: {names[0]} is not installed, or not on PATH"
    if os.environ.get("CI"):
        pytest.fail(reason)
    return pytest.skip(reason)

import os
import shutil

import pytest

from mahjong_site.server import static_files
from tests.server import HOME_HOST, Server

# Each new window would start renderers for an address bar that nobody sees. This flag replaces
# Playwright's own, so the later lines repeat what matters of that.
_LEAN = [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch,AvoidCorsURLLoaderRestartOnRedirect",
]


@pytest.fixture(scope="session")
def collected_static():
    static_files.collect_once()


@pytest.fixture(scope="session")
def server(collected_static):
    with Server(MAHJONG_ALLOWED_HOSTS=f"127.0.0.1,localhost,{HOME_HOST}") as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    """One for all tests: Playwright cannot be started twice in a process."""
    # Here, so that the engine's tests load none of it.
    from playwright.sync_api import sync_playwright

    from tests.browser.table import CHROMIUM_FLAGS

    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS + _LEAN)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whatever is thorough, or starts a browser or a server, is slow. Others say so themselves."""
    for item in items:
        if item.path.parent.name in ("browser", "hosting") or item.get_closest_marker("thorough"):
            item.add_marker(pytest.mark.slow)


def thorough(*values):
    """A parameter that CI has no time for."""
    return pytest.param(*values, marks=pytest.mark.thorough)


def program(*names):
    """The path of a program that a test needs. Without it the test skips, but never in CI."""
    for name in names:
        if path := shutil.which(name):
            return path
    reason = f"NOT TESTED: {names[0]} is not installed, or not on PATH"
    if os.environ.get("CI"):
        pytest.fail(reason)
    return pytest.skip(reason)

import os
import re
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

# Started first, so that the workers end together, on short files.
_LONG_FILES = [
    "test_screens.py",
    "test_orca.py",
    "test_a_week.py",
    "test_installed.py",
    "test_fuzz.py",
]
_SLOW_FOLDERS = ("browser", "hosting")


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
        if item.path.parent.name in _SLOW_FOLDERS or item.get_closest_marker("thorough"):
            item.add_marker(pytest.mark.slow)
    items.sort(key=_turn)


def _turn(item):
    return item.path.name not in _LONG_FILES, item.path.parent.name not in _SLOW_FOLDERS


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """A skip in CI would hide a test that never runs. But `.ci/run` can install neither
    micromamba nor the project's history."""
    report = yield
    is_excused = re.search("micromamba|this clone lacks", str(report.longrepr))
    if report.skipped and os.environ.get("CI") and not is_excused:
        report.outcome, report.longrepr = "failed", f"CI may skip nothing. {report.longrepr[-1]}"
    return report


def thorough(*values):
    """A further sample of a sweep: CI leaves it out, and must run another."""
    return pytest.param(*values, marks=pytest.mark.thorough)


def program(*names):
    """The path of a program that a test needs. Without it the test skips."""
    for name in names:
        if path := shutil.which(name):
            return path
    return pytest.skip(f"NOT TESTED: {names[0]} is not installed, or not on PATH")

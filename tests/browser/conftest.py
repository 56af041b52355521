import pytest

from tests.browser.bad_line import BadLine
from tests.browser.table import LAPTOP, PATIENCE_MS, Table

pytest.register_assert_rewrite("tests.browser.driven")

# Playwright's own stand-in warns, and some tests want a silent console.
_BLOCK_QUIETLY = "if (navigator.serviceWorker) navigator.serviceWorker.register = async () => {}"


@pytest.fixture
def open_page(browser, server):
    """Opens a page in a new browser profile. A script error fails the test."""
    contexts, errors = [], []

    def open_page(size=LAPTOP, **options):
        viewport = {"width": size[0], "height": size[1]}
        # A worker would hide requests from the tests that watch or reroute them.
        usual = {"base_url": server.url, "viewport": viewport, "service_workers": "block"}
        # Without a GPU, motion is most of what a test would cost.
        options = usual | {"reduced_motion": "reduce"} | options
        context = browser.new_context(**options)
        if options["service_workers"] == "block":
            context.add_init_script(_BLOCK_QUIETLY)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: errors.append(error.error.stack))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def table(open_page):
    """The wide turtle on a laptop, just dealt."""
    return Table(open_page()).deal()


@pytest.fixture
def line(server):
    with BadLine(server.port) as proxy:
        yield proxy


@pytest.fixture
def far_table(open_page, line):
    """The same, at the far end of the bad line."""
    return Table(open_page(base_url=line.url)).deal()

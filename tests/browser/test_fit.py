"""Every page and dialog, at every width and text size, in both languages."""

import pytest

from tests.browser.table import Table
from tests.browser.tour import CUT_OFF, screens
from tests.conftest import thorough

# The narrowest width of each arrangement, and some common screens.
SIZES = [(320, 568), (390, 664), (568, 320), (700, 800), (834, 1100), (896, 600), (1248, 700)]
SIZES += [(1920, 1080)]
FONTS = [16, 24, 32]


@pytest.mark.parametrize(
    ("prefix", "sizes", "fonts"),
    [("/vi", SIZES[::3], FONTS[::2]), thorough("", SIZES, FONTS), thorough("/vi", SIZES, FONTS)],
    ids=["sample", "en", "vi"],
)
def test_nothing_is_cut_off_and_no_page_scrolls_sideways(open_page, prefix, sizes, fonts):
    table, faults = Table(open_page(reduced_motion="reduce")), {}
    devtools = table.page.context.new_cdp_session(table.page)
    devtools.send("Page.enable")
    for screen in screens(table, prefix):
        # Pictures take no part in the layout, but most of the time.
        table.page.evaluate(
            "for (const use of document.querySelectorAll('use')) use.removeAttribute('href')"
        )
        for font in fonts:
            devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
            for width, height in sizes:
                size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
                devtools.send("Emulation.setDeviceMetricsOverride", size)
                for fault in table.page.evaluate(CUT_OFF):
                    faults.setdefault((screen, fault), []).append(f"{width}@{font}")
        assert table.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    assert not faults, "\n".join(f"{where}: {' '.join(when)}" for where, when in faults.items())

"""Save as a file, in a home-screen app with a mocked share sheet."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table

EXPORT = "**/records/export/"
IPHONE = "navigator.standalone = true"
ANDROID = """const real = matchMedia;
window.matchMedia = (query) => query.includes("standalone") ? { matches: true } : real(query)"""
# `refusals` holds the errors for the next calls. Safari wants the call within the tap's event.
SHEET = """Object.assign(window, { calls: [], refusals: [], accepts: true });
navigator.canShare = () => accepts;
navigator.share = async ({ files: [file] }) => {
    const isWithinTap = window.event?.type === "click";
    calls.push({ name: file.name, type: file.type, text: await file.text(), isWithinTap });
    if (refusals.length) throw new DOMException("", refusals.shift());
}"""


class Records:
    def __init__(self, page, device):
        self.page, self.downloads = page, []
        self.link = page.get_by_role("link", name="Save as a file")
        self.notice = page.locator(".saving")
        table = Table(page).deal("umbrella")
        table.play(table.solution)
        table.expect_saved(0)
        page.add_init_script(f"{SHEET}; {device}")
        page.on("download", lambda download: self.downloads.append(download))
        page.goto("/records/")

    def save(self):
        Table(self.page).look()
        self.link.click()

    def shared(self, count):
        self.page.evaluate(
            """async count => {
                while (calls.length < count) await new Promise(requestAnimationFrame);
            }""",
            count,
        )
        return self.page.evaluate("calls")


@pytest.mark.parametrize("device", [IPHONE, ANDROID], ids=["iPhone", "Android"])
def test_the_sheet_gets_the_file_and_cancelling_it_does_nothing(open_page, device):
    records = Records(open_page(), device)
    records.page.evaluate("refusals.push('AbortError')")
    records.save()
    records.shared(1)
    expect(records.notice).to_be_hidden()
    records.save()
    _, file = records.shared(2)
    assert file["name"].startswith("mahjong-records-")
    assert file["type"] == "application/json"
    assert json.loads(file["text"]) == records.page.request.get("/records/export/").json()
    assert not records.downloads


@pytest.mark.parametrize(
    ("device", "calls"),
    [
        ("", 0),
        (f"{ANDROID}; accepts = false", 0),
        (f"{ANDROID}; refusals = ['NotAllowedError']", 1),
    ],
    ids=["a browser's tab", "canShare refuses", "share refuses"],
)
def test_otherwise_it_is_a_plain_download(open_page, device, calls):
    records = Records(open_page(), device)
    with records.page.expect_download() as saved:
        records.save()
    assert saved.value.suggested_filename.startswith("mahjong-records-")
    assert len(records.shared(0)) == calls


def test_a_file_that_came_too_late_is_shared_within_the_next_tap(open_page):
    records = Records(open_page(), f"{IPHONE}; refusals = ['NotAllowedError']")
    records.link.evaluate("link => link.dataset.ready = 'Ready'")
    records.save()
    expect(records.notice).to_have_text("Ready")
    records.save()
    assert [call["isWithinTap"] for call in records.shared(2)] == [False, True]
    expect(records.notice).to_be_hidden()
    assert not records.downloads


@pytest.mark.parametrize(
    "fault",
    [lambda route: route.abort(), lambda route: route.fulfill(body="Log in to our Wi-Fi")],
    ids=["dropped", "another page"],
)
def test_a_bad_line_is_told_of_and_the_next_tap_works(open_page, fault):
    records = Records(open_page(), IPHONE)
    records.page.route(EXPORT, fault, times=1)
    records.save()
    expect(records.notice).to_contain_text("No connection")
    records.save()
    (file,) = records.shared(1)
    assert json.loads(file["text"])
    assert not records.downloads

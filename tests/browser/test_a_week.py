"""A week with the installed site: two devices far from UTC, every tap doubled, three games left
half done each night, one upgrade and one change of key. A plain model keeps the score."""

import sys
import time
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import BROWSER_CLOCK, Finger, set_clocks, site_with_a_clock
from tests.browser.table import PHONE, TOUCH, Table
from tests.conftest import program
from tests.hosting.programs import succeed
from tests.release import LAST, unpack
from tests.server import ROOT

# Evening in America and the next afternoon in New Zealand; then morning there, and still the day
# before in UTC.
TIMES = {"America/Los_Angeles": timedelta(hours=2), "Pacific/Auckland": timedelta(hours=19)}
# A real touch waits for a frame, and a week has thousands. So most taps are made in the page.
CLICKS = """([points, times, gaps]) => points.forEach(([clientX, clientY], n) => {
    for (const gap of gaps) {
        const options = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
        const event = new MouseEvent("click", options);
        const value = times[n] + gap - performance.timeOrigin;
        Object.defineProperty(event, "timeStamp", { value });
        dispatchEvent(new PointerEvent("pointerdown", { clientX, clientY }));
        document.elementFromPoint(clientX, clientY).dispatchEvent(event);
    }
})"""


class Device:
    def __init__(self, page, zone):
        page.context.add_init_script(BROWSER_CLOCK)
        self.page, self.table, self.finger = page, Table(page), Finger(page)
        self.finger.at = time.time() + 3600
        self.zone, self.today, self.doubles = zone, None, False
        self.played, self.won, self.levels, self.days, self.streak = set(), set(), set(), set(), 0
        self.waiting = []

    def wake(self, folder, day):
        now = set_clocks(self.page, folder, timedelta(day) + TIMES[self.zone])
        self.today = now.astimezone(ZoneInfo(self.zone)).date()

    def tap(self, point):
        for after in (1.5, 0.2)[: 1 + self.doubles]:
            self.finger.tap(point, after)

    def press(self, path, name):
        self.page.goto(path)
        if path == "/daily/":
            expect(self.page.locator(".lead time")).to_have_attribute("datetime", str(self.today))
        button = self.page.get_by_role("button", name=name).first
        button.scroll_into_view_if_needed()
        point = self.finger.centre(button)
        with self.page.expect_navigation():
            self.page.evaluate(CLICKS, [[point], [1000 * (self.finger.at + 2)], [0]])
        self.finger.at += 2
        if self.doubles:  # Its second half falls on the game.
            self.finger.tap(point, 0.2)

    def play(self, pairs):
        centres = self.table.centres()
        *most, last = [centres[space] for pair in pairs for space in pair]
        times = [1000 * (self.finger.at + 1.5 * n) for n in range(1, len(most) + 1)]
        self.page.evaluate(CLICKS, [most, times, [0, 200][: 1 + self.doubles]])
        self.finger.at = times[-1] / 1000
        self.tap(last)

    def begin(self, path, button, level=None, day=None):
        self.press(path, button)
        size = len(self.table.tiles())
        self.play(self.table.solution[:5])
        self.table.expect_saved(size - 10)
        self.played.add(game := object())
        again = f"/daily/{day}/" if day else path
        self.waiting.append((game, again, self.table.tiles(), level, day))

    def finish_all(self):
        while self.waiting:
            game, path, tiles, level, day = self.waiting.pop()
            self.press(path, "Continue")
            assert self.table.tiles() == tiles
            self.play(self.table.solution[5:])
            expect(self.page.locator("#win")).to_have_attribute("data-stars", "3")
            self.note_win(game, level, day)

    def note_win(self, game, level=None, day=None):
        self.won.add(game)
        self.levels |= {level} - {None}
        self.days |= {day} - {None}
        self.streak += 1

    def begin_three(self, number):
        level = min(set(range(1, 99)) - self.levels)
        self.begin(f"/journey/{level}/", "Deal tiles", level=level)
        self.begin("/daily/", "Deal tiles", day=self.today)
        self.begin(f"/deal/kite/easy/{number}/", "Deal tiles")

    def add_records_of(self, other):
        other.page.goto("/records/import/")
        file = other.table.fetch("/records/export/").encode()
        self.page.goto("/records/import/")
        payload = {"name": "records.json", "mimeType": "application/json", "buffer": file}
        self.page.get_by_label("Records file").set_input_files(payload)
        for _step in "preview", "confirm":
            with self.page.expect_navigation():
                self.table.button("Add these records").press("Enter")
        self.streak = self.streak if self.played else other.streak
        for name in "played", "won", "levels", "days":
            getattr(self, name).update(getattr(other, name))

    def check(self):
        last = self.today if self.today in self.days else self.today - timedelta(1)
        in_a_row = next(n for n in range(99) if last - timedelta(n) not in self.days)
        self.page.goto("/records/")
        figures = {"played": len(self.played), "won": len(self.won), "streak": self.streak}
        for name, figure in (figures | {"daily-streak": in_a_row}).items():
            expect(self.page.locator(f"#{name}")).to_have_text(str(figure))
        expect(self.page.locator("main")).to_contain_text(f"{len(self.levels)} of 1,000 levels")


def test_a_week(open_page, tmp_path):
    program("git")
    if not unpack(LAST, tmp_path / "release"):
        pytest.skip(f"NOT TESTED: this clone lacks the release, {LAST}")
    for name, source in ("old", tmp_path / "release"), ("new", ROOT):
        succeed(
            sys.executable,
            "-m",
            "pip",
            "install",
            "--no-deps",
            "-t",
            tmp_path / name,
            source,
            timeout=600,
        )

    def serve(installed, key, port=0):
        server = site_with_a_clock(
            tmp_path, PYTHONPATH=tmp_path / installed, MAHJONG_SECRET_KEY=key
        )
        server.port = port
        return server

    with serve("old", "first key") as server:
        phone, tablet = devices = [
            Device(open_page(size, **TOUCH, base_url=server.url, timezone_id=zone), zone)
            for size, zone in zip([PHONE, (820, 1180)], TIMES, strict=True)
        ]
        phone.wake(tmp_path, 0)
        phone.press("/deal/sprout/easy/1/", "Deal tiles")
        phone.play(phone.table.solution)
        phone.table.expect_saved(0)
        phone.played.add(game := object())
        phone.note_win(game)
        tablet.add_records_of(phone)  # The release gives both one origin.
        phone.begin("/daily/", "Deal tiles", day=phone.today)
        phone.begin("/deal/kite/easy/99/", "Deal tiles")  # That sets the daily aside.
        phone.doubles = tablet.doubles = True

    for key, days in ("first key", range(1, 5)), ("second key", range(5, 8)):
        with serve("new", key, server.port):
            for day in days:
                for device in devices:
                    device.wake(tmp_path, day)
                    device.check()
                    if day == 5:
                        device.waiting.clear()
                    device.finish_all()
                    if day % 2 == 0:
                        device.add_records_of(tablet if device is phone else phone)
                    if day < 7:
                        device.begin_three(day)
            for device in devices:
                device.wake(tmp_path, days[-1])
                device.check()
    assert len(phone.won | tablet.won) == 3 + 2 * 5 * 3

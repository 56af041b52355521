"""What a player on a slow phone waits for."""

import shutil
import threading
import time
from contextlib import ExitStack
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.benchmarks import dealer
from tests.browser.bad_line import BadLine
from tests.browser.first_visit import first_visit
from tests.browser.table import CHROMIUM_FLAGS, LAPTOP, PHONE, TOUCH, Table
from tests.release import last_release
from tests.server import Server

ROUNDS, PAIRS = 5, 15
DELAY, BYTES_A_SECOND = 0.15, 200_000
LEAST_REPORTED_MS = 16

TIME_TAPS = f"""
window.waits = [];
new PerformanceObserver((list) => {{
  for (const entry of list.getEntries()) if (entry.interactionId) waits.push(entry.duration);
}}).observe({{ type: "event", durationThreshold: {LEAST_REPORTED_MS} }});
"""
# A message posted from an animation frame arrives once that frame has been painted.
TIME_DEAL = """
const now = (at = performance.now()) => performance.timeOrigin + at;
addEventListener("click", ({ timeStamp }) => (sessionStorage.pressed = now(timeStamp)), true);
(function look() {
  const face = document.querySelector('#board [tabindex="0"] use');
  if (!face?.getBBox().width) return requestAnimationFrame(look);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => (window.playableAfter = now() - sessionStorage.pressed);
  port2.postMessage(0);
})();
"""


class NarrowLine(BadLine):
    """The browser's own throttling would not reach a service worker's requests."""

    def __init__(self, server_port):
        super().__init__(server_port)
        self.delay = DELAY
        self.url = f"http://127.0.0.1:{self.server_port}"
        wire = threading.Lock()

        class Relay(self.RequestHandlerClass):
            def setup(self):
                super().setup()
                write = self.wfile.write

                def write_slowly(content):
                    with wire:
                        time.sleep(len(content) / BYTES_A_SECOND)
                    return write(content)

                self.wfile.write = write_slowly

        self.RequestHandlerClass = Relay


def tap_times(page):
    page.add_init_script(TIME_TAPS)
    table = Table(page).deal("turtle-upright")
    page.wait_for_timeout(1500)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    centres, waits = table.centres(), []
    for space in (space for pair in table.solution[:PAIRS] for space in pair):
        page.evaluate("waits.length = 0")
        page.touchscreen.tap(*centres[space])
        page.wait_for_timeout(700)
        waits.append(max(page.evaluate("waits"), default=LEAST_REPORTED_MS))
    table.expect_left(144 - 2 * PAIRS)
    return waits


def deal_times(page):
    page.add_init_script(TIME_DEAL)
    page.goto("/")
    page.wait_for_timeout(2000)
    Table(page).button("Deal tiles").tap()
    page.wait_for_selector("#board")
    return [page.wait_for_function("() => window.playableAfter").json_value()]


def report(name, measure, open_phone, urls):
    """The machine's speed drifts within seconds, so two servers take turns."""
    series = [[] for _ in urls]
    for _ in range(ROUNDS):
        for times, url in zip(series, urls, strict=True):
            page = open_phone(url)
            times += measure(page)
            page.context.close()
    cells = [
        f"{median(times):.0f} | {quantiles(times, n=20, method='inclusive')[-1]:.0f}"
        for times in series
    ]
    ours, *others = series
    dealer.row(name, *cells, *(f"{median(ours) / median(theirs):.2f}" for theirs in others))


def main(compare):
    with ExitStack() as stack:
        servers = [stack.enter_context(Server())]
        if compare:
            servers.append(stack.enter_context(last_release()))
        urls = [stack.enter_context(NarrowLine(server.port)).url for server in servers]
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)

        def open_page(url, size, **options):
            viewport = {"width": size[0], "height": size[1]}
            return browser.new_context(base_url=url, viewport=viewport, **options).new_page()

        def open_phone(url):
            return open_page(url, PHONE, device_scale_factor=2, **TOUCH)

        more = ["The release's median", "Its p95", "Ratio of medians"] if compare else []
        dealer.table("On a slow phone", "Milliseconds", "Median", "p95", *more)
        report("A tap reaches the screen", tap_times, open_phone, urls)
        report("Deal tiles gives a playable board", deal_times, open_phone, urls)
        weight = sum(size for _url, size in first_visit(open_page(servers[0].url, LAPTOP)))
        print(f"\nFirst visit, to a playable board: {weight:,} bytes")

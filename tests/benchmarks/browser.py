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

ROUNDS, VISITS, PAIRS = 5, 15, 15
DELAY, BYTES_A_SECOND = 0.15, 200_000
LEAST_REPORTED_MS = 16

TIME_TAPS = f"""
window.waits = [];
new PerformanceObserver((list) => {{
  for (const entry of list.getEntries()) if (entry.interactionId) waits.push(entry.duration);
}}).observe({{ type: "event", durationThreshold: {LEAST_REPORTED_MS} }});
"""
# A message posted from an animation frame arrives once that frame has been painted.
WATCH_FRAMES = """
const now = (at = performance.now()) => performance.timeOrigin + at;
function whenPainted(find, then) {
  const found = find();
  if (!found) return requestAnimationFrame(() => whenPainted(find, then));
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => then(found);
  port2.postMessage(0);
}
// It is the game's script that makes one tile the tab stop.
whenPainted(
  () => document.querySelector('#board [tabindex="0"] use')?.getBBox().width,
  () => (window.playableAfter = now() - sessionStorage.began),
);
"""
TIME_DEAL = f"""{WATCH_FRAMES}
addEventListener("click", ({{ timeStamp }}) => (sessionStorage.began = now(timeStamp)), true);
"""
TIME_FIRST_VISIT = f"""{WATCH_FRAMES}
sessionStorage.began ??= now(0);
const dealTiles = (button) => button.textContent.trim() === "Deal tiles" && button.offsetParent;
if (!location.search)
  whenPainted(() => [...document.querySelectorAll("button")].find(dealTiles), (it) => it.click());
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


def slow_down(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})


def taps(page):
    """Deals, and gives a step for each tap."""
    table = Table(page).deal("turtle-upright")
    page.wait_for_timeout(1500)
    centres = table.centres()

    def steps():
        for space in (space for pair in table.solution[:PAIRS] for space in pair):
            page.touchscreen.tap(*centres[space])
            page.wait_for_timeout(700)
            yield
        table.expect_left(144 - 2 * PAIRS)

    return steps()


def tap_times(page):
    page.add_init_script(TIME_TAPS)
    steps = taps(page)
    slow_down(page)
    page.evaluate("waits.length = 0")
    return [max(page.evaluate("waits.splice(0)"), default=LEAST_REPORTED_MS) for _ in steps]


def tap_cpu(page):
    """The mean over all of the browser's processes, so that drawing and the answer count too.

    The CPU is not slowed, since Chromium does that by keeping it busy.
    """
    devtools = page.context.browser.new_browser_cdp_session()

    def spent():
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return {process["id"]: process["cpuTime"] for process in processes}

    steps = taps(page)
    before = spent()
    count = len(list(steps))
    seconds = sum(after - before.get(process, 0) for process, after in spent().items())
    return [1000 * seconds / count]


def deal_times(page):
    page.add_init_script(TIME_DEAL)
    page.goto("/")
    page.wait_for_timeout(2000)
    Table(page).button("Deal tiles").tap()
    return until_playable(page)


def first_visit_times(page):
    page.add_init_script(TIME_FIRST_VISIT)
    page.goto("/", wait_until="commit")
    return until_playable(page)


def slowed_first_visit_times(page):
    slow_down(page)
    return first_visit_times(page)


def until_playable(page):
    """It looks seldom, since looking takes the page's time."""
    page.wait_for_url("**/?dealt*", wait_until="commit")
    return [page.wait_for_function("() => window.playableAfter", polling=500).json_value()]


def report(name, measure, open_page, urls, rounds=ROUNDS):
    """The machine's speed drifts within seconds, so two servers take turns."""
    series = [[] for _ in urls]
    for _ in range(rounds):
        for times, url in zip(series, urls, strict=True):
            page = open_page(url)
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

        def open_page(url, size=LAPTOP, **options):
            viewport = {"width": size[0], "height": size[1]}
            return browser.new_context(base_url=url, viewport=viewport, **options).new_page()

        def open_phone(url):
            return open_page(url, PHONE, device_scale_factor=2, **TOUCH)

        more = ["The release's median", "Its p95", "Ratio of medians"] if compare else []
        dealer.table("On a slow line", "Milliseconds", "Median", "p95", *more)
        report("A tap reaches the screen", tap_times, open_phone, urls)
        report("A tap's CPU", tap_cpu, open_phone, urls)
        report("Deal tiles gives a playable board", deal_times, open_phone, urls)
        report("First visit, phone", slowed_first_visit_times, open_phone, urls, VISITS)
        report("First visit, laptop", first_visit_times, open_page, urls, VISITS)
        *sizes, htmx = (size for _url, size in first_visit(open_page(servers[0].url)))
        print(f"\nFirst visit, to a playable board: {sum(sizes):,} bytes. Then htmx: {htmx:,}")

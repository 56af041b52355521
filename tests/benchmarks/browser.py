"""What a player waits for: painting, confirmation on a slow line, and the first visit's bytes."""

import shutil
import time
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.browser.bad_line import BadLine
from tests.browser.first_visit import first_visit
from tests.browser.table import CHROMIUM_FLAGS, LAPTOP, PHONE, Table
from tests.server import HOME_HOST, Server

# A message posted from an animation frame arrives once that frame has been painted.
TIME_CLICKS = """
window.waits = [];
addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => waits.push(performance.now() - timeStamp);
  port2.postMessage(0);
}), true);
"""


def paint_times(table):
    page, waits = table.page, {}

    def click(name, point):
        page.mouse.click(*point)
        page.wait_for_timeout(150)
        waits.setdefault(name, []).append(page.evaluate("waits.pop()"))

    def centre(name):
        box = table.button(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    centres, undo, pause = table.centres(), centre("Undo"), centre("Pause")
    for first, second in table.solution[:40]:
        click("Select", centres[first])
        click("Remove a pair", centres[second])
    for _ in range(40):
        click("Undo", undo)
    for _ in range(40):
        click("Pause", pause)
        click("Resume", centre("Resume"))
    return waits


def fast_game(table):
    """Ten taps a second. Returns the seconds from the last tap to the server's win screen."""
    centres, solution, began = table.centres(), table.solution, time.perf_counter()
    for count, space in enumerate(space for pair in solution for space in pair):
        time.sleep(max(began + count / 10 - time.perf_counter(), 0))
        table.page.mouse.click(*centres[space])
    last_tap = time.perf_counter()
    table.page.wait_for_function("() => document.querySelector('#win')", polling=10)
    return last_tap - began, time.perf_counter() - last_tap


def main():
    with (
        Server(MAHJONG_ALLOWED_HOSTS=HOME_HOST) as server,
        BadLine(server.port) as line,
        sync_playwright() as playwright,
    ):
        path = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)

        def open_page(size, **options):
            viewport = {"width": size[0], "height": size[1]}
            return browser.new_page(base_url=line.url, viewport=viewport, **options)

        weight = sum(size for _url, size in first_visit(open_page(LAPTOP)))
        line.delay = 0.3
        columns = []
        for size, layout in [(LAPTOP, "turtle"), (PHONE, "turtle-upright")]:
            page = open_page(size)
            page.add_init_script(TIME_CLICKS)
            columns.append(paint_times(Table(page).deal(layout)))
            page.close()
        print("| Tap to paint, ms | Laptop median | Laptop p95 | Phone median | Phone p95 |")
        print("|---|---|---|---|---|")
        for name in columns[0]:
            cells = (f"{median(w[name]):.0f} | {quantiles(w[name], n=20)[-1]:.0f}" for w in columns)
            print(f"| {name} | {' | '.join(cells)} |")
        tapping, confirmed = fast_game(Table(open_page(LAPTOP)).deal())
        print(f"\n- 144 taps in {tapping:.1f} s were confirmed {confirmed:.2f} s after the last")
        print(f"- First visit, to a playable board: {weight:,} bytes")

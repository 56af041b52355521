// Forgives a tap that lands twice, on every page and for every control, before any handler sees it.
(() => {
  /** A second tap this soon and this near was meant for whatever the first one hit. */
  const SLIP_MS = 500;
  const SLIP_PX = 32;
  /** On one of these, a repeat this soon would take back the first tap. */
  const TREMOR_MS = 300;
  const ONCE = ".tile, [role=switch], summary";
  /** While the table keeps its size, their controls stay put, so quick taps among them are play. */
  const STEADY = ".table, .controls";
  const KEPT = "mahjong-last-tap";

  /** @type {{at: number, x: number, y: number, control?: Element, room?: string}} */
  let last = { at: 0, x: 0, y: 0 };
  try {
    // The first tap may have brought this very page.
    last = JSON.parse(sessionStorage.getItem(KEPT) ?? "null") ?? last;
    addEventListener("pagehide", () =>
      sessionStorage.setItem(KEPT, JSON.stringify(last, ["at", "x", "y"])),
    );
  } catch {
    // Storage is blocked.
  }

  addEventListener(
    "click",
    (event) => {
      if (!event.detail) return; // A key, or a screen reader.
      const target = /** @type {Element} */ (event.target);
      const control =
        /** @type {HTMLInputElement} */ (target).labels?.[0] ??
        target.closest("label") ??
        target.closest("a, button, summary, dialog") ??
        target;
      const table = target.closest(STEADY) && document.getElementById("table");
      const room = table ? `${table.offsetWidth} ${table.offsetHeight}` : "";
      const tap = {
        at: performance.timeOrigin + event.timeStamp,
        x: event.clientX,
        y: event.clientY,
      };
      const gap = Math.abs(tap.at - last.at);
      const isNear = Math.hypot(tap.x - last.x, tap.y - last.y) < SLIP_PX;
      const isSlip =
        control === last.control
          ? gap < TREMOR_MS && control.matches(ONCE)
          : gap < SLIP_MS && isNear && !(room && room === last.room);
      if (isSlip) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else {
        last = { ...tap, control, room };
      }
    },
    true,
  );
})();

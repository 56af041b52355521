// Counts a double tap once, on every page and for every control, before any handler sees it.
(() => {
  const SLIP_MS = 500;
  /** A new deal's tiles take about half a second to come and settle, and only then can be chosen. */
  const FRESH_MS = 1000;
  /** How far a finger strays between two taps. */
  const SLIP_PX = 32;
  /** Less within a surface such as the editor's, where a tap beside the last is for another tile. */
  const SURFACE_PX = 20;
  /** Closer together than the smallest control is wide, so that none is missed. */
  const PROBES = [-32, -16, 0, 16, 32];
  const CONTROLS = "a, button, summary, input";
  const KEPT = `${document.documentElement.dataset.path ?? ""}mahjong-last-tap`;

  /**
   * The last tap that counted, with the boxes of what lay around it before it took effect.
   * @type {{at: number, x: number, y: number, control?: Element, around?: Map<unknown, DOMRect>}}
   */
  let last = { at: 0, x: 0, y: 0 };
  /** The run of taps on that control, slips included. */
  let run = { at: 0, taps: 0 };
  /** The field to which a label is about to hand its click. @type {Element | null | undefined} */
  let handedTo;
  try {
    // The first tap may have brought this very page.
    last = JSON.parse(sessionStorage.getItem(KEPT) ?? "null") ?? last;
    addEventListener("pagehide", () =>
      sessionStorage.setItem(KEPT, JSON.stringify(last, ["at", "x", "y"])),
    );
  } catch {
    // Storage is blocked.
  }

  /** A label and its field are one control. @type {(node: Element) => Element} */
  const controlOf = (node) => node.closest("label")?.control ?? node.closest(CONTROLS) ?? node;

  /** @type {(x: number, y: number) => Element} */
  const controlAt = (x, y) => controlOf(document.elementFromPoint(x, y) ?? document.body);

  /** @type {(box: DOMRect, x: number, y: number) => boolean} */
  const isWithin = (box, x, y) => x > box.left && x < box.right && y > box.top && y < box.bottom;

  /** @param {MouseEvent} event */
  const tapOf = ({ target, timeStamp, clientX, clientY }) => ({
    at: performance.timeOrigin + timeStamp,
    x: clientX,
    y: clientY,
    control: controlOf(/** @type {Element} */ (target)),
  });

  /** Whether it hits what has just come under the finger, rather than a neighbour that stayed put.
   * @param {ReturnType<typeof tapOf>} tap */
  function hitsNewcomer({ at, x, y, control }) {
    if (
      control === last.control ||
      Math.abs(at - last.at) >= (control.closest("[data-fresh]") ? FRESH_MS : SLIP_MS) ||
      Math.hypot(x - last.x, y - last.y) >= SLIP_PX
    )
      return false;
    const [was, first] = [last.around?.get(control), last.around?.get(last.control)];
    const now = control.getBoundingClientRect();
    if (!was || !first || Math.hypot(now.x - was.x, now.y - was.y) > 2) return true;
    // It may have shown only in part, from under a tile that has now gone.
    return isWithin(first, x, y) && controlAt(last.x, last.y) !== last.control;
  }

  // Or a slip would move the focus, open a list or bring up the keyboard.
  addEventListener("mousedown", (event) => hitsNewcomer(tapOf(event)) && event.preventDefault());

  addEventListener(
    "click",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      const isHandedOn = target === handedTo;
      handedTo = null;
      // A key's click has no detail. TalkBack's has, but unlike a finger's it leaves the button down.
      if (isHandedOn || !event.detail || event.buttons) return;
      const tap = tapOf(event);
      const { at, x, y, control } = tap;
      const isRepeat =
        control === last.control &&
        Math.abs(at - run.at) < SLIP_MS &&
        (control.matches(CONTROLS) || Math.hypot(x - last.x, y - last.y) < SURFACE_PX);
      // Whoever keeps tapping one control means it. That is no reason to press its successor.
      const isSlip = isRepeat ? run.taps === 1 : hitsNewcomer(tap);
      if (isRepeat || !isSlip) run = { at, taps: isRepeat ? run.taps + 1 : 1 };
      // That is how Firefox marks a screen reader's click.
      if (isSlip && Object(event).mozInputSource !== 0) {
        event.preventDefault();
        return event.stopImmediatePropagation();
      }
      // Each look costs a slow phone a millisecond, so none is spent on the control itself.
      const own = control.matches(CONTROLS) && control.getBoundingClientRect();
      const near = PROBES.flatMap((right) =>
        PROBES.map((down) =>
          own && isWithin(own, x + right, y + down) ? control : controlAt(x + right, y + down),
        ),
      );
      const around = new Map([control, ...near].map((one) => [one, one.getBoundingClientRect()]));
      last = { ...tap, around };
      if (!control.contains(target)) handedTo = control;
    },
    true,
  );
})();

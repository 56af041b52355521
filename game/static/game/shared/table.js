// What both games' tables need: their size, and taps beside a resting thumb.
import { byId } from "./dom.js";

export const DRAG_PX = 20;
const LONGEST_TAP_MS = 600;
const table = byId("table");

/** Tells the style sheet how much room there is, since older browsers have no container units.
 * @param {() => void} [then] */
export function watchRoom(then) {
  new ResizeObserver(([{ contentRect }]) => {
    if (!CSS.supports("container-type: size")) {
      table.style.setProperty("--room-w", `${contentRect.width}px`);
      table.style.setProperty("--room-h", `${contentRect.height}px`);
    }
    then?.();
  }).observe(table);
}

// With a second finger on the glass a browser makes no click, so make it here, unless any finger
// has moved as in a pinch or a drag.
/** @type {{at: number, id: number, fingers: Touch[]} | null} */
let tap = null;

addEventListener(
  "touchstart",
  ({ touches, changedTouches, timeStamp }) => {
    tap =
      touches.length > 1
        ? { at: timeStamp, id: changedTouches[0].identifier, fingers: [...touches] }
        : null;
  },
  { passive: true },
);

addEventListener("touchend", (event) => {
  const lifted = [...event.changedTouches].find(({ identifier }) => identifier === tap?.id);
  if (!tap || !lifted) return;
  const { at, fingers } = tap;
  tap = null;
  /** @param {Touch} now */
  const hasMoved = (now) =>
    fingers.some(
      ({ identifier, screenX, screenY }) =>
        identifier === now.identifier &&
        Math.hypot(screenX - now.screenX, screenY - now.screenY) > DRAG_PX,
    );
  const button = /** @type {Element} */ (lifted.target).closest("button");
  if (
    !button ||
    !event.touches.length ||
    event.timeStamp - at > LONGEST_TAP_MS ||
    [lifted, ...event.touches].some(hasMoved)
  )
    return;
  if (event.cancelable) event.preventDefault();
  const { clientX, clientY } = lifted;
  button.dispatchEvent(
    new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
  );
});

// What both games' tables need: their size, and the taps that a browser would lose.
import { hasHtmx } from "../queue/transport.js";
import { byId } from "./dom.js";

/** A tap may slide 30 px, give or take rounding. Any further is a drag. */
export const SLIDE_PX = 31;
/** A finger that stays longer is resting. */
const LONGEST_TAP_MS = 3000;
/** Every browser makes its own click of a tap within these. */
const SURE = { px: 6, ms: 400 };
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

// A pair takes two taps, which is time enough.
table.addEventListener("pointerdown", () => hasHtmx(), { once: true });

/** The last finger to come down, and where all then were.
 * @type {{at: number, id: number, fingers: Touch[], slid: number} | null} */
let tap = null;

/** It has turned out to be a drag, a pinch or a scroll. */
export function forgetTap() {
  tap = null;
}

/** @param {TouchEvent} event */
function follow({ changedTouches }) {
  for (const now of changedTouches) {
    const was = tap?.fingers.find(({ identifier }) => identifier === now.identifier);
    if (tap && was)
      tap.slid = Math.max(
        tap.slid,
        Math.hypot(was.clientX - now.clientX, was.clientY - now.clientY),
      );
  }
}

addEventListener("touchstart", ({ touches, changedTouches, timeStamp }) => {
  tap = { at: timeStamp, id: changedTouches[0].identifier, fingers: [...touches], slid: 0 };
});
addEventListener("touchmove", follow);
addEventListener("scroll", forgetTap, true);
// A long press would end in a menu, and never in a tap.
table.addEventListener("contextmenu", (event) => tap && event.preventDefault());

addEventListener("touchend", (event) => {
  follow(event);
  const lifted = [...event.changedTouches].find(({ identifier }) => identifier === tap?.id);
  if (!tap || !lifted) return;
  const [{ fingers, slid }, held] = [tap, event.timeStamp - tap.at];
  forgetTap();
  const isAlone = fingers.length === 1;
  const button = /** @type {Element} */ (lifted.target).closest("button");
  const isTap = slid <= SLIDE_PX && held < LONGEST_TAP_MS && (isAlone || event.touches.length);
  if (!button || !isTap || (isAlone && slid < SURE.px && held < SURE.ms)) return;
  if (event.cancelable) event.preventDefault();
  const { clientX, clientY } =
    fingers.find((one) => one.identifier === lifted.identifier) ?? lifted;
  const how = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  const click = new MouseEvent("click", how);
  // A busy phone must not make a slow pair of a double tap.
  button.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: event.timeStamp }));
});

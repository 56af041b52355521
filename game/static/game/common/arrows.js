// Where an arrow key leads: among things that have an x and a y, or from control to control.
import { topDialog } from "./dialogs.js";
import { all, byId } from "./dom.js";

/** @typedef {{x: number, y: number, z?: number}} Spot */

/** @type {(a: Spot, b: Spot) => number} */
const readingOrder = (a, b) => a.y - b.y || a.x - b.x || (a.z ?? 0) - (b.z ?? 0);

/** @type {<T extends Spot>(from: Spot, spots: T[], sideways?: number) => T | undefined} */
export function nearest(from, spots, sideways = 1) {
  const distance = (/** @type {Spot} */ spot) =>
    Math.hypot((spot.x - from.x) * sideways, spot.y - from.y);
  return [...spots].sort((a, b) => distance(a) - distance(b))[0];
}

/** Left and right follow reading order and wrap round, so they reach every spot.
 * @type {<T extends Spot>(key: string, from: Spot, spots: T[]) => T | undefined} */
export function follow(key, from, spots) {
  const sorted = [...spots].sort(readingOrder);
  const [above, below] = [
    sorted.filter(({ y }) => y < from.y),
    sorted.filter(({ y }) => y > from.y),
  ];
  return {
    ArrowRight: sorted.find((spot) => readingOrder(spot, from) > 0) ?? sorted[0],
    ArrowLeft: sorted.filter((spot) => readingOrder(spot, from) < 0).at(-1) ?? sorted.at(-1),
    ArrowDown: nearest(from, below, 2),
    ArrowUp: nearest(from, above, 2),
    Home: sorted[0],
    End: sorted.at(-1),
  }[key];
}

/** For a television or an e-reader that has no Tab key. A board counts as one stop.
 * @param {string} key */
export function focusNextControl(key) {
  const scope = topDialog() ?? byId("win") ?? byId("main");
  const stops = all("a, button, summary, [tabindex]", scope).filter(
    (node) => node.offsetParent && (node.tabIndex >= 0 || node === document.activeElement),
  );
  const place = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const backwards = document.dir === "rtl" ? "ArrowRight" : "ArrowLeft";
  const step = key === backwards || key === "ArrowUp" ? -1 : 1;
  stops.at(place < 0 && step < 0 ? -1 : (place + step) % stops.length)?.focus();
}

// What a finger or a mouse does on the table: a tap, a tile dragged to its match, a pan or a pinch.
import { byId, targetOf } from "../common/dom.js";
import { forgetTap, SLIDE_PX } from "../common/table.js";
import { drop, tap, unselect } from "./actions.js";
import { buttonOf, state, tileOf } from "./page.js";
import { canDrag } from "./state.js";
import { canPan, middleOf, panBy, preview, zoomBy } from "./zoom.js";

/**
 * @import {Tile} from "./tiles.js"
 * @import {Point} from "./zoom.js"
 * @typedef {{from: Point, at: Point, tile?: Tile}} Finger
 * @typedef {{move?: () => void, end?: (isMeant: boolean) => void}} Gesture
 */

const table = byId("table");
/** @type {Map<number, Finger>} */
const fingers = new Map();
/** None while it may still be a tap. @type {Gesture | undefined} */
let gesture;
/** @type {Tile | undefined} */
let pressed;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(a: Point, b: Point) => Point} */
const between = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** @type {(one: Finger, other: Finger) => Gesture} */
function pinch(one, other) {
  /** @type {() => [number, Point, Point]} */
  const change = () => [
    distance(one.at, other.at) / distance(one.from, other.from),
    between(one.from, other.from),
    between(one.at, other.at),
  ];
  return { move: () => preview(...change()), end: () => zoomBy(...change()) };
}

/** @type {(finger: Finger) => Gesture} */
const pan = (finger) => ({
  move() {
    panBy(finger.at.x - finger.from.x, finger.at.y - finger.from.y);
    finger.from = finger.at;
  },
});

/** @type {(finger: Finger, tile: Tile) => Gesture} */
function drag(finger, tile) {
  const node = buttonOf(tile);
  node.classList.add("dragged");
  return {
    move() {
      const { from, at } = finger;
      node.style.transform = `translate(${at.x - from.x}px, ${at.y - from.y}px)`;
    },
    end(isMeant) {
      // A player may aim with her finger, or with the tile that it holds.
      const aims = [finger.at, middleOf(node.getBoundingClientRect())];
      const under = aims.flatMap(({ x, y }) => tileOf(document.elementFromPoint(x, y)) ?? []);
      if (isMeant) drop(tile, under);
      node.classList.remove("dragged");
      node.style.transform = "";
    },
  };
}

/** @type {(finger: Finger) => Gesture | undefined} */
function recognise(finger) {
  const { from, at, tile } = finger;
  const other = [...fingers.values()].find((each) => each !== finger);
  const spread = other ? distance(at, other.at) - distance(from, other.from) : 0;
  if (Math.max(distance(from, at), Math.abs(spread)) <= SLIDE_PX) return;
  forgetTap();
  if (other) return pinch(finger, other);
  if (canPan()) return pan(finger);
  return tile && canDrag(state, tile) ? drag(finger, tile) : {};
}

/** @param {boolean} isMeant */
function finish(isMeant) {
  gesture?.end?.(isMeant);
  gesture &&= {}; // Its click is still to come, and is no tap.
}

table.addEventListener("pointerdown", (event) => {
  if (event.button) return;
  finish(false);
  gesture = undefined;
  if (event.isPrimary) fingers.clear();
  for (const finger of fingers.values()) finger.from = finger.at;
  pressed = tileOf(event.target);
  fingers.set(event.pointerId, { from: event, at: event, tile: pressed });
});

addEventListener("pointermove", (event) => {
  const finger = fingers.get(event.pointerId);
  if (!finger) return;
  finger.at = event;
  gesture ??= recognise(finger);
  gesture?.move?.();
});

for (const type of /** @type {const} */ (["pointerup", "pointercancel"]))
  addEventListener(type, ({ pointerId }) => {
    if (fingers.delete(pointerId)) finish(type === "pointerup");
  });

table.addEventListener("click", (event) => {
  event.preventDefault();
  // A mouse that slides off a tile clicks the board. A key's click has no detail.
  const tile = tileOf(targetOf(event).closest("button")) ?? pressed;
  if (!gesture || !event.detail) tile ? tap(tile) : unselect();
  gesture = pressed = undefined;
});

// A page that was itself enlarged must not be trapped so by a table that fills the screen.
window.visualViewport?.addEventListener("resize", ({ target }) =>
  table.classList.toggle("in-enlarged-page", Object(target).scale > 1.01),
);

// What moves on the board. None of it holds up a tap, and reduced motion turns it all off.
import { animate, isStill } from "../common/dom.js";
import { buttonOf, pictureOf, state } from "./page.js";
import { isFree } from "./tiles.js";

/** @import {Tile} from "./tiles.js" */

const LEAVE_MS = 340;
const SETTLING = 12;

/** The topmost tiles come down onto the rest. To move all would hold up a slow phone's first tap. */
export function settle() {
  const uppermost = state.tiles.filter(isFree).sort((a, b) => b.z - a.z);
  for (const [place, tile] of uppermost.slice(0, SETTLING).entries()) {
    const transform = [`translate(-10%, -${40 - place * 2}%) scale(1.15)`, "none"];
    animate(pictureOf(tile), { transform, easing: "ease-in" }, 380 - place * 20);
  }
}

/** The pair is gone at once, for taps and screen readers. It stays in sight to rise, meet and fade.
 * @type {(first: Tile, second: Tile) => void} */
export function leave(first, second) {
  if (isStill()) return;
  const dragged = buttonOf(first).style.transform;
  for (const [tile, other] of [
    [first, second],
    [second, first],
  ]) {
    const side = Math.sign(tile.x - other.x || tile.id - other.id);
    const { transform: start } = buttonOf(tile).style;
    const met = dragged
      ? start
      : `translate(${(other.x - tile.x) * 22 + side * 46}%, ${(other.y - tile.y) * 22}%)`;
    const transform = [`${start} scale(1.05)`, `${met} scale(1.15)`, `${met} scale(.8)`];
    buttonOf(tile).setAttribute("aria-hidden", "true");
    const flight = buttonOf(tile).animate(
      { transform, opacity: [1, 1, 0], offset: [0, 0.6], easing: "ease-in-out" },
      LEAVE_MS,
    );
    flight.onfinish = () => land(tile);
  }
}

/** Ends a tile's leaving, early if it is put back. @param {Tile} tile */
export function land(tile) {
  const node = buttonOf(tile);
  if (!node.hasAttribute("aria-hidden")) return;
  node.removeAttribute("aria-hidden");
  for (const flight of node.getAnimations()) flight.cancel();
}

/** @param {Tile} tile */
export function shake(tile) {
  animate(pictureOf(tile), { transform: [0, -3, 3, -2, 0].map((x) => `translateX(${x}px)`) }, 200);
}

/** @param {Tile} tile */
export function flash(tile) {
  animate(pictureOf(tile), { filter: ["none", "sepia(1) saturate(2)", "none"] }, 500);
}

// What moves on the board. None of it holds up a tap, and reduced motion turns it all off.
import { animate, byId, isStill } from "../shared/dom.js";
import { pictureOf } from "./paint.js";

/** @import {Tile} from "./tiles.js" */

const LEAVE_MS = 340;

/** The board comes down onto the felt, and its upper levels a moment after. */
export function settle() {
  animate(byId("board"), { opacity: [0.4, 1], transform: ["translateY(-6px)", "none"] }, 260);
}

/** The pair itself goes at once. Copies that take no taps rise, meet and fade.
 * @type {(first: Tile, second: Tile) => void} */
export function leave(first, second) {
  if (isStill()) return;
  for (const [tile, other] of [
    [first, second],
    [second, first],
  ]) {
    const ghost = Object.assign(document.createElement("span"), { className: "tile ghost" });
    ghost.setAttribute("aria-hidden", "true");
    ghost.style.cssText = tile.node.style.cssText;
    ghost.append(pictureOf(tile).cloneNode(true));
    const side = Math.sign(tile.x - other.x || tile.id - other.id);
    const met = `translate(${(other.x - tile.x) * 22 + side * 46}%, ${(other.y - tile.y) * 22}%)`;
    const transform = ["scale(1.05)", `${met} scale(1.15)`, `${met} scale(.8)`];
    byId("board").append(ghost);
    const flight = ghost.animate(
      { transform, opacity: [1, 1, 0], offset: [0, 0.6], easing: "ease-in-out" },
      LEAVE_MS,
    );
    flight.onfinish = () => ghost.remove();
  }
}

/** @param {Tile} tile */
export function shake(tile) {
  animate(pictureOf(tile), { transform: [0, -3, 3, -2, 0].map((x) => `translateX(${x}px)`) }, 200);
}

/** @param {Tile} tile */
export function flash(tile) {
  animate(pictureOf(tile), { filter: ["none", "sepia(1) saturate(2)", "none"] }, 500);
}

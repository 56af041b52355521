// Enlarges the board alone, and moves it about within its table.
import { byId, setAttribute } from "../common/dom.js";
import { PATH, parse, withLocalStorage } from "../common/storage.js";

/** @typedef {{x: number, y: number}} Point */

const MOST = 4;
/** Narrower tiles bring the offer to zoom, which makes them the second width. */
const [SMALL_PX, COMFORTABLE_PX] = [40, 60];
const KEPT = `${PATH}mahjong-zoom`;
const [table, button] = [byId("table"), byId("zoom")];
const pan = table.children[0];
let zoom = 1;
/** The layout and the width of screen that this zoom was chosen for. */
let chosenFor = "";

/** @param {Element} node */
const boxOf = (node) => node.getBoundingClientRect();
/** @type {(box: DOMRect) => Point} */
export const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const tileWidth = () =>
  byId("board").offsetWidth / (Number(byId("board").style.getPropertyValue("--columns")) + 0.125);

export const hasSmallTiles = () => tileWidth() / zoom < SMALL_PX;
export const isZoomed = () => zoom > 1;
export const canPan = () =>
  byId("board").offsetWidth > table.offsetWidth || byId("board").offsetHeight > table.offsetHeight;

/** @type {(right: number, down: number) => void} */
export const panBy = (right, down) => pan.scrollBy(-right, -down);

/** As much of it as is allowed. @param {number} factor */
const allowed = (factor) => Math.min(Math.max(zoom * factor, 1), MOST) / zoom;

/** Stretches the picture while fingers move, which costs far less than laying it out again.
 * @type {(factor: number, from: Point, to: Point) => void} */
export function preview(factor, from, to) {
  const { style, offsetLeft, offsetTop } = byId("board");
  const { x, y } = boxOf(pan);
  const left = from.x - x - offsetLeft + pan.scrollLeft;
  style.transformOrigin = `${left}px ${from.y - y - offsetTop + pan.scrollTop}px`;
  style.transform = `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${allowed(factor)})`;
}

/** What lay at one point comes to lie at the other.
 * @type {(factor: number, from?: Point, to?: Point) => void} */
export function zoomBy(factor, from = middleOf(boxOf(pan)), to = from) {
  byId("board").style.transform = "";
  const before = boxOf(byId("board"));
  zoom = Math.round(zoom * allowed(factor) * 100) / 100;
  table.style.setProperty("--zoom", `${zoom}`);
  const after = boxOf(byId("board"));
  const grown = after.width / before.width;
  panBy(to.x - after.x - (from.x - before.x) * grown, to.y - after.y - (from.y - before.y) * grown);
  paintButton();
  withLocalStorage((store) => store.setItem(KEPT, JSON.stringify({ [chosenFor]: zoom })));
}

/** For a new page, layout or screen: the zoom that was last chosen there, or none. */
export function restoreZoom() {
  chosenFor = `${byId("board").dataset.layout} ${innerWidth}`;
  const kept = parse(withLocalStorage((store) => store.getItem(KEPT)))?.[chosenFor];
  // Even the same zoom would restyle every tile.
  if ((Number(kept) || 1) === zoom) paintButton();
  else zoomBy((Number(kept) || 1) / zoom);
}

function paintButton() {
  setAttribute(button, "data-zoomed", isZoomed() ? "" : null);
  button.hidden = !isZoomed() && !hasSmallTiles();
}

/** All of them at once, zooming out if it must. @param {HTMLElement[]} nodes */
export function bringIntoView(nodes) {
  if (!nodes.length || !canPan()) return;
  const boxes = nodes.map(boxOf);
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const width = Math.max(...boxes.map((box) => box.right)) - x;
  const height = Math.max(...boxes.map((box) => box.bottom)) - y;
  const room = boxOf(pan);
  if (x >= room.x && y >= room.y && x + width <= room.right && y + height <= room.bottom) return;
  const factor = Math.min(1, (0.94 * room.width) / width, (0.94 * room.height) / height);
  zoomBy(factor, middleOf(new DOMRect(x, y, width, height)), middleOf(room));
  // Even the smallest tiles may leave them too far apart.
  if (!isZoomed()) nodes.at(-1)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

button.addEventListener("click", () => zoomBy(isZoomed() ? 0 : COMFORTABLE_PX / tileWidth()));

table.addEventListener(
  "wheel",
  (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    // A mouse's notch is a hundred or so, and a touchpad's pinch a stream of small steps.
    zoomBy(1.01 ** -Math.min(Math.max(event.deltaY, -25), 25), event);
  },
  { passive: false },
);

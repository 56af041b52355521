// The tiles as the server last confirmed them, and the free rule for painting ahead of it.
import { byId } from "../page.js";

/**
 * @typedef {object} Tile
 * @property {number} id
 * @property {HTMLElement} node
 * @property {number} x
 * @property {number} y
 * @property {number} z
 * @property {Tile[]} above
 * @property {Tile[]} left
 * @property {Tile[]} right
 * @property {string} face
 * @property {string} name
 * @property {string} place
 * @property {boolean} hinted
 * @property {number | null} step The step of the history that removed it.
 * @property {boolean} gone As painted, so with the pending actions.
 */

/** @type {Tile[]} */
export let tiles = [];

export function mount() {
  tiles = [...byId("board").querySelectorAll("button")].map((node, id) => {
    const [x, y, z] = node.dataset.tile.split(",").map(Number);
    return { id, node, x, y, z, ...read(node) };
  });
  for (const tile of tiles) {
    const row = tiles.filter((other) => Math.abs(other.y - tile.y) < 2);
    tile.above = row.filter((other) => other.z > tile.z && Math.abs(other.x - tile.x) < 2);
    tile.left = row.filter((other) => other.z === tile.z && other.x === tile.x - 2);
    tile.right = row.filter((other) => other.z === tile.z && other.x === tile.x + 2);
  }
}

/** @param {HTMLElement} node */
function read({ dataset, attributes }) {
  const [name, ...rest] = attributes["aria-label"].value.split(", ");
  const step = dataset.step ? +dataset.step : null;
  return { face: dataset.face, name, place: rest.slice(0, -1).join(", "), hinted: "hinted" in dataset, step };
}

/** Takes in the tiles of an answer. Nodes are replaced only for another layout.
 * @param {DocumentFragment} fragment */
export function merge(fragment) {
  const board = byId("board");
  const fresh = fragment.querySelector("#board");
  if (fresh && fresh.dataset.layout !== board.dataset.layout) {
    board.closest(".table").style.cssText = fresh.style.cssText;
    board.replaceWith(fresh);
    return mount();
  }
  Object.assign(board.dataset, fresh?.dataset);
  for (const node of fragment.querySelectorAll("[data-tile]")) Object.assign(tileOf(node), read(node));
}

/** @type {(node: Element) => Tile | undefined} */
export const tileOf = (node) => (node?.dataset.tile ? tiles[node.id.slice(1)] : undefined);

/** The pairs removed from this step on, oldest first.
 * @type {(floor: number) => Tile[][]} */
export function pairsFrom(floor) {
  const pairs = [];
  for (const tile of tiles) if (tile.step !== null && tile.step >= floor) (pairs[tile.step - floor] ??= []).push(tile);
  return pairs;
}

const present = (some) => some.filter((tile) => !tile.gone);

/** @type {(tile: Tile) => string} */
export const kind = ({ face }) => /^(flower|season)/.exec(face)?.[0] ?? face;

/** @type {(tile: Tile) => boolean} */
export const isCovered = (tile) => present(tile.above).length > 0;

/** @type {(tile: Tile) => boolean} */
export const isFree = (tile) =>
  !tile.gone && !isCovered(tile) && !(present(tile.left).length && present(tile.right).length);

/** Whether at least a quarter of its face shows.
 * @type {(tile: Tile) => boolean} */
export const inSight = (tile) =>
  !tile.gone &&
  [0, 1, 2, 3].some((quarter) => {
    const x = tile.x + (quarter & 1), y = tile.y + (quarter >> 1);
    return !present(tile.above).some((cover) => [x - cover.x, y - cover.y].every((gap) => gap === 0 || gap === 1));
  });

/** @type {(tile: Tile) => Tile[]} */
export const blockers = (tile) =>
  isCovered(tile) ? tile.above.filter(inSight) : present([...tile.left, ...tile.right]);

// The tiles as the server last confirmed them, and the free rule for painting ahead of it.
import { all, byId } from "../shared/dom.js";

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
 * @property {boolean} hinted
 * @property {number | null} step The step of the history that removed it.
 * @property {boolean} gone As painted, so with the pending actions.
 * @property {string} [look] As last painted, so that a tile that stays as it is costs nothing.
 */

/** @type {Tile[]} */
export let tiles = [];

export function mount() {
  tiles = all("button", byId("board")).map((node, id) => {
    const [x, y, z] = (node.dataset.tile ?? "").split(",").map(Number);
    return { id, node, x, y, z, above: [], left: [], right: [], gone: false, ...read(node) };
  });
  for (const tile of tiles) {
    const row = tiles.filter((other) => Math.abs(other.y - tile.y) < 2);
    tile.above = row.filter((other) => other.z > tile.z && Math.abs(other.x - tile.x) < 2);
    tile.left = row.filter((other) => other.z === tile.z && other.x === tile.x - 2);
    tile.right = row.filter((other) => other.z === tile.z && other.x === tile.x + 2);
  }
}

/** @param {HTMLElement} node */
const read = ({ dataset }) => ({
  face: dataset.face ?? "",
  hinted: "hinted" in dataset,
  step: dataset.step ? Number(dataset.step) : null,
});

/** Takes in the tiles of an answer. Nodes are replaced only for another layout.
 * @param {DocumentFragment} fragment */
export function merge(fragment) {
  const board = byId("board");
  const fresh = fragment.getElementById("board");
  if (fresh && fresh.dataset.layout !== board.dataset.layout) {
    byId("gauge").style.cssText = fresh.style.cssText;
    board.replaceWith(fresh);
    mount();
  } else {
    Object.assign(board.dataset, fresh?.dataset);
    for (const node of all("[data-tile]", fragment)) Object.assign(tileOf(node) ?? {}, read(node));
  }
}

/** @type {(node: Element | null) => Tile | undefined} */
export const tileOf = (node) =>
  node?.hasAttribute("data-tile") ? tiles[Number(node.id.slice(1))] : undefined;

/** The pairs removed from this step on, oldest first. @param {number} floor */
export function pairsFrom(floor) {
  /** @type {Tile[][]} */
  const pairs = [];
  for (const tile of tiles) {
    if (tile.step !== null && tile.step >= floor)
      pairs[tile.step - floor] = [...(pairs[tile.step - floor] ?? []), tile];
  }
  return pairs;
}

/** @param {Tile} tile */
export const isHere = (tile) => !tile.gone;

/** @param {Tile} tile */
export const isCovered = (tile) => tile.above.some(isHere);

/** @param {Tile} tile */
export const isFree = (tile) =>
  isHere(tile) && !isCovered(tile) && !(tile.left.some(isHere) && tile.right.some(isHere));

/** Whether at least a quarter of its face shows. @param {Tile} tile */
export function inSight(tile) {
  const covers = tile.above.filter(isHere);
  /** @type {(x: number, y: number) => boolean} */
  const shows = (x, y) =>
    !covers.some((cover) => [x - cover.x, y - cover.y].every((gap) => gap === 0 || gap === 1));
  return (
    isHere(tile) &&
    [0, 1].some((down) => [0, 1].some((across) => shows(tile.x + across, tile.y + down)))
  );
}

/** @param {Tile} tile */
export const blockers = (tile) =>
  isCovered(tile) ? tile.above.filter(inSight) : [...tile.left, ...tile.right].filter(isHere);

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
 * @property {Tile[][]} quarters For each quarter of its face, the tiles above that.
 * @property {Tile[]} left
 * @property {Tile[]} right
 * @property {string} face
 * @property {boolean} hinted
 * @property {number | null} step The step of the history that removed it.
 * @property {boolean} gone As painted, so with the pending actions.
 * @property {Record<string, unknown>} [look] As last painted, so that only changes cost anything.
 */

/** @type {Tile[]} */
export let tiles = [];

export function mount() {
  tiles = all("button", byId("board")).map((node, id) => {
    const [x, y, z] = (node.dataset.tile ?? "").split(",").map(Number);
    return {
      id,
      node,
      x,
      y,
      z,
      above: [],
      quarters: [],
      left: [],
      right: [],
      gone: false,
      ...read(node),
    };
  });
  for (const tile of tiles) {
    const row = tiles.filter((other) => Math.abs(other.y - tile.y) < 2);
    tile.above = row.filter((other) => other.z > tile.z && Math.abs(other.x - tile.x) < 2);
    tile.quarters = [0, 1, 2, 3].map((quarter) => {
      const [x, y] = [tile.x + (quarter % 2), tile.y + (quarter >> 1)];
      return tile.above.filter((over) => (x - over.x) >> 1 === 0 && (y - over.y) >> 1 === 0);
    });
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
export const inSight = (tile) => isHere(tile) && tile.quarters.some((over) => !over.some(isHere));

/** @param {Tile} tile */
export const blockers = (tile) =>
  isCovered(tile) ? tile.above.filter(inSight) : [...tile.left, ...tile.right].filter(isHere);

/** @param {Tile} tile */
export const pictureOf = ({ node }) => node.children[0];

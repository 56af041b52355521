// The tiles, and the rule that says which are free. It needs no page.

/**
 * @typedef {object} Tile
 * @property {number} id
 * @property {number} x
 * @property {number} y
 * @property {number} z
 * @property {Tile[]} above
 * @property {Tile[][]} quarters For each quarter of its face, the tiles above that.
 * @property {Tile[]} left
 * @property {Tile[]} right
 * @property {string} face
 * @property {number} kind Tiles of one kind match.
 * @property {boolean} hinted
 * @property {number | null} step The step of the history that removed it.
 * @property {boolean} gone As painted, so with the pending actions.
 */

/** Each with its neighbours. Their faces are yet to come. @param {number[][]} spaces */
export function tilesAt(spaces) {
  const tiles = spaces.map(([x, y, z], id) => /** @type {Tile} */ ({ id, x, y, z }));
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
  return tiles;
}

/** The pairs removed from this step on, oldest first. @param {Tile[]} tiles @param {number} floor */
export function pairsFrom(tiles, floor) {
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

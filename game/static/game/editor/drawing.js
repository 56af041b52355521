// A drawing and what a tap does to it. It needs no page, and never changes what it is given.

/**
 * @typedef {number[]} Space x and y in half tiles, and the layer.
 * @typedef {{name: string, author: string}} Credit
 * @typedef {Credit & {columns: number, rows: number, spaces: Space[]}} Drawing
 */

export const MOST_LAYERS = 16;
/** How near its middle, in half tiles, a tap must be for a tile to snap to a whole place. */
const PULL = 0.7;
/** In tiles, across or down: the most that a layout may span. */
const WIDEST = 40;
/** A tile's thickness in half tiles, across and down, as editor.css draws it. */
const LIFT = [0.25, 0.25 / 1.15];

/** @type {(columns: number, rows: number) => Drawing} */
export const blank = (columns, rows) => ({ columns, rows, spaces: [], name: "", author: "" });

/** In the middle of a table with room to spare.
 * @type {(given: Credit & {spaces: Space[]}) => Drawing} */
export function centred({ name, author, spaces }) {
  const [across, down] = [0, 1].map((axis) =>
    Math.ceil(Math.max(...spaces.map((space) => space[axis])) / 2 + 1),
  );
  const [left, top] = [7 - across, 8 - down].map((spare) => 2 * Math.max(Math.ceil(spare / 2), 0));
  const [columns, rows] = [across + left, down + top];
  return { columns, rows, name, author, spaces: spaces.map(([x, y, z]) => [x + left, y + top, z]) };
}

/** @param {Drawing} drawing */
export const canGrow = ({ columns, rows }) => Math.min(columns, rows) < WIDEST;

/** With a tile more of table on every side.
 * @type {(drawing: Drawing) => Drawing} */
export function grown(drawing) {
  const [left, top] = [drawing.columns, drawing.rows].map((span) => (span < WIDEST ? 2 : 0));
  const spaces = drawing.spaces.map(([x, y, z]) => [x + left, y + top, z]);
  return { ...drawing, columns: drawing.columns + left, rows: drawing.rows + top, spaces };
}

/** Seen from above, on whatever layers. @type {(one: Space, other: Space) => boolean} */
const overlap = (one, other) => Math.abs(one[0] - other[0]) < 2 && Math.abs(one[1] - other[1]) < 2;

/** @type {(drawing: Drawing, space: Space) => Space[]} */
export const overlapping = ({ spaces }, space) =>
  spaces.filter((other) => other[2] === space[2] && overlap(other, space));

/** @type {(drawing: Drawing, space: Space) => boolean} */
export const isFloating = (drawing, [x, y, z]) =>
  z > 0 && !overlapping(drawing, [x, y, z - 1]).length;

/** The top of the stack that this tile is in. @type {(drawing: Drawing, tile: Space) => Space} */
export function topOf(drawing, tile) {
  const above = drawing.spaces.filter((other) => other[2] > tile[2] && overlap(other, tile));
  return above.length ? topOf(drawing, above.sort(nearestFirst)[0]) : tile;
}

/** The order in which tiles hide one another. @type {(one: Space, other: Space) => number} */
const nearestFirst = (one, other) => other[2] - one[2] || other[0] + other[1] - one[0] - one[1];

/** The tile whose face or side is seen at a point on a layer.
 * @type {(drawing: Drawing, point: number[]) => Space | undefined} */
function seenAt({ spaces }, point) {
  const seen = spaces.filter((tile) =>
    LIFT.every((lift, axis) => {
      const inside = point[axis] - tile[axis] + (tile[2] - point[2]) * lift;
      return inside >= 0 && inside <= 2 + lift;
    }),
  );
  return seen.sort(nearestFirst)[0];
}

/** The space that a tap means: a tile's, on this layer or above, or else the nearest with room.
 * @type {(drawing: Drawing, point: number[]) => Space | undefined} */
export function meant(drawing, [pointX, pointY, z]) {
  const hit = seenAt(drawing, [pointX, pointY, z]);
  if (hit && hit[2] >= z) return hit;
  const [x, y] = [pointX - 1, pointY - 1];
  /** @type {(space: Space) => number} */
  const distance = (space) => Math.max(Math.abs(space[0] - x), Math.abs(space[1] - y));
  const under = drawing.spaces.filter((space) => space[2] === z - 1 && distance(space) < PULL);
  const around = [Math.floor(x), Math.ceil(x)].flatMap((column) =>
    [Math.floor(y), Math.ceil(y)].map((row) => [column, row]),
  );
  return [...under, [x, y].map(snapped), ...around.sort((a, b) => distance(a) - distance(b))]
    .map(([column, row]) => within(drawing, [column, row, z]))
    .find((space) => !overlapping(drawing, space).length);
}

/** A finger is not exact, so whole places catch more taps than the half places between.
 * @param {number} place */
function snapped(place) {
  const whole = 2 * Math.round(place / 2);
  return Math.abs(place - whole) < PULL ? whole : Math.round(place);
}

/** @type {(drawing: Drawing, space: Space) => Space} */
export const within = ({ columns, rows }, space) =>
  [2 * columns - 2, 2 * rows - 2, MOST_LAYERS - 1].map((most, axis) =>
    Math.min(Math.max(space[axis], 0), most),
  );

/** The line about which most tiles have a twin, so that a turtle's head does not pull it aside.
 * It is in half tiles from the table's middle, which stays true when the table grows.
 * @type {(drawing: Drawing) => number} */
export function middleOf({ columns, spaces }) {
  if (!spaces.length) return 0;
  /** For each sum of two tiles' x, how many pairs in one row have it. @type {Map<number, number>} */
  const twins = new Map();
  for (const [x, y, z] of spaces) {
    for (const other of spaces) {
      if (other[1] !== y || other[2] !== z) continue;
      twins.set(x + other[0], (twins.get(x + other[0]) ?? 0) + 1);
    }
  }
  const across = spaces.map(([x]) => x);
  const ends = Math.min(...across) + Math.max(...across);
  const [[sum, count]] = [...twins].sort(
    (one, other) => other[1] - one[1] || Math.abs(one[0] - ends) - Math.abs(other[0] - ends),
  );
  // A drawing with no symmetry to speak of has its middle halfway between its ends.
  return (2 * count > spaces.length ? sum : ends) / 2 - (columns - 1);
}

/** Takes the top tile off what lies there, or else puts a tile down.
 * @type {(drawing: Drawing, space: Space, mirror?: number | null) => Drawing} */
export function toggled(drawing, space, mirror = null) {
  const [there] = overlapping(drawing, space);
  const [x, y, z] = there ? topOf(drawing, there) : space;
  const both = [[x, y, z]];
  if (mirror !== null) both.push([2 * (drawing.columns - 1 + mirror) - x, y, z]);
  if (there) {
    const going = both.filter((tile) => topOf(drawing, tile) === tile).map(String);
    return { ...drawing, spaces: drawing.spaces.filter((tile) => !going.includes(`${tile}`)) };
  }
  let next = drawing;
  for (const each of both) {
    if (!overlapping(next, each).length) next = { ...next, spaces: [...next.spaces, each] };
  }
  // A twin may fall beside the table, which then grows to hold it while it can.
  /** @param {Space} tile */
  const isOnTable = (tile) => within(next, tile)[0] === tile[0];
  while (!next.spaces.every(isOnTable) && next.columns < WIDEST) next = grown(next);
  return { ...next, spaces: next.spaces.filter(isOnTable) };
}

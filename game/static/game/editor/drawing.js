// A drawing and what a tap does to it. It needs no page, and never changes what it is given.

/**
 * @typedef {number[]} Space x and y in half tiles, and the layer.
 * @typedef {{name: string, author: string}} Credit
 * @typedef {Credit & {columns: number, rows: number, spaces: Space[]}} Drawing
 */

export const MOST_LAYERS = 16;
/** How near its middle, in half tiles, a tap must be for a tile to snap to a whole place. */
const PULL = 0.7;

/** @type {(columns: number, rows: number) => Drawing} */
export const blank = (columns, rows) => ({ columns, rows, spaces: [], name: "", author: "" });

/** In the middle of a table with room to spare.
 * @type {(given: Credit & {spaces: Space[]}) => Drawing} */
export function centred({ name, author, spaces }) {
  const [across, down] = [0, 1].map((axis) =>
    Math.ceil(Math.max(...spaces.map((space) => space[axis])) / 2 + 1),
  );
  // Whole tiles of margin, and the same on both sides, so that the mirror stays true.
  const [left, top] = [7 - across, 8 - down].map((spare) => 2 * Math.max(Math.ceil(spare / 2), 0));
  const [columns, rows] = [across + left, down + top];
  return { columns, rows, name, author, spaces: spaces.map(([x, y, z]) => [x + left, y + top, z]) };
}

/** @type {(drawing: Drawing, space: Space) => Space[]} */
export const overlapping = ({ spaces }, [x, y, z]) =>
  spaces.filter(
    (other) => other[2] === z && Math.abs(other[0] - x) < 2 && Math.abs(other[1] - y) < 2,
  );

/** The tile that a tap means: one that is there, or else the nearest that would fit.
 * @type {(drawing: Drawing, point: number[]) => Space | undefined} */
export function meant(drawing, [pointX, pointY, z]) {
  const [x, y] = [pointX - 1, pointY - 1];
  /** @type {(space: Space) => number} */
  const distance = (space) => Math.max(Math.abs(space[0] - x), Math.abs(space[1] - y));
  const near = drawing.spaces.filter((space) => distance(space) <= 1);
  const hit = near.find((space) => space[2] === z);
  if (hit) return hit;
  const under = near.filter((space) => space[2] === z - 1 && distance(space) < PULL);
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

/** Takes off what lies there, or else puts a tile down.
 * @type {(drawing: Drawing, space: Space, isMirrored: boolean) => Drawing} */
export function toggled(drawing, space, isMirrored) {
  const [there] = overlapping(drawing, space);
  const [x, y, z] = there ?? space;
  const both = [[x, y, z], ...(isMirrored ? [[2 * drawing.columns - 2 - x, y, z]] : [])];
  let { spaces } = drawing;
  for (const each of both) {
    if (there) spaces = spaces.filter((other) => `${other}` !== `${each}`);
    else if (!overlapping({ ...drawing, spaces }, each).length) spaces = [...spaces, each];
  }
  return { ...drawing, spaces };
}

// What a tap does to a drawing.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  blank,
  canGrow,
  grown,
  isFloating,
  meant,
  middleOf,
  toggled,
} from "../../game/static/game/editor/drawing.js";

const drawn = (text) => ({
  ...blank(7, 8),
  spaces: text.split(" ").map((each) => each.split(",").map(Number)),
});
const written = ({ spaces }) => spaces.join(" ");
const tapped = (drawing, point) => written(toggled(drawing, meant(drawing, point)));

test("a tap on a stack takes its top tile, on whichever of its layers one draws", () => {
  const stack = drawn("4,4,0 4,4,1 4,4,2");
  for (const layer of [0, 1, 2]) assert.equal(tapped(stack, [5, 5, layer]), "4,4,0 4,4,1");
  assert.equal(tapped(stack, [5, 5, 3]), "4,4,0 4,4,1 4,4,2 4,4,3");
});

test("a tap on what shows of a covered tile takes the tile on top", () => {
  assert.equal(tapped(drawn("4,4,0 5,5,1 6,6,2"), [4.2, 4.2, 0]), "4,4,0 5,5,1");
});

test("a tall stack is tapped where its top is seen", () => {
  const tower = drawn("2,2,0 4,4,0 4,4,1 4,4,2 4,4,3 4,4,4");
  assert.equal(tapped(tower, [3.5, 3.5, 0]), "2,2,0 4,4,0 4,4,1 4,4,2 4,4,3");
});

test("the mirror takes no twin from beneath another tile", () => {
  assert.equal(written(toggled(drawn("0,0,0 12,0,0 12,0,1"), [0, 0, 0], 0)), "12,0,0 12,0,1");
});

test("a tile floats unless part of it rests on the layer just beneath", () => {
  const drawing = drawn("0,0,0 1,1,1 6,0,1 0,0,3");
  assert.equal(drawing.spaces.filter((tile) => isFloating(drawing, tile)).join(" "), "6,0,1 0,0,3");
});

test("the middle is the body's, whatever sticks out, and else halfway between the ends", () => {
  assert.equal(middleOf(blank(7, 8)), 0);
  assert.equal(middleOf(drawn("2,0,0 4,0,0 6,0,0 2,2,0 4,2,0 6,2,0 8,2,0 4,4,0")), -2);
  assert.equal(middleOf(drawn("0,0,0 2,2,0 8,4,0")), -2);
});

test("the table grows for a twin that falls beside it, and the mirror stays true", () => {
  const once = toggled(drawn("4,0,0"), [12, 0, 0], -2);
  assert.equal(written(once), "8,4,0 16,4,0 0,4,0");
  assert.equal(written(toggled(once, [16, 4, 0], -2)), "8,4,0");
});

test("the table grows until the widest layout fits", () => {
  let drawing = drawn("0,0,0");
  while (canGrow(drawing)) drawing = grown(drawing);
  assert.deepEqual([drawing.columns, drawing.rows, written(drawing)], [41, 40, "34,32,0"]);
});

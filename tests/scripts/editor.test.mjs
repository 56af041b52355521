// The editor's drawings: which is set aside, and what is stored.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { blank, toggled } from "../../game/static/game/editor/drawing.js";
import { History } from "../../game/static/game/editor/history.js";

// Two drawings with no name, parted by Empty; then an opened one, which is undone.
const FORMAT_1 = `{"format":1,"steps":[{"columns":7,"rows":8,"spaces":[],"name":""},\
{"columns":7,"rows":8,"spaces":[[0,0,0],[12,0,0]],"name":""},\
{"columns":7,"rows":8,"spaces":[[0,0,0],[12,0,0],[6,2,0]],"name":""},\
{"columns":7,"rows":8,"spaces":[],"name":""},\
{"columns":7,"rows":8,"spaces":[[4,4,0]],"name":""},\
{"columns":8,"rows":9,"name":"Café","spaces":[[6,8,0],[8,8,0]]}],"at":4}`;

let stored = null;
beforeEach(() => {
  stored = null;
  globalThis.window = { name: "" };
  const value = { getItem: () => stored, setItem: (_key, text) => (stored = text) };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
});

function opened() {
  const history = new History();
  history.load();
  return history;
}

/** Each in a new page, so that all of it goes through storage. */
function draw(name, edits) {
  const history = opened();
  history.replace({ ...blank(7, 8), spaces: [[8, 8, 0]] });
  for (let edit = 0; edit < edits; edit++) history.push(toggled(history.now, [0, 0, 0]));
  history.rename({ name, author: "" });
}

function aside() {
  const history = opened();
  history.swap();
  const { name } = history.now;
  history.swap();
  return name;
}

function allSteps(history) {
  while (history.can(-1)) history.go(-1);
  const steps = [history.now];
  while (history.can(1)) {
    history.go(1);
    steps.push(history.now);
  }
  return steps;
}

test("a replaced drawing outlasts any number of edits, with its own Undo and name", () => {
  draw("A", 6);
  draw("B", 250);
  const history = opened();
  assert.ok(allSteps(history).every(({ name }) => name === "B"));
  history.swap();
  assert.deepEqual(
    allSteps(history).map(({ name }) => name),
    Array(7).fill("A"),
  );
  assert.equal(aside(), "B");
});

for (const [first, second, kept] of [
  [50, 0, "first"],
  [5, 4, "first"],
  [3, 2, "first"],
  [2, 3, "second"],
  [0, 0, "second"],
  [50, 5, "second"],
]) {
  test(`of drawings with ${first} and ${second} edits, the ${kept} stays aside`, () => {
    draw("first", first);
    draw("second", second);
    assert.equal(opened().wouldDrop, kept === "second" && first > 0);
    draw("third", 0);
    assert.equal(aside(), kept);
  });
}

test("an untouched empty table is not set aside", () => {
  draw("A", 0);
  assert.equal(opened().hasAside, false);
});

test("format 1 opens whole, and each of its drawings keeps its own name", () => {
  stored = FORMAT_1;
  const { steps, at } = JSON.parse(FORMAT_1);
  const bare = ({ columns, rows, spaces, name }) => ({ columns, rows, spaces, name });
  assert.deepEqual(bare(opened().now), steps[at]);
  assert.deepEqual(allSteps(opened()).map(bare), steps);
  opened().go(-1);
  opened().rename({ name: "B", author: "" });
  assert.deepEqual(
    allSteps(opened()).map(({ name }) => name),
    ["", "", "", "B", "B", "Café"],
  );
});

test("while storage is full, the tab keeps what is newer", () => {
  draw("A", 5);
  const { setItem } = localStorage;
  localStorage.setItem = () => assert.fail("full");
  draw("B", 5);
  assert.equal(opened().now.name, "B");
  localStorage.setItem = setItem;
  assert.equal(aside(), "A");
  assert.equal(window.name, "");
});

test("damaged storage gives an empty table", () => {
  for (stored of ["{", "7", '{"format":1}', '{"format":2,"inHand":{"steps":[],"at":3}}'])
    assert.deepEqual(opened().now, blank(7, 8));
});

// The game's state, with no page: what a tap or a press means, and what is painted ahead.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as game from "../../game/static/game/play/state.js";
import { blockers, inSight, isCovered } from "../../game/static/game/play/tiles.js";

const VERBS = {
  match: ["starts_clock", "changes_version"],
  undo: ["changes_version"],
  pause: [],
  hint: ["is_costly", "changes_version"],
  shuffle: ["is_costly", "awaits_board", "hides_faces", "changes_version"],
  restart: ["is_costly", "awaits_board", "hides_faces", "starts_afresh", "changes_version"],
};
const CONFIRMED = { elapsed: 0, shuffles: 0, floor: 0, started: false, paused: false };
const inRow = (kinds) => kinds.map((kind, place) => [2 * place, 0, 0, kind]);
const idsOf = (tiles) => tiles.map(({ id }) => id);
const actions = (...words) => words.map((word) => ({ word, ms: 100 }));

/** A tile is [x, y, z, kind], and then the step that removed it, if one did. */
function stateOf(tiles, confirmed = {}) {
  const state = game.newState(VERBS, CONFIRMED);
  game.setLayout(state, tiles);
  const faces = tiles.map(([, , , kind, step = null], id) => ({ id, kind, step }));
  game.confirm(state, { ...CONFIRMED, ...confirmed }, faces);
  game.project(state, []);
  return state;
}

const tap = (state, ...ids) => ids.map((id) => game.tap(state, state.tiles[id]));

test("two free tiles of a kind match, and are gone before the server answers", () => {
  const state = stateOf(inRow([0, 1, 1, 0]));
  assert.deepEqual(tap(state, 0, 0, 3), ["selected", "unselect", "match"]);
  game.project(state, actions("match:0:3"));
  assert.deepEqual([state.left, idsOf(state.free), state.selected], [2, [1, 2], undefined]);
  assert.deepEqual([state.started, state.elapsed], [true, 100]);
});

test("a tile of another kind takes over the selection", () => {
  const state = stateOf(inRow([0, 1, 0, 1]));
  assert.deepEqual(tap(state, 0, 3), ["selected", "selected"]);
  assert.deepEqual([state.selected.id, idsOf(game.copies(state))], [3, [1]]);
});

test("a tile that is closed on both sides is blocked, and the selection stays", () => {
  const state = stateOf(inRow([0, 0, 1, 1]));
  assert.deepEqual(tap(state, 0, 1), ["selected", "blocked"]);
  assert.deepEqual([state.selected.id, idsOf(blockers(state.tiles[1]))], [0, [0, 2]]);
});

test("a tile is blocked by one that covers a quarter of it, and hidden by one that covers all", () => {
  const state = stateOf([
    [0, 0, 0, 0],
    [1, 1, 1, 0],
    [6, 0, 0, 1],
    [6, 0, 1, 1],
  ]);
  assert.deepEqual(tap(state, 0, 2), ["blocked", "blocked"]);
  assert.deepEqual(idsOf(state.tiles.filter(isCovered)), [0, 2]);
  assert.deepEqual(idsOf(state.tiles.filter(inSight)), [0, 1, 3]);
});

test("undo takes back pending and confirmed pairs ahead of the server, even offline", () => {
  const state = stateOf([
    [0, 0, 0, 0, 0],
    [2, 0, 0, 1],
    [4, 0, 0, 1],
    [6, 0, 0, 0, 0],
  ]);
  assert.deepEqual(game.press(state, "undo", true), { input: { word: "undo" } });
  game.project(state, actions("match:1:2", "undo"));
  assert.deepEqual(idsOf(state.free), [1, 2]);
  game.project(state, actions("match:1:2", "undo", "undo"));
  assert.deepEqual([state.left, idsOf(state.free)], [4, [0, 3]]);
  assert.deepEqual(game.press(state, "undo", false), { refusal: "nothing_to_undo" });
});

test("the undo of a shuffle waits for the server", () => {
  const state = stateOf(inRow([0, 1, 1, 0]), { shuffles: 1, floor: 1 });
  assert.deepEqual(game.press(state, "undo", true), { refusal: "needs_connection" });
  game.project(state, [{ ...game.press(state, "undo", false).input, ms: 0 }]);
  assert.deepEqual([state.awaitsBoard, state.hidesFaces, ...tap(state, 0)], [true, true, "wait"]);
});

test("a game is stuck with tiles but no pair, unless a shuffle is on its way", () => {
  const state = stateOf(inRow([2, 0, 1, 0, 1, 2]));
  assert.deepEqual([state.stuck, state.freePairs], [false, 1]);
  game.project(state, actions("match:0:5"));
  assert.deepEqual([state.stuck, state.freePairs], [true, 0]);
  game.project(state, actions("match:0:5", "shuffle"));
  assert.equal(state.stuck, false);
});

test("a cleared table is not stuck, and takes only a new game, once", () => {
  const state = stateOf(inRow([0, 0]));
  game.project(state, actions("match:0:1"));
  assert.deepEqual([state.stuck, game.press(state, "hint", false)], [false, {}]);
  const { input } = game.press(state, "restart", false);
  game.project(state, [...state.pending, { ...input, ms: 0 }]);
  assert.deepEqual([input.afresh, game.press(state, "restart", false)], [true, {}]);
});

test("another tab's pending match takes the selected tile, the marks and the story", () => {
  const state = stateOf(inRow([0, 1, 1, 0]));
  tap(state, 0);
  game.setMarks(state, [[1, "lock"]], true);
  game.project(state, actions("match:0:3"));
  assert.deepEqual([state.selected, state.marks.size, state.showsStory], [undefined, 0, false]);
});

test("another tab's pause stops taps, and a page too far behind refuses everything", () => {
  const state = stateOf(inRow([0, 0]));
  game.project(state, actions("pause"));
  assert.deepEqual([...tap(state, 0), state.begun], [undefined, false]);
  game.project(state, null);
  assert.deepEqual([...tap(state, 0), game.press(state, "hint", false).refusal], ["wait", "wait"]);
});

test("when the server overrules, the pair comes back and the selection goes", () => {
  const state = stateOf(inRow([0, 0, 0, 0]));
  game.project(state, actions("match:0:3"));
  tap(state, 1);
  game.confirm(state, CONFIRMED, [], { overruled: true });
  game.project(state, []);
  assert.deepEqual([state.left, state.selected, state.begun], [4, undefined, false]);
});

// The game as the player should see it: the confirmed state, plus every tab's pending actions.
import { queue } from "../shared/line.js";
import { isOn } from "../shared/preferences.js";
import { CHANNEL, confirmed, has, kindOf } from "./rules.js";
import { inSight, isFree, isHere, pairsFrom, tiles } from "./tiles.js";

/** @import {Tile} from "./tiles.js" */

export const view = {
  /** @type {Tile | undefined} */
  selected: undefined,
  /** The board's one Tab stop. @type {Tile | undefined} */
  cursor: undefined,
  /** What the coach points at. @type {Map<number, string>} */
  marks: new Map(),
  /** A tap has started the clock, perhaps with nothing to send yet. */
  begun: false,
  /** @type {import("../shared/ledger.js").Action[]} */
  pending: [],
  /** What Undo can take back without the dealer. @type {Tile[][]} */
  pairs: [],
  /** @type {Tile[]} */
  free: [],
  freePairs: 0,
  left: 0,
  elapsed: 0,
  started: false,
  /** Another tab has played, and this one does not know what. */
  behind: false,
  /** Only the server can tell what the board will be. */
  blind: false,
  /** Nor which faces it will have. */
  veiled: false,
  paused: false,
  stuck: false,
  /** The story of a loss is on show. */
  told: false,
  moved: false,
  playingSolution: false,
};

export function project() {
  const { floor, elapsed, started, paused, playingSolution } = confirmed();
  const pending = queue.ahead(CHANNEL);
  const behind = !pending;
  Object.assign(view, { elapsed, started, paused, playingSolution, pending: pending ?? [] });
  Object.assign(view, {
    pairs: pairsFrom(floor),
    behind,
    blind: behind,
    veiled: behind,
    moved: false,
  });
  for (const tile of tiles) tile.gone = tile.step !== null;
  view.pending.forEach(foresee);
  view.free = tiles.filter(isFree);
  view.left = tiles.filter(isHere).length;
  const kinds = view.free.map(kindOf);
  view.freePairs = kinds.reduce(
    (sum, kind, place) => sum + kinds.slice(0, place).filter((other) => other === kind).length,
    0,
  );
  view.stuck = !view.blind && view.left > 0 && !view.freePairs;
  if (view.blind || (view.selected && !view.free.includes(view.selected)))
    view.selected = undefined;
  if (view.blind || view.moved) view.marks.clear();
  view.told &&= !view.blind && !view.moved;
}

/** The selected tile's other copies in sight, for a player who has asked for them. */
export function copies() {
  const { selected } = view;
  if (!selected || !isOn("copies")) return [];
  return tiles.filter(
    (tile) => tile !== selected && kindOf(tile) === kindOf(selected) && inSight(tile),
  );
}

/** @param {import("../shared/ledger.js").Action} action */
function foresee({ word, ms, costly }) {
  const [verb, ...ids] = word.split(":");
  const undoesShuffle = verb === "undo" && !!costly;
  view.elapsed += ms;
  view.started ||= has(verb, "starts_clock");
  view.paused = verb === "pause";
  view.blind ||= undoesShuffle || has(verb, "is_blind");
  view.veiled ||= undoesShuffle || has(verb, "hides_faces");
  view.playingSolution &&= verb === "match" || !has(verb, "changes_version");
  if (view.blind) return;
  if (verb === "match") view.pairs.push(ids.map((id) => tiles[Number(id)]));
  const pair =
    verb === "match" ? view.pairs.at(-1) : verb === "undo" ? view.pairs.pop() : undefined;
  for (const tile of pair ?? []) tile.gone = verb === "match";
  view.moved ||= !!pair;
}

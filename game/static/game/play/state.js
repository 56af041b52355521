// The game as the player should see it: what the server has confirmed, plus every tab's pending
// actions. It needs no page, and only the functions here change it.
import { inSight, isFree, isHere, pairsFrom, tilesAt } from "./tiles.js";

/**
 * @import {Action, Input} from "../queue/action-log.js"
 * @import {Tile} from "./tiles.js"
 * @typedef {ReturnType<typeof newState>} State
 * @typedef {{elapsed: number, shuffles: number, floor: number, started: boolean, paused: boolean,
 *   solved: boolean, playingSolution: boolean}} Confirmed `floor` is the step after the last shuffle.
 */

/** @param {Record<string, string[]>} verbs The traits of each: see Verb in solitaire/actions.py.
 * @param {Confirmed} confirmed */
export const newState = (verbs, confirmed) => ({
  verbs,
  confirmed,
  tiles: /** @type {Tile[]} */ ([]),
  selected: /** @type {Tile | undefined} */ (undefined),
  /** What the coach points at, by tile. @type {Map<number, string>} */
  marks: new Map(),
  showsStory: false,
  /** A tap has started the clock, perhaps with nothing to send yet. */
  begun: false,

  // project() works out the rest.
  pending: /** @type {Action[]} */ ([]),
  /** What Undo can take back without the dealer. @type {Tile[][]} */
  pairs: [],
  free: /** @type {Tile[]} */ ([]),
  freePairs: 0,
  left: 0,
  elapsed: 0,
  started: false,
  paused: false,
  playingSolution: false,
  stuck: false,
  /** A pending action has taken a pair or put one back. */
  moved: false,
  /** Another tab has played, and this one does not know what. */
  behind: false,
  /** Only the server can tell what the board will be. */
  awaitsBoard: false,
  /** Nor which faces it will have. */
  hidesFaces: false,
});

/** @type {(state: State, verb: string, trait: string) => boolean} */
const has = (state, verb, trait) => !!state.verbs[verb]?.includes(trait);

/** @type {(state: State, spaces: number[][]) => void} */
export function setLayout(state, spaces) {
  state.tiles = tilesAt(spaces);
  unselect(state);
}

/** Takes in what the server says, with the tiles that changed.
 * @type {(state: State, confirmed: Confirmed, tiles: (Partial<Tile> & {id: number})[],
 *   news?: {overruled?: boolean, caughtUp?: boolean}) => void} */
export function confirm(state, confirmed, tiles, { overruled, caughtUp } = {}) {
  state.confirmed = confirmed;
  for (const tile of tiles) Object.assign(state.tiles[tile.id] ?? {}, tile);
  if (overruled || caughtUp || (state.hidesFaces && !confirmed.started)) state.begun = false;
  if (overruled) unselect(state);
}

/** Plays the pending actions on the confirmed game. Null is for a page that is too far behind.
 * @type {(state: State, pending: Action[] | null) => void} */
export function project(state, pending) {
  const { floor, elapsed, started, paused, playingSolution } = state.confirmed;
  Object.assign(state, { elapsed, started, paused, playingSolution, moved: false });
  state.pending = pending ?? [];
  state.pairs = pairsFrom(state.tiles, floor);
  state.behind = state.awaitsBoard = state.hidesFaces = !pending;
  for (const tile of state.tiles) tile.gone = tile.step !== null;
  for (const action of state.pending) foresee(state, action);

  const free = (state.free = state.tiles.filter(isFree));
  state.left = state.tiles.filter(isHere).length;
  state.freePairs = free.flatMap((a) =>
    free.filter((b) => b.id < a.id && b.kind === a.kind),
  ).length;
  state.stuck = !state.awaitsBoard && state.left > 0 && !state.freePairs;
  if (state.awaitsBoard || (state.selected && !isFree(state.selected))) unselect(state);
  if (state.awaitsBoard || state.moved) setMarks(state);
}

/** @type {(state: State, action: Action) => void} */
function foresee(state, { word, ms, costly }) {
  const [verb, ...ids] = word.split(":");
  const undoesShuffle = verb === "undo" && !!costly;
  state.elapsed += ms;
  state.started ||= has(state, verb, "starts_clock");
  state.paused = verb === "pause";
  state.awaitsBoard ||= undoesShuffle || has(state, verb, "awaits_board");
  state.hidesFaces ||= undoesShuffle || has(state, verb, "hides_faces");
  state.playingSolution &&= verb === "match" || !has(state, verb, "changes_version");
  if (state.awaitsBoard) return;
  if (verb === "match") state.pairs.push(ids.map((id) => state.tiles[Number(id)]));
  const pair =
    verb === "match" ? state.pairs.at(-1) : verb === "undo" ? state.pairs.pop() : undefined;
  for (const tile of pair ?? []) tile.gone = verb === "match";
  state.moved ||= !!pair;
}

/** Selects the tile, or says what else the tap means.
 * @type {(state: State, tile: Tile) =>
 *   "wait" | "stop" | "unselect" | "blocked" | "match" | "selected" | undefined} */
export function tap(state, tile) {
  if (state.paused) return;
  if (state.awaitsBoard) return "wait";
  if (state.playingSolution) return "stop";
  if (state.showsStory) return "unselect";
  state.begun = true;
  if (!isFree(tile)) return "blocked";
  if (tile === state.selected) return "unselect";
  if (tile.kind === state.selected?.kind) return "match";
  state.selected = tile;
  return "selected";
}

/** @type {(state: State, tile: Tile) => boolean} */
export const canDrag = (state, tile) =>
  isFree(tile) && !(state.paused || state.awaitsBoard || state.playingSolution || state.showsStory);

/** What a button sends; or else the topic of the refusal, if there is anything to say.
 * @type {(state: State, verb: string, isOffline: boolean) => {input?: Input, refusal?: string}} */
export function press(state, verb, isOffline) {
  const [afresh, isUndo] = [has(state, verb, "starts_afresh"), verb === "undo"];
  if (state.behind) return { refusal: "wait" };
  if (afresh ? state.pending.some((action) => action.afresh) : !state.left) return {};
  const costly = isUndo ? state.awaitsBoard || !state.pairs.length : has(state, verb, "is_costly");
  if (isUndo && costly && !state.awaitsBoard && !state.confirmed.shuffles)
    return { refusal: "nothing_to_undo" };
  if (costly && isOffline) return { refusal: "needs_connection" };
  if (isUndo || verb === "hint") unselect(state);
  // Resume does nothing, and so can keep the place of an action that is given up.
  return { input: { word: verb, ...(costly && { costly, afresh, fallback: "resume" }) } };
}

/** @param {State} state */
export function unselect(state) {
  state.selected = undefined;
}

/** With none given, it clears them and ends the story.
 * @type {(state: State, marks?: [number, string][], showsStory?: boolean) => void} */
export function setMarks(state, marks = [], showsStory = false) {
  Object.assign(state, { marks: new Map(marks), showsStory });
}

/** The selected tile's other copies in sight. @param {State} state */
export const copies = ({ tiles, selected }) =>
  tiles.filter((tile) => tile !== selected && tile.kind === selected?.kind && inSight(tile));

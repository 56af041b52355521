// The line to the server: pending actions, one request at a time. See docs/architecture.md.
import { byId, request, stored } from "../page.js";
import * as clock from "./clock.js";

/**
 * @typedef {object} Action
 * @property {string} verb
 * @property {number[]} tiles
 * @property {number} ms Playing time since the action before.
 * @property {boolean} costly It runs the dealer or the solver.
 * @property {boolean} blind Only the server can tell what the board will be.
 */

const KEPT = "mahjong-tab";
const LATEST = "mahjong-version";
const MOST_ACTIONS = 500;
const source = byId("line");

export const line = {
  /** The last that the server confirmed. */
  state: readState(byId("state")),
  /** @type {Action[]} */
  pending: [],
  /** The board shown is known to be old. */
  behind: false,
  failing: false,
  /** A tap has started the clock, perhaps with nothing to send yet. */
  begun: false,
  /** @type {(answer: {fragment: DocumentFragment, done: Action[], isNews: boolean}) => void} */
  onAnswer() {},
  onChange() {},
};

let tab = crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");
let first = 1;
let inFlight = false, wantsSync = false, answered = false, reloaded = false;
let wait = 0, retry = 0;

/** @param {HTMLInputElement} node */
function readState({ value, dataset }) {
  const [game, revision] = value.split(".");
  const state = { version: value, game, revision: +revision, tab: dataset.tab };
  for (const name of ["done", "sequence", "elapsed", "shuffles", "floor"]) state[name] = +dataset[name];
  for (const name of ["started", "paused", "playingSolution", "overruled"]) state[name] = name in dataset;
  return state;
}

export function keep() {
  const { state, pending, begun } = line;
  stored("sessionStorage", KEPT, { state, pending, begun, tab, first, reloaded, ms: clock.read() });
}

/** Picks up what this tab had not got confirmed before a reload. */
export function restore() {
  const page = line.state;
  const kept = stored("sessionStorage", KEPT);
  if (kept?.state?.game === page.game) {
    const applied = kept.tab === page.tab ? Math.max(page.sequence - kept.first + 1, 0) : 0;
    const follows = applied > 0 || kept.state.version === page.version;
    // A reload's page can be older than the last answer.
    line.behind = !follows && (kept.pending.length > 0 || kept.state.revision > page.revision);
    if (follows || line.behind) {
      const afresh = kept.pending.slice(0, applied).some(({ verb }) => verb === "restart");
      line.pending = kept.pending.slice(applied);
      line.begun = kept.begun && !afresh;
      clock.set(afresh ? 0 : kept.ms);
    }
    if (line.behind) line.state = kept.state;
    // Otherwise take a new id, since a duplicated tab inherits this storage.
    if (line.pending.length) [tab, first, reloaded] = [kept.tab, kept.first + applied, kept.reloaded];
  }
  if (!line.behind) stored("localStorage", LATEST, page.version);
  send();
}

/** @param {Omit<Action, "ms">} action */
export function push(action) {
  line.pending.push({ ...action, ms: clock.take() });
  keep();
  setTimeout(send); // After the paint that the player is waiting for.
}

/** For a tab that comes back into view. It takes no tap if another has played meanwhile.
 * @param {boolean} always Ask even where no other tab is known to have played. */
export function catchUp(always) {
  const latest = stored("localStorage", LATEST);
  line.behind ||= !inFlight && !!latest && latest !== line.state.version;
  wantsSync ||= always && !inFlight;
  sendNow();
}

export function sendNow() {
  clearTimeout(retry);
  retry = 0;
  send();
  line.onChange();
}

async function send() {
  if (inFlight || retry || !(line.pending.length || line.behind || wantsSync)) return;
  const batch = line.pending.slice(0, MOST_ACTIONS);
  inFlight = true;
  answered = false;
  const status = await request(source, "POST", source.dataset[batch.some((action) => action.costly) ? "think" : "tap"], {
    version: line.state.version,
    tab,
    first,
    ...(line.behind && { whole: 1 }),
    do: batch.map(({ verb, tiles, ms }) => `${[verb, ...tiles].join(":")}@${ms}`).join(" "),
  });
  inFlight = false;
  if (answered) return send();
  if (status === 403 && !reloaded) {
    reloaded = true; // The CSRF cookie has gone, and a page brings a new one.
    keep();
    return location.reload();
  }
  if (status === 400 && batch.length) {
    first += line.pending.splice(0).length; // Sending it again would never help.
    line.behind = true;
  }
  line.failing = true;
  wait = Math.min(wait * 2 || 250, 2000);
  retry = setTimeout(sendNow, wait);
  line.onChange();
}

source.addEventListener("merge", ({ detail: fragment }) => {
  const node = fragment.querySelector("#state");
  if (!node) return; // Someone else's page, such as a hotel's log-in.
  const before = line.state;
  const state = (line.state = readState(node));
  const done = line.pending.splice(0, state.overruled ? Infinity : state.done);
  first += done.length;
  answered = true;
  wantsSync = reloaded = line.failing = false;
  line.behind &&= !fragment.querySelector("#board");
  wait = 0;
  if (state.overruled || state.game !== before.game || done.some(({ verb }) => verb === "restart")) {
    line.begun = false;
    clock.set(0);
  }
  byId("state").replaceWith(node);
  stored("localStorage", LATEST, state.version);
  keep();
  line.onAnswer({ fragment, done, isNews: state.overruled || state.version !== before.version });
});

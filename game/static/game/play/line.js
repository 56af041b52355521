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
const LONGEST_WAIT_MS = 2000;
const source = byId("line");

export const line = {
  /** The last that the server confirmed. */
  state: readState(byId("state")),
  /** @type {Action[]} */
  pending: [],
  /** The board shown is known to be old. */
  behind: false,
  failing: false,
  /** It has failed for some seconds. */
  down: false,
  /** A tap has started the clock, perhaps with nothing to send yet. */
  begun: false,
  /** @type {(answer: {fragment: DocumentFragment, done: Action[], isNews: boolean}) => void} */
  onAnswer() {},
  onChange() {},
};

const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
let tab = newId(), first = 1;
/** The game that New deal last put an end to. */
let replaced = "";
/** The last version of another tab that this one tried to catch up with. */
let chased = "";
let inFlight = false, wantsSync = false, answered = false, reloaded = false, borrowedId = false;
let wait = 0, retry = 0;

/** @param {HTMLInputElement} node */
function readState({ value, dataset }) {
  const [game, revision] = value.split(".");
  const state = { version: value, game, revision: +revision, tab: dataset.tab };
  for (const name of ["done", "sequence", "elapsed", "shuffles", "floor"]) state[name] = +dataset[name];
  for (const name of ["started", "paused", "playingSolution", "overruled"]) state[name] = name in dataset;
  return state;
}

/** For a reload; and for a later tab, should this one be closed. */
function keep() {
  const { state, pending, begun } = line;
  const mine = { state, pending, begun, tab, first, reloaded, replaced, ms: clock.read() };
  stored("sessionStorage", KEPT, mine);
  const other = stored("localStorage", KEPT);
  const holdsMore = other?.pending?.length && !pending.length && other.state.version === state.version && other.tab !== tab;
  if (stored("localStorage", LATEST) === state.version && !holdsMore) stored("localStorage", KEPT, mine);
}

/** Picks up what a reload, or a closed tab, left unconfirmed. */
export function restore() {
  const page = line.state;
  const own = stored("sessionStorage", KEPT);
  const kept = own?.pending?.length ? own : (stored("localStorage", KEPT) ?? own);
  if (kept?.state) {
    const applied = kept.tab === page.tab ? Math.max(page.sequence - kept.first + 1, 0) : 0;
    const follows = applied > 0 || kept.state.version === page.version;
    // A reload's page can be older than the last answer.
    const isNewer = kept.state.game === page.game && (kept.pending.length > 0 || kept.state.revision > page.revision);
    line.behind = !follows && (isNewer || kept.replaced === page.game);
    if (follows || line.behind) {
      const afresh = kept.pending.slice(0, applied).some(startsAfresh);
      line.pending = kept.pending.slice(applied);
      line.begun = kept.begun && !afresh;
      clock.set(afresh ? 0 : kept.ms);
    }
    if (line.behind) line.state = kept.state;
    if (line.pending.length) [tab, first, reloaded, borrowedId] = [kept.tab, kept.first + applied, kept.reloaded, true];
  }
  if (!line.behind) stored("localStorage", LATEST, page.version);
  send();
}

/** @param {Action} action */
export const startsAfresh = ({ verb }) => /^(restart|deal)/.test(verb);

/** Gives up on actions that wait for the dealer or the solver, so that play can go on. Each keeps
 * its place as a Resume, which does nothing, so the server's count of them stays right.
 * @param {(action: Action) => boolean} which */
export function withdraw(which = () => true) {
  for (const action of line.pending.filter((action) => action.costly && which(action))) {
    Object.assign(action, { verb: "resume", costly: false, blind: false });
  }
  keep();
}

/** @param {Omit<Action, "ms">} action */
export function push(action) {
  line.pending.push({ ...action, ms: clock.take() });
  keep();
  setTimeout(send); // After the paint that the player is waiting for.
}

/** For a tab that comes back into view. It takes no tap if another has played meanwhile.
 * @param {boolean} always Ask even where no other tab is known to have played. */
function catchUp(always) {
  const latest = stored("localStorage", LATEST);
  line.behind ||= !!latest && latest !== line.state.version && !line.pending.length;
  wantsSync ||= always && !inFlight;
  const other = stored("localStorage", KEPT);
  if (other?.state?.version === line.state.version && !line.pending.length && other.ms > clock.read()) {
    line.begun = true;
    clock.set(other.ms);
  }
  sendNow();
}

function sendNow() {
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
  wait = Math.min(wait * 2 || 250, LONGEST_WAIT_MS);
  line.down = wait === LONGEST_WAIT_MS;
  retry = setTimeout(sendNow, wait);
  line.onChange();
  // Advice on a position that has been left must not hold up the moves behind it.
  if (line.pending.at(-1)?.verb === "match") withdraw((action) => !action.blind);
  if (!navigator.onLine) {
    withdraw();
    line.onChange();
  }
}

source.addEventListener("merge", ({ detail: fragment }) => {
  const node = fragment.querySelector("#state");
  if (!node) return; // Someone else's page, such as a hotel's log-in.
  const before = line.state;
  const state = (line.state = readState(node));
  const done = line.pending.splice(0, state.overruled ? Infinity : state.done);
  first += done.length;
  answered = true;
  wantsSync = reloaded = line.failing = line.down = false;
  // Another tab may have gone further while this answer was on its way.
  const latest = stored("localStorage", LATEST)?.split(".") ?? [];
  const isOvertaken = !done.length && latest[0] === state.game && +latest[1] > state.revision && latest.join() !== chased;
  chased = latest.join();
  line.behind = isOvertaken || (line.behind && !fragment.querySelector("#board"));
  wait = 0;
  if (state.overruled || state.game !== before.game || done.some(startsAfresh)) {
    line.begun = false;
    clock.set(0);
  }
  if (state.game !== before.game) replaced = before.game;
  // The tab that the id came from may still be open.
  if (borrowedId && !line.pending.length) [tab, first, borrowedId] = [newId(), 1, false];
  byId("state").replaceWith(node);
  if (!isOvertaken) stored("localStorage", LATEST, state.version);
  keep();
  line.onAnswer({ fragment, done, isNews: state.overruled || state.version !== before.version });
});

// The tab that was just left may still be sending.
let cameIntoViewAt = -Infinity;
document.addEventListener("visibilitychange", () => {
  cameIntoViewAt = document.hidden ? -Infinity : Date.now();
  if (document.hidden) line.onChange();
  else catchUp(true);
  keep();
});
addEventListener("storage", ({ key }) => key === LATEST && Date.now() - cameIntoViewAt < 5000 && catchUp(false));
addEventListener("focus", () => catchUp(false));
addEventListener("online", sendNow);
addEventListener("pagehide", keep);

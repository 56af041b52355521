// The line to the server: pending actions, one request at a time.
import { byId, request, stored } from "../page.js";
import * as clock from "../play/clock.js";

/** @typedef {{verb: string, ms: number}} Action A button's value, and the time played before it. */

const KEPT = "mahjong-memory-tab";
const MOST_ACTIONS = 200;
const TOKEN = "[name=csrfmiddlewaretoken]";
const source = byId("line");

export const line = {
  /** @type {Action[]} */
  pending: [],
  failing: false,
  /** @type {(fragment: DocumentFragment) => void} */
  onAnswer() {},
  /** @type {(reason: "blocked" | "refused") => void} */
  onGiveUp() {},
  onChange() {},
};

let tab = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
let first = 1;
/** The state that the pending actions were made on. */
let version = byId("state").value;
let inFlight = false, answered = false, wantsSync = false, wantsWhole = false, tokenIsNew = false;
let wait = 0, retry = 0;

export function keep() {
  stored("sessionStorage", KEPT, { version, tab, first, pending: line.pending, ms: clock.read() });
}

/** Picks up what this tab had not got confirmed before a reload. */
export function restore() {
  const kept = stored("sessionStorage", KEPT);
  if (kept?.version === version) clock.set(kept.ms);
  // With nothing pending the new id stays, since a duplicated tab inherits this storage.
  if (!kept?.pending?.length) return;
  ({ version, tab, first, pending: line.pending } = kept);
  wantsWhole = true;
  send();
}

/** @param {string} verb */
export function push(verb) {
  line.pending.push({ verb, ms: clock.take() });
  keep();
  send();
}

/** Asks whether another tab has played. */
export function catchUp() {
  wantsSync ||= !inFlight;
  sendNow();
}

function sendNow() {
  clearTimeout(retry);
  retry = 0;
  send();
}

async function send() {
  if (inFlight || retry || !(line.pending.length || wantsSync)) return;
  [inFlight, answered] = [true, false];
  const batch = line.pending.slice(0, MOST_ACTIONS).map(({ verb, ms }) => `${verb}@${ms}`);
  const values = { version, tab, first, ...(wantsWhole && { whole: 1 }), do: batch.join(" ") };
  const status = await request(source, "POST", byId("memory").action, values);
  // The CSRF cookie has gone, and a page brings a new one.
  const renews = status === 403 && !tokenIsNew;
  if (renews) await request(byId("token"), "GET", location.pathname, {});
  inFlight = false;
  if (answered || (renews && tokenIsNew)) return send();
  if (status === 400 || (status === 403 && !renews)) return giveUp(status === 400 ? "refused" : "blocked");
  line.failing = true;
  wait = Math.min(wait * 2 || 250, 2000);
  retry = setTimeout(sendNow, wait);
  line.onChange();
}

/** Sending the same again would never help. @param {"blocked" | "refused"} reason */
function giveUp(reason) {
  first += line.pending.splice(0).length;
  wantsSync = tokenIsNew = line.failing = false;
  wantsWhole = true;
  keep();
  line.onGiveUp(reason);
}

byId("token").addEventListener("merge", ({ detail: page }) => {
  const token = page.querySelector(TOKEN);
  if (token) document.querySelector(TOKEN).value = token.value;
  tokenIsNew = !!token;
});

source.addEventListener("merge", ({ detail: fragment }) => {
  const state = fragment.querySelector("#state");
  if (!state) return; // Someone else's page, such as a hotel's log-in.
  const overruled = "overruled" in state.dataset;
  const done = line.pending.splice(0, overruled ? Infinity : +state.dataset.done);
  first += done.length;
  version = state.value;
  answered = true;
  wantsSync = wantsWhole = tokenIsNew = line.failing = false;
  wait = 0;
  // The player has waited since the last tap to see its card, and that is not playing time.
  if (overruled || (done.length && !line.pending.length)) clock.set(0);
  byId("state").replaceWith(state);
  keep();
  line.onAnswer(fragment);
});

addEventListener("online", sendNow);

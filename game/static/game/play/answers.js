// Takes in the server's answers, and asks for what is due after them.
import { all, byId } from "../shared/dom.js";
import { tellOlderPages } from "../shared/older.js";
import { isOn } from "../shared/preferences.js";
import { confirm, current, dropGoodNews, messageIn, phrase, words } from "../shared/status.js";
import { fragmentOf, request, swapIn } from "../shared/transport.js";
import { match, say } from "./actions.js";
import { settle } from "./motion.js";
import { paint } from "./paint.js";
import { confirmed } from "./rules.js";
import { merge, tiles } from "./tiles.js";
import { view } from "./view.js";

const SOLUTION_STEP_MS = 600;
const ADVICE_RETRY_MS = 2000;
/** The position that the coach has last spoken of. */
let advisedOn = "";
let isAsking = false;
let followUpTimer = 0;

const position = () => [isOn("warn"), ...tiles.map((tile) => tile.gone || tile.face)].join();

/** @param {import("../shared/queue.js").News} news */
export function takeAnswer({ html, state, overruled, caughtUp, actions }) {
  const hadFocus = byId("play").contains(document.activeElement);
  const [before, wasBlind, wasVeiled] = [confirmed().version, view.blind, view.veiled];
  /** @type {HTMLElement | null} */
  let status = null;
  swapIn(html, (fragment) => {
    status = fragment.getElementById("status");
    byId("state").replaceWith(fragment.getElementById("state") ?? "");
    merge(fragment);
  });
  tellOlderPages(state.version);
  if (overruled || caughtUp) dropGoodNews();
  if (overruled || caughtUp || (wasVeiled && !confirmed().started)) view.begun = false;
  if (overruled) view.selected = undefined;
  if (wasBlind || actions.some((action) => action.costly || action.word === "undo")) advisedOn = "";
  paint();

  const isNews = overruled || state.version !== before;
  if (caughtUp && !overruled) say(words.stale);
  else if (isNews && !view.moved && !view.blind) {
    // The script has spoken for a plain match or undo, unless it was made behind the veil.
    if (status) takeStatus(status);
    else if (wasBlind) say(phrase("undone", { left: view.left }), "redo");
  }
  if (current.text?.includes(words.needs_connection)) {
    say("", current.offer);
    advisedOn = "";
  }
  if (wasVeiled && !view.veiled) settle();
  if (isNews) tiles.filter((tile) => tile.hinted).forEach(bringIntoSight);
  const focusIsLost = !(/** @type {HTMLElement} */ (document.activeElement).offsetParent);
  if (isNews && !view.left) document.getElementById("win-title")?.focus();
  else if ((hadFocus || wasBlind) && focusIsLost && !view.paused)
    view.cursor?.node.focus({ preventScroll: true });
  followUp();
}

/** On a board that is too large for its table. @param {import("./tiles.js").Tile} tile */
const bringIntoSight = ({ node }) => node.scrollIntoView({ block: "nearest", inline: "nearest" });

/** The marks that go with a message. @param {HTMLElement} status */
export function takeMarks({ dataset }) {
  view.marks.clear();
  for (const mark of ["run", "lock", "pair"]) {
    for (const id of dataset[mark]?.split(" ") ?? []) view.marks.set(Number(id), mark);
  }
  view.told = !!dataset.tip;
  if (dataset.tip) byId("tip").setAttribute("href", dataset.tip);
  if (dataset.verdict && (view.told || !view.stuck)) advisedOn = position();
}

/** @param {HTMLElement} status */
function takeStatus(status) {
  takeMarks(status);
  paint();
  confirm(messageIn(status));
  if (view.told) all("[data-for=try-again]")[0].focus();
}

/** What is due once everything is confirmed: the solution's next pair, or the coach's word. */
export function followUp() {
  clearTimeout(followUpTimer);
  if (view.pending.length || view.blind || view.paused || !view.left || document.hidden) return;
  if (view.playingSolution) followUpTimer = setTimeout(playNextPair, SOLUTION_STEP_MS);
  else if (advisedOn !== position() && (view.stuck || isOn("warn")) && !isAsking) askAdvice();
}

function playNextPair() {
  paint();
  const [first, second] = tiles.filter((tile) => tile.hinted);
  if (view.playingSolution && !view.pending.length && !view.blind && !document.hidden)
    match(first, second);
}

/** It writes no cookie, so it needs no turn and no tap waits for it. */
async function askAdvice() {
  const [asked, { version }] = [position(), confirmed()];
  isAsking = true;
  const answer = await request("GET", byId("play").dataset.advice ?? "", { at: version });
  isAsking = false;
  if (version !== confirmed().version) return followUp();
  if (answer.status === 200 || answer.status === 204) advisedOn = asked;
  else followUpTimer = setTimeout(followUp, ADVICE_RETRY_MS);
  const status = answer.status === 200 && fragmentOf(answer.html).getElementById("status");
  // Why a shuffle cannot help is the more urgent news.
  if (status && !view.moved && !view.blind && !view.told && current.offer !== "go-back")
    takeStatus(status);
}

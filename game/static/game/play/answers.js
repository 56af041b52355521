// Takes in the server's answers, and asks for what is due after them.

import { all, byId } from "../common/dom.js";
import { isOn } from "../common/preferences.js";
import { confirm, current, dropGoodNews, messageIn } from "../common/status.js";
import { fragmentOf, request, stateIn, swapIn } from "../queue/transport.js";
import { match } from "./actions.js";
import { clearWords, remember, say } from "./messages.js";
import { settle } from "./motion.js";
import { buttonOf, merge, messages, state } from "./page.js";
import { focusCursor, paint } from "./paint.js";
import { setMarks } from "./state.js";
import { bringIntoView } from "./zoom.js";

const SOLUTION_STEP_MS = 600;
const ADVICE_RETRY_MS = 2000;
/** The position that the coach has last spoken of. */
let advisedOn = "";
let isAsking = false;
let followUpTimer = 0;

const version = () => stateIn(byId("state")).version;
const position = () => [isOn("warn"), ...state.tiles.map((tile) => tile.gone || tile.face)].join();

/** @param {import("../queue/queue.js").News} news */
export function takeAnswer(news) {
  const { html, overruled, caughtUp, actions } = news;
  const hadFocus = byId("play").contains(document.activeElement);
  const before = version();
  const { awaitsBoard: awaitedBoard, hidesFaces: hidFaces } = state;
  const status = swapIn(html, (fragment) => merge(fragment, news));
  if (overruled || caughtUp) dropGoodNews();
  if (awaitedBoard || actions.some((action) => action.costly || action.word === "undo"))
    advisedOn = "";
  paint();

  const isNews = overruled || version() !== before;
  if (caughtUp && !overruled) say("stale");
  else if (isNews && !state.moved && !state.awaitsBoard) {
    // The script has spoken for a plain match or undo, unless it was waiting for the board.
    if (status && !actions.length && !messageIn(status).text) say("stale");
    else if (status) takeStatus(status);
    else if (awaitedBoard) say("undone");
  }
  if (current.text?.includes(`${messages.needs_connection.words}`)) {
    clearWords();
    advisedOn = "";
  }
  if (hidFaces && !state.hidesFaces) settle();
  if (isNews) bringMarksIntoSight();
  const focusIsLost = !(/** @type {HTMLElement} */ (document.activeElement).offsetParent);
  if (isNews && !state.left) document.getElementById("win-title")?.focus();
  else if ((hadFocus || awaitedBoard) && focusIsLost && !state.paused) focusCursor();
  followUp();
}

/** On a board that is too large for its table. */
export function bringMarksIntoSight() {
  const shown = state.tiles.some((tile) => tile.hinted) ? ["pair"] : ["pair", "run"];
  const marked = state.tiles.filter(
    ({ id, hinted }) => hinted || shown.includes(`${state.marks.get(id)}`),
  );
  bringIntoView(marked.filter((tile) => !tile.gone).map(buttonOf));
}

/** The marks that go with a message. @param {HTMLElement} status */
export function takeMarks(status) {
  const { dataset } = status;
  remember(messageIn(status));
  /** @type {(mark: string) => [number, string][]} */
  const marked = (mark) => dataset[mark]?.split(" ").map((id) => [Number(id), mark]) ?? [];
  setMarks(state, ["run", "lock", "pair"].flatMap(marked), !!dataset.tip);
  if (dataset.tip) byId("tip").setAttribute("href", dataset.tip);
  if (dataset.verdict && !state.stuck) advisedOn = position();
}

/** @param {HTMLElement} status */
function takeStatus(status) {
  takeMarks(status);
  paint();
  confirm(messageIn(status));
  if (state.showsStory) all("[data-for=try-again]")[0].focus();
}

/** What is due once everything is confirmed: the solution's next pair, or the coach's word. */
export function followUp() {
  clearTimeout(followUpTimer);
  if (state.pending.length || state.awaitsBoard || state.paused || !state.left || document.hidden)
    return;
  if (state.playingSolution) followUpTimer = setTimeout(playNextPair, SOLUTION_STEP_MS);
  else if (advisedOn !== position() && (state.stuck || isOn("warn")) && !isAsking) askAdvice();
}

function playNextPair() {
  paint();
  const [first, second] = state.tiles.filter((tile) => tile.hinted);
  if (state.playingSolution && !state.pending.length && !state.awaitsBoard && !document.hidden)
    match(first, second);
}

/** It writes no cookie, so it needs no lock and no tap waits for it. */
async function askAdvice() {
  const [asked, at] = [position(), version()];
  isAsking = true;
  const answer = await request("GET", byId("play").dataset.advice ?? "", { at });
  isAsking = false;
  if (at !== version()) return followUp();
  if (answer.status === 200 || answer.status === 204) advisedOn = asked;
  else followUpTimer = setTimeout(followUp, ADVICE_RETRY_MS);
  const status = answer.status === 200 && fragmentOf(answer.html).getElementById("status");
  if (!status || state.moved || state.awaitsBoard) return;
  // What the player has asked for stays.
  if (state.showsStory || current.offer === "go-back") remember(messageIn(status));
  else takeStatus(status);
}

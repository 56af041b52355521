// Joins the page's events and the queue to the cards.

import { focusNextControl } from "../common/arrows.js";
import { closeAll, topDialog } from "../common/dialogs.js";
import { all, byId, duration, setAttribute, setText, targetOf } from "../common/dom.js";
import { drawFaces } from "../common/preferences.js";
import { dropGoodNews, messageIn, show, words } from "../common/status.js";
import { watchRoom } from "../common/table.js";
import { onChange, queue, start } from "../queue/connection.js";
import { stateIn, swapIn } from "../queue/transport.js";
import { cards, focusTabStop, grid, merge, moveFocus, setTabStop, turnDown } from "./cards.js";

const CHANNEL = "memory";
const LOOK_MS = 1300;
const form = byId("memory");
queue.join(CHANNEL, { state: stateIn(byId("state")), onAnswer: takeAnswer });
const stopwatch = queue.stopwatchOf(CHANNEL);
let look = 0;
/** The message names the two faces of a miss, and so must go with them. */
let tellsOfMiss = cards("missed").length > 0;

const pending = () => queue.ahead(CHANNEL) ?? [];

function paint() {
  const actions = pending();
  const lastDeal = actions.map((action) => !!action.afresh).lastIndexOf(true);
  const taps = actions.slice(lastDeal + 1).map(({ word }) => word);
  const sizes = all(".sizes button", form);
  const chosen = actions.flatMap(({ word }) =>
    sizes.filter((button) => button.getAttribute("value") === word),
  );
  const comingSize = chosen.at(-1)?.dataset.size ?? grid.dataset.size;
  const isBehind = !queue.ahead(CHANNEL);
  if (lastDeal >= 0) {
    cards().forEach(turnDown);
    byId("ending").replaceChildren();
  }
  for (const card of cards())
    card.toggleAttribute("data-turning", taps.includes(card.getAttribute("value") ?? ""));
  for (const button of sizes)
    setAttribute(button, "aria-pressed", `${button.dataset.size === comingSize}`);
  grid.toggleAttribute("data-leaving", isBehind || comingSize !== grid.dataset.size);
  grid.toggleAttribute("inert", !!byId("win"));
  setAttribute(grid, "aria-busy", actions.length || isBehind ? "true" : null);
  paintTime();
}

/** It stands still while the player waits for a card. */
function paintTime() {
  const { dataset } = byId("state");
  const actions = queue.ahead(CHANNEL);
  const isRunning = "running" in dataset;
  stopwatch.run(isRunning && actions?.length === 0 && !document.hidden);
  const elapsed = (actions ?? []).reduce(
    (sum, { afresh, ms }) => (afresh ? 0 : sum + ms),
    Number(dataset.elapsed),
  );
  setText(byId("clock"), duration(elapsed + (isRunning ? stopwatch.unsent : 0)));
}

/** The server turns a miss back at the next tap, so this needs no request. */
function endLook() {
  if (tellsOfMiss) show({});
  tellsOfMiss = false;
  cards("missed").forEach(turnDown);
}

function startLook() {
  clearTimeout(look);
  if (!pending().length && cards("missed").length) look = setTimeout(endLook, LOOK_MS);
}

/** @param {HTMLButtonElement} button */
function act(button) {
  const isCard = grid.contains(button);
  if (!queue.ahead(CHANNEL) || (isCard && grid.hasAttribute("data-leaving")))
    return show({ text: words.wait });
  if (button.matches('.sizes [aria-pressed="true"]') && !byId("win")) return;
  if (button.dataset.state === "matched") return endLook();
  clearTimeout(look);
  // A miss that came in behind later taps has not been looked at yet.
  if (!pending().length) endLook();
  queue.push(CHANNEL, { word: button.value, afresh: "deals" in button.dataset });
  paint();
}

/** @param {import("../queue/queue.js").News} news */
function takeAnswer({ html, overruled, caughtUp }) {
  const [wasWon, hadFocus] = [!!byId("win"), grid.contains(document.activeElement)];
  const status = swapIn(html, merge);
  drawFaces();
  paint();
  if (!status) return; // It only said that no other tab has played.
  if (overruled || caughtUp) dropGoodNews();
  show(caughtUp && !overruled ? { text: words.stale } : messageIn(status));
  tellsOfMiss = !overruled && !caughtUp && cards("missed").length > 0;
  startLook();
  if (byId("win") && !wasWon) byId("win-title").focus();
  else if (hadFocus && !grid.contains(document.activeElement)) focusTabStop();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = /** @type {HTMLButtonElement} */ (event.submitter);
  const playsAgain = !!button.closest("#win");
  closeAll();
  act(button);
  if (playsAgain) focusTabStop();
});

addEventListener("keydown", (event) => {
  const { key, repeat, altKey, ctrlKey, metaKey } = event;
  if (key === "Enter" && repeat) return event.preventDefault();
  if (altKey || ctrlKey || metaKey || !/^Arrow|^Home$|^End$/.test(key)) return;
  event.preventDefault();
  const isOnCards =
    grid.contains(targetOf(event)) ||
    (event.target === document.body && !topDialog() && !byId("win"));
  if (!(isOnCards && moveFocus(key)) && key.startsWith("Arrow")) focusNextControl(key);
});

// The server drew the page for a browser with no script. Take it over.
setTabStop(grid.querySelector("[autofocus]") ?? cards()[0]);
watchRoom();
onChange(paint);
start(CHANNEL);
startLook();
setInterval(paintTime, 200);

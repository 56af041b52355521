// Joins the page's events and the server's answers to the rest.
import { byId, setAttribute } from "../page.js";
import { messageIn, setFailing, show, words } from "../play/status.js";
import { cards, focusTabStop, grid, merge, moveFocus, setTabStop, turnDown } from "./cards.js";
import { catchUp, keep, line, push, restore } from "./line.js";
import { isDeal, paintTime } from "./timer.js";

const LOOK_MS = 1300;
const form = byId("memory");
const menu = byId("memory-menu");
let look = 0;

/** The size that the table will have once every deal is answered. */
const comingSize = () =>
  line.pending.findLast(({ verb }) => verb.startsWith("deal:"))?.verb.split(":")[1] ?? grid.dataset.size;

function paint() {
  const lastDeal = line.pending.findLastIndex(isDeal);
  const taps = line.pending.slice(lastDeal + 1).map(({ verb }) => verb);
  if (lastDeal >= 0) {
    cards().forEach(turnDown);
    byId("ending").replaceChildren();
  }
  for (const card of cards()) card.toggleAttribute("data-turning", taps.includes(card.value));
  for (const button of form.querySelectorAll(".sizes button")) {
    setAttribute(button, "aria-pressed", `${button.value === `deal:${comingSize()}`}`);
  }
  grid.toggleAttribute("data-leaving", comingSize() !== grid.dataset.size);
  grid.inert = !!byId("win");
  setAttribute(grid, "aria-busy", line.pending.length ? "true" : null);
  setFailing(line.failing, false);
  paintTime();
}

/** The server turns a miss back at the next tap, so this needs no request. */
function endLook() {
  const missed = cards("missed");
  // A message that names the two faces goes with them.
  const isNamed = (card) => byId("status").textContent.includes(card.getAttribute("aria-label").split(",")[0]);
  if (missed.some(isNamed)) show({});
  missed.forEach(turnDown);
}

function startLook() {
  clearTimeout(look);
  if (!line.pending.length && cards("missed").length) look = setTimeout(endLook, LOOK_MS);
}

/** @param {HTMLButtonElement} card */
function tap(card) {
  if (grid.hasAttribute("data-leaving")) return show({ text: words.wait });
  if (card.dataset.state === "matched") return endLook();
  act(card.value);
}

/** @param {string} verb */
function act(verb) {
  clearTimeout(look);
  // A miss that came in behind later taps has not been looked at yet.
  if (!line.pending.length) endLook();
  push(verb);
  paint();
}

line.onChange = paint;

line.onGiveUp = (reason) => {
  paint();
  show({ text: words[reason] });
};

line.onAnswer = (fragment) => {
  const status = fragment.querySelector("#status");
  const wasWon = grid.inert;
  const hadFocus = grid.contains(document.activeElement);
  merge(fragment);
  paint();
  if (!status) return; // It only said that no other tab has played.
  show(messageIn(status));
  startLook();
  if (byId("win") && !wasWon) byId("win-title").focus();
  else if (hadFocus && !grid.contains(document.activeElement)) focusTabStop();
};

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (grid.contains(button)) return tap(button);
  const playsAgain = !!button.closest("#win");
  if (menu.contains(button)) {
    menu.hidePopover();
    byId("open-menu").focus();
  }
  act(button.value);
  if (playsAgain) focusTabStop();
});

addEventListener("keydown", (event) => {
  const { key, target, repeat, altKey, ctrlKey, metaKey } = event;
  if (key === "Enter" && repeat) return event.preventDefault();
  if (altKey || ctrlKey || metaKey || !/^Arrow|^Home$|^End$/.test(key)) return;
  if (!grid.contains(target) && target !== document.body) return;
  event.preventDefault();
  moveFocus(key);
});

document.addEventListener("visibilitychange", () => {
  paintTime();
  keep();
  if (!document.hidden) catchUp();
});
addEventListener("focus", catchUp);
addEventListener("pagehide", keep);
setInterval(paintTime, 200);

// The server drew the page for a browser with no script. Take it over.
if (location.search) history.replaceState(null, "", location.pathname);
setTabStop(grid.querySelector("[autofocus]") ?? grid.firstElementChild);
restore();
paint();
startLook();

// Joins the page's events and the queue to the rest.

import { dialogNamed } from "../common/dialogs.js";
import { byId, targetOf } from "../common/dom.js";
import { current } from "../common/status.js";
import { watchRoom } from "../common/table.js";
import { onChange, queue, start } from "../queue/connection.js";
import { stateIn } from "../queue/transport.js";
import { press } from "./actions.js";
import { bringMarksIntoSight, followUp, takeAnswer, takeMarks } from "./answers.js";
import "./gestures.js";
import "./keyboard.js";
import { say } from "./messages.js";
import { settle } from "./motion.js";
import { CHANNEL, catchUp, messages, state } from "./page.js";
import { paint, paintClock } from "./paint.js";
import { canPan, hasSmallTiles, isZoomed, restoreZoom } from "./zoom.js";

const LONG_AWAY_MS = 60 * 60 * 1000;
const form = byId("play");
const menu = dialogNamed("menu");
/** When the last action that was given up was made, so that each is reported once. */
let lastWithdrawn = 0;
let fittedTo = "";

// A touch leaves :hover behind on a device that also has a mouse.
addEventListener("pointerover", (event) =>
  form.classList.toggle("touched", event.pointerType !== "mouse"),
);

form.addEventListener("click", (event) => {
  const button = targetOf(event).closest("button");
  if (button?.name !== "do" || event.defaultPrevented) return;
  event.preventDefault();
  press(button.value);
});

/** Tiles shrink no further than a finger can hit, so a board can outgrow its table. */
function refit() {
  // A long message resizes the table too, and must not be replaced for that.
  const [board, table] = [byId("board"), byId("table")];
  const size = `${innerWidth} ${innerHeight} ${board.dataset.layout}`;
  if (size === fittedTo) return;
  fittedTo = size;
  restoreZoom();
  bringMarksIntoSight();
  const liesAcross =
    board.offsetWidth > board.offsetHeight !== table.offsetWidth > table.offsetHeight;
  const mayTurn = liesAcross && hasSmallTiles() && matchMedia("(pointer: coarse)").matches;
  const showsHint = !state.moved && state.tiles.some((tile) => tile.hinted);
  if (current.text && (current.offer || (showsHint && current.spoken))) return;
  if (!isZoomed() && (mayTurn || canPan())) say(mayTurn ? "turn_phone" : "scroll");
  else if ([messages.turn_phone.words, messages.scroll.words].includes(current.text ?? ""))
    say(state.started || state.begun ? "nothing" : "dealt");
}

// Escape, the dimmed area, or a phone's Back.
menu.addEventListener("close", () => state.paused && !menu.open && press("resume"));

// The server has answered, an action was given up, or another tab has played.
onChange(() => {
  const { left } = state;
  paint();
  const withdrawn = state.pending.filter((action) => action.withdrawn).at(-1);
  if (withdrawn && withdrawn.madeAt > lastWithdrawn) {
    lastWithdrawn = withdrawn.madeAt;
    say("needs_connection");
  } else if (left !== state.left) say("stale");
  if (fittedTo) refit();
});

// The server drew the page for a browser with no script. Take it over.
form.classList.remove("paused", "covered");
watchRoom(refit);
if (!state.confirmed.started) settle();
queue.join(CHANNEL, {
  state: stateIn(byId("state")),
  onAnswer: takeAnswer,
  onGone: (address) => location.replace(address),
});
catchUp();
// Moves that it has yet to hear of make its message out of date.
if (state.moved || state.awaitsBoard) say("nothing");
else takeMarks(byId("status"));
start(CHANNEL);
followUp();
setInterval(paintClock, 200);

// A win is celebrated once. A tab that is looked at again much later goes on to Home.
let leftAt = Date.now();
document.addEventListener("visibilitychange", () => {
  if (document.hidden) leftAt = Date.now();
  else if (byId("win") && Date.now() - leftAt > LONG_AWAY_MS) location.reload();
});

// Joins the page's events and the queue to the rest.
import { dialogNamed } from "../shared/dialogs.js";
import { byId, targetOf } from "../shared/dom.js";
import { onChange, queue, start } from "../shared/line.js";
import { tellOlderPages } from "../shared/older.js";
import { current, words } from "../shared/status.js";
import { DRAG_PX, watchRoom } from "../shared/table.js";
import { stateIn } from "../shared/transport.js";
import { pick, press, say, unselect } from "./actions.js";
import { followUp, takeAnswer, takeMarks } from "./answers.js";
import "./keyboard.js";
import { settle } from "./motion.js";
import { paint, paintClock, paintWith } from "./paint.js";
import { CHANNEL, confirmed } from "./rules.js";
import "../shared/share.js";
import { mount, tileOf } from "./tiles.js";
import { project, view } from "./view.js";

const form = byId("play");
const menu = dialogNamed("menu");
let pressedAt = { clientX: 0, clientY: 0 };
/** When the last action that was given up was made, so that each is told of once. */
let toldOf = 0;

addEventListener("pointerdown", (event) => (pressedAt = event));
// A touch leaves :hover behind on a device that also has a mouse.
addEventListener("pointerover", (event) =>
  form.classList.toggle("touched", event.pointerType !== "mouse"),
);

form.addEventListener("click", (event) => {
  const button = targetOf(event).closest("button");
  if (button?.name === "do") event.preventDefault();
  if (byId("table").contains(targetOf(event))) {
    const travel = Math.hypot(event.clientX - pressedAt.clientX, event.clientY - pressedAt.clientY);
    if (event.detail && travel > DRAG_PX) return;
    const tile = tileOf(button);
    return tile ? pick(tile) : unselect();
  }
  if (button?.name === "do") press(button.value);
});

/** Tiles shrink no further than a finger can hit, so a board can outgrow its table. */
function refit() {
  const [board, table] = [byId("board"), byId("table")];
  const [isTooWide, isTooTall] = [
    board.offsetWidth > table.offsetWidth,
    board.offsetHeight > table.offsetHeight,
  ];
  const liesAcross =
    board.offsetWidth > board.offsetHeight !== table.offsetWidth > table.offsetHeight;
  const advice =
    liesAcross && matchMedia("(pointer: coarse)").matches ? words.turn_phone : words.scroll;
  if (current.offer) return;
  if (isTooWide || isTooTall) say(advice);
  else if (current.text === words.turn_phone || current.text === words.scroll) say("");
}

// Escape, the dimmed area, or a phone's Back.
menu.addEventListener("close", () => view.paused && !menu.open && press("resume"));

onChange(() => {
  const { left } = view;
  paint();
  const withdrawn = view.pending.filter((action) => action.withdrawn).at(-1);
  if (withdrawn && withdrawn.madeAt > toldOf) {
    toldOf = withdrawn.madeAt;
    say(words.needs_connection, current.offer);
  } else if (left !== view.left) say(""); // Another tab has played.
});

// The server drew the page for a browser with no script. Take it over.
form.classList.remove("paused", "covered");
if (location.search) history.replaceState(null, "", location.pathname);
mount();
watchRoom(refit);
if (!confirmed().started) settle();
view.left = Number(byId("tiles-left").textContent);
paintWith(
  queue.join(CHANNEL, {
    state: stateIn(byId("state")),
    onAnswer: takeAnswer,
    onGone: (address) => location.replace(address),
  }),
);
project();
takeMarks(byId("status"));
start(CHANNEL);
if (!view.pending.length && !view.behind) tellOlderPages(confirmed().version);
followUp();
setInterval(paintClock, 200);

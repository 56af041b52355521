// Joins the page's events and the server's answers to the rest.
import { animate, byId, request } from "../page.js";
import { match, pick, press, say, unselect } from "./actions.js";
import "./keyboard.js";
import { line, restore } from "./line.js";
import { choose, isOn } from "./preferences.js";
import { confirm, messageIn, phrase, setFailing } from "./status.js";
import { merge, mount, tileOf, tiles } from "./tiles.js";
import { paint, paintClock, view } from "./view.js";

const DRAG_PX = 20;
const SOLUTION_STEP_MS = 600;
const ADVICE_RETRY_MS = 2000;
const form = byId("play");
const advice = byId("advice");
let pressedAt = { clientX: 0, clientY: 0 };
let advisedOn = "", followUpTimer = 0;

/** @param {HTMLElement} status */
function takeStatus(status) {
  view.marks.clear();
  for (const [list, mark] of [[status.dataset.blockers, "blocker"], [status.dataset.pair, "pair"]]) {
    for (const id of list?.match(/\d+/g) ?? []) view.marks.set(+id, mark);
  }
  paint();
  if (status.dataset.verdict && !view.stuck) advisedOn = position();
  confirm(messageIn(status));
}

/** What is due once everything is confirmed: the coach's word, or the solution's next pair. */
async function followUp() {
  clearTimeout(followUpTimer);
  if (line.pending.length || view.blind || view.paused || !view.left) return;
  const { version } = line.state;
  if (view.playingSolution) {
    followUpTimer = setTimeout(() => {
      const isDue = view.playingSolution && !line.pending.length && !document.hidden;
      if (isDue) match(...tiles.filter((tile) => tile.hinted));
    }, SOLUTION_STEP_MS);
  } else if (advisedOn !== position() && (view.stuck || isOn("warn")) && !advice.dataset.at) {
    const asked = position();
    advice.dataset.at = version;
    const status = await request(advice, "GET", advice.dataset.path, { at: version });
    delete advice.dataset.at;
    if (version !== line.state.version) return followUp();
    if (status === 200 || status === 204) advisedOn = asked;
    else followUpTimer = setTimeout(followUp, ADVICE_RETRY_MS);
  }
}

const position = () => [isOn("warn"), ...tiles.map((tile) => tile.gone || tile.face)].join();

advice.addEventListener("merge", ({ detail: fragment }) => {
  const status = fragment.querySelector("#status");
  const isCurrent = advice.dataset.at === line.state.version && !view.moved && !view.blind;
  // Why a shuffle cannot help is the more urgent news.
  if (status && isCurrent && byId("status").dataset.offer !== "go-back") takeStatus(status);
});

line.onChange = () => {
  paint();
  setFailing(line.failing, line.pending.some((action) => action.costly));
};

line.onAnswer = ({ fragment, done, isNews }) => {
  const hadFocus = form.contains(document.activeElement);
  const status = fragment.querySelector("#status");
  const wasBlind = view.blind;
  if (line.state.overruled) view.selected = undefined;
  if (done.some((action) => action.costly || action.verb === "undo")) advisedOn = "";
  merge(fragment);
  line.onChange();
  if (isNews && !view.moved && !view.blind) {
    // The script has spoken for a plain match or undo, unless it was made behind the veil.
    if (status) takeStatus(status);
    else if (wasBlind) say(phrase("undone", { left: view.left }), "redo");
  }
  if (done.some(({ verb }) => verb === "shuffle")) animate(byId("board"), { scale: [0.97, 1], opacity: [0.5, 1] }, 240);
  if (isNews && !view.left) byId("win-title")?.focus();
  else if ((hadFocus || wasBlind) && !document.activeElement.offsetParent && !view.paused) {
    view.cursor?.node.focus({ preventScroll: true });
  }
  followUp();
};

addEventListener("pointerdown", (event) => (pressedAt = event));
// A touch leaves :hover behind on a device that also has a mouse.
addEventListener("pointerover", (event) => form.classList.toggle("touched", event.pointerType !== "mouse"));

form.addEventListener("click", (event) => {
  const { target } = event;
  const button = target.closest("button");
  if (button?.type === "submit") event.preventDefault();
  if (target.closest(".table")) {
    const travel = Math.hypot(event.clientX - pressedAt.clientX, event.clientY - pressedAt.clientY);
    if (event.detail && travel > DRAG_PX) return;
    return tileOf(button) ? pick(tileOf(button)) : unselect();
  }
  if (button?.name === "do") return press(button.value);
  if (button?.matches("[data-share]")) return share(button.parentNode);
  if (button?.name) {
    choose(button);
    paint();
  }
});

/** @param {HTMLElement} box */
async function share(box) {
  const link = box.querySelector("input");
  const note = box.querySelector("span");
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    return navigator.share({ url: link.value }).catch(() => {});
  }
  link.select();
  // Only HTTPS and localhost have navigator.clipboard.
  const copied = await (navigator.clipboard?.writeText(link.value).then(() => true, () => false) ?? document.execCommand("copy"));
  note.textContent = copied ? note.dataset.copied : "";
}

setInterval(paintClock, 200);

// The server drew the page for a browser with no script. Take it over.
for (const node of form.querySelectorAll("[inert]")) node.inert = false;
byId("menu").open = false;
form.classList.remove("paused");
if (location.search) history.replaceState(null, "", location.pathname);
mount();
restore();
paint();
if (line.pending.length || line.behind) say("");
followUp();

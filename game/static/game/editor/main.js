// The editor's page: it paints the drawing, and takes taps and keys.
import { all, byId, dataIn, phrase, place, setAttribute, setText } from "../common/dom.js";
import {
  blank,
  canGrow,
  centred,
  grown,
  isFloating,
  MOST_LAYERS,
  meant,
  middleOf,
  overlapping,
  toggled,
  topOf,
  within,
} from "./drawing.js";
import { History } from "./history.js";
import { judgeSoon, refuse } from "./judge.js";
import { KEY } from "./saved.js";

/** @type {Record<string, number[]>} */
const MOVES = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  "+": [0, 0, 1],
  "=": [0, 0, 1],
  PageUp: [0, 0, 1],
  "-": [0, 0, -1],
  PageDown: [0, 0, -1],
};
const [form, canvas, grid, mirror] = ["editor", "canvas", "grid", "mirror"].map(byId);
const [name, author] = /** @type {HTMLInputElement[]} */ (all("[name=name], [name=author]", form));
const sent = Object.assign(document.createElement("input"), { type: "hidden", name: "spaces" });
const words = dataIn("editor-words");
const steps = new History();
/** editor.css has a colour for each of so many layers, and then begins again. */
const TINTS = 5;
let cursor = [0, 0, 0];
/** The mirror's line. It is found once, so that it stays put as one draws. @type {number | null} */
let middle = null;

function paint() {
  const { columns, rows, spaces } = steps.now;
  cursor = within(steps.now, cursor);
  const layer = cursor[2];
  const layers = Math.max(layer, ...spaces.map((space) => space[2])) + 1;
  canvas.style.cssText = `--columns:${columns};--rows:${rows};--layers:${layers};--middle:${middle ?? 0}`;
  canvas.classList.toggle("mirrored", middle !== null);
  grid.style.cssText = placing(cursor);
  all(".tile", canvas).forEach((tile) => void tile.remove());
  canvas.append(...spaces.map(tileAt));
  const floating = all(".floating", canvas).length;
  setText(byId("floating-count"), floating ? phrase(words.floating, { count: floating }) : "");
  setText(byId("floating"), floating ? words.about_floating : "");
  byId("help").classList.toggle("raised", layer > 0);
  mirror.setAttribute("aria-checked", `${middle !== null}`);
  setText(byId("layer"), layer + 1);
  setText(byId("count"), spaces.length);
  for (const [id, can] of Object.entries({
    undo: steps.can(-1),
    redo: steps.can(1),
    grow: canGrow(steps.now),
    "layer-down": layer > 0,
    "layer-up": layer < MOST_LAYERS - 1,
  })) {
    setAttribute(byId(id), "aria-disabled", can ? null : "true");
  }
}

/** @param {number[]} space */
function tileAt(space) {
  const tile = document.createElement("span");
  const z = space[2];
  tile.className = `tile tint-${z % TINTS}`;
  tile.classList.toggle("floating", isFloating(steps.now, space));
  tile.classList.toggle("base", z === cursor[2] - 1 && topOf(steps.now, space) === space);
  tile.style.cssText = placing(space);
  Object.assign(tile.dataset, { tile: `${space}`, layer: `${z + 1}` });
  tile.setAttribute("aria-hidden", "true");
  tile.append(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
  return tile;
}

/** @param {number[]} space */
const placing = ([x, y, z]) => `--x:${x};--y:${y};--z:${z}`;

function changed() {
  paint();
  name.value = steps.now.name;
  author.value = steps.now.author;
  byId("author").hidden = !author.value;
  byId("previous").hidden = !steps.hasAside;
  byId("would-drop").hidden = !steps.wouldDrop;
  sent.value = steps.now.spaces.join(" ");
  judgeSoon({ spaces: sent.value, name: name.value }, steps.isKept);
}

/** @param {number[]} space */
function toggle(space) {
  const { columns, rows } = steps.now;
  steps.push(toggled(steps.now, space, middle));
  // The layer stays as it was chosen, and the place moves with a table that has grown.
  cursor = [space[0] + steps.now.columns - columns, space[1] + steps.now.rows - rows, cursor[2]];
  changed();
  tellSpot();
}

/** @param {number[]} step */
function move(step) {
  cursor = cursor.map((value, axis) => value + step[axis]);
  paint();
  tellSpot();
}

/** @param {number} step */
function travel(step) {
  steps.go(step);
  changed();
}

function showAnother() {
  cursor = [0, 0, 0];
  document.getElementById("message")?.remove(); // It was about the drawing before.
  if (middle !== null) middle = middleOf(steps.now);
  changed();
  scrollToMiddle();
}

function scrollToMiddle() {
  const easel = byId("easel");
  easel.scrollLeft = (easel.scrollWidth - easel.clientWidth) / 2;
  easel.scrollTop = (easel.scrollHeight - easel.clientHeight) / 2;
}

function reload() {
  steps.load();
  changed();
}

function tellSpot() {
  const [x, y, z] = cursor;
  const [there] = overlapping(steps.now, cursor);
  let holds = there ? words.tile : words.empty;
  if (there && isFloating(steps.now, there)) holds = words.floating_tile;
  setText(byId("spot"), `${place(words.place, x, y, z)}: ${holds}`);
}

canvas.addEventListener("click", (event) => {
  if (!event.detail) return toggle(cursor); // A screen reader's press.
  const { left, top, width, height } = grid.getBoundingClientRect();
  const x = ((event.clientX - left) / width) * 2 * steps.now.columns;
  const y = ((event.clientY - top) / height) * 2 * steps.now.rows;
  const space = meant(steps.now, [x, y, cursor[2]]);
  if (space) toggle(space);
});

canvas.addEventListener("keydown", (event) => {
  const { key, ctrlKey, metaKey, shiftKey, code } = event;
  if (ctrlKey || metaKey) {
    const letter = /^[a-z]$/i.test(key) ? key.toLowerCase() : code.slice(-1).toLowerCase();
    if (letter !== "z" && letter !== "y") return;
    travel(letter === "y" || shiftKey ? 1 : -1);
  } else if (key in MOVES) {
    move(MOVES[key]);
    byId("cursor").scrollIntoView({ block: "nearest", inline: "nearest" });
  } else if (key === "Enter" || key === " ") {
    if (!event.repeat) toggle(cursor);
  } else return;
  event.preventDefault();
});

byId("layer-down").onclick = () => move(MOVES["-"]);
byId("layer-up").onclick = () => move(MOVES["+"]);
byId("undo").onclick = () => travel(-1);
byId("redo").onclick = () => travel(1);
mirror.onclick = () => {
  middle = middle === null ? middleOf(steps.now) : null;
  paint();
};
byId("grow").onclick = () => {
  if (!canGrow(steps.now)) return;
  steps.push(grown(steps.now));
  changed();
  scrollToMiddle();
};
for (const button of all("[data-blank]")) {
  const [columns, rows] = `${button.dataset.blank}`.split(" ").map(Number);
  button.onclick = () => {
    steps.replace(blank(columns, rows));
    showAnother();
    canvas.focus();
  };
}
byId("previous").onclick = () => {
  steps.swap();
  showAnother();
};
for (const button of all("[data-save]")) {
  button.onclick = (event) => {
    if (steps.now.spaces.length) return;
    event.preventDefault();
    refuse(words.nothing_to_save);
  };
}
name.oninput = author.oninput = () => {
  steps.rename({ name: name.value, author: author.value });
  judgeSoon({ spaces: sent.value, name: name.value }, steps.isKept);
};
addEventListener("storage", ({ key }) => key === KEY && reload());
// Back may bring the page as it was left, with drawings that have changed since.
addEventListener("pageshow", ({ persisted }) => persisted && reload());

// The server drew the page for a browser with no script. Take it over.
all("textarea", form)[0].replaceWith(sent);
steps.load();
if (dataIn("start")) steps.replace(centred(dataIn("start")));
history.replaceState(null, "", form.dataset.home); // Or a reload would begin again.
changed();
scrollToMiddle();

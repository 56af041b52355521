// The editor's page: it paints the drawing, and takes taps and keys.
import { all, byId, dataIn, place, setAttribute, setText } from "../shared/dom.js";
import { blank, centred, MOST_LAYERS, meant, overlapping, toggled, within } from "./drawing.js";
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
let cursor = [0, 0, 0];

function paint() {
  const { columns, rows, spaces } = steps.now;
  cursor = within(steps.now, cursor);
  const layer = cursor[2];
  const layers = Math.max(layer, ...spaces.map((space) => space[2])) + 1;
  canvas.style.cssText = `--columns:${columns};--rows:${rows};--layers:${layers}`;
  grid.style.cssText = placing(cursor);
  all(".tile", canvas).forEach((tile) => void tile.remove());
  for (const space of spaces) {
    const tile = canvas.appendChild(document.createElement("span"));
    tile.className = `tile ${["below", "layer", "above"][Math.sign(space[2] - layer) + 1]}`;
    tile.style.cssText = placing(space);
    tile.dataset.tile = `${space}`;
    tile.append(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
  }
  setText(byId("layer"), layer + 1);
  setText(byId("count"), spaces.length);
  for (const [id, can] of Object.entries({
    undo: steps.can(-1),
    redo: steps.can(1),
    "layer-down": layer > 0,
    "layer-up": layer < MOST_LAYERS - 1,
  })) {
    setAttribute(byId(id), "aria-disabled", can ? null : "true");
  }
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
  cursor = space;
  steps.push(toggled(steps.now, space, mirror.getAttribute("aria-checked") === "true"));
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
  changed();
}

function reload() {
  steps.load();
  changed();
}

function tellSpot() {
  const [x, y, z] = cursor;
  const holds = overlapping(steps.now, cursor).length ? words.tile : words.empty;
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
mirror.onclick = () =>
  mirror.setAttribute("aria-checked", `${mirror.getAttribute("aria-checked") !== "true"}`);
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

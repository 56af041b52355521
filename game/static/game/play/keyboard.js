// Arrow keys on the board, and the shortcuts.
import { follow } from "../arrows.js";
import { byId } from "../page.js";
import { press, readFreeTiles, unselect } from "./actions.js";
import { isOn } from "./preferences.js";
import { inSight, isFree, tileOf, tiles } from "./tiles.js";
import { paint, view } from "./view.js";

const VERBS = { h: "hint", u: "undo", r: "redo", s: "shuffle" };

/** @type {(event: KeyboardEvent) => (() => void) | undefined} */
function meaning(event) {
  const { key, shiftKey, target, repeat } = event;
  const letter = key.toLowerCase();
  const nothing = () => {};
  if (view.paused && key === "Tab") return keepInMenu(event);
  if (view.paused && key === "Escape" && !byId("confirm-solution").offsetHeight) return () => press("resume");
  if (event.altKey || target.matches("input")) return;
  if (event.ctrlKey || event.metaKey) {
    if (letter === "z" && isOn("shortcuts") && !view.paused) return () => press(shiftKey ? "redo" : "undo");
    return;
  }
  if (key === "Enter" && repeat && target.id !== "undo") return nothing;
  if (!view.paused) {
    if (key === "Escape") return view.playingSolution ? () => press("stop") : unselect;
    const from = tileOf(target);
    if (/^Arrow|^Home$|^End$/.test(key) && (from || target === document.body || target.closest(".controls, .message"))) {
      const reachable = tiles.filter(shiftKey || !isOn("shade") ? inSight : isFree);
      return () => focus(from ? follow(key, from, reachable) : view.cursor);
    }
  }
  if (!isOn("shortcuts")) return;
  if (repeat && letter !== "u") return;
  if (key === "?") return showKeys;
  if (letter === "p") return () => press(view.paused ? "resume" : "pause");
  if (view.paused) return;
  if (letter === "f") return readFreeTiles;
  if (letter in VERBS) return () => press(VERBS[letter]);
}

/** Tab goes round from the menu's last control to its first. @param {KeyboardEvent} event */
function keepInMenu({ target, shiftKey }) {
  const stops = [...byId("menu").querySelectorAll("button")].filter((node) => node.offsetParent);
  if (shiftKey) stops.reverse();
  if (target === stops.at(-1)) return () => stops[0].focus();
}

/** @param {import("./tiles.js").Tile | undefined} tile */
function focus(tile) {
  tile?.node.focus();
  paint();
}

function showKeys() {
  if (!view.paused) press("pause");
  byId("keys").open = true;
  byId("keys").firstChild.focus();
  byId("keys").scrollIntoView({ block: "nearest" });
}

addEventListener("keydown", (event) => {
  const action = meaning(event);
  if (!action) return;
  event.preventDefault();
  action();
});

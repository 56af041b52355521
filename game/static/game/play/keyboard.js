// Arrow keys on the board, and the shortcuts.
import { follow } from "../shared/arrows.js";
import { byId, targetOf } from "../shared/dom.js";
import { isOn } from "../shared/preferences.js";
import { press, readFreeTiles, unselect } from "./actions.js";
import { paint } from "./paint.js";
import { inSight, isFree, tileOf, tiles } from "./tiles.js";
import { view } from "./view.js";

/** @type {Record<string, string>} */
const VERBS = { h: "hint", u: "undo", r: "redo", s: "shuffle" };

/** @type {(event: KeyboardEvent) => (() => void) | undefined} */
function meaning(event) {
  const { key, shiftKey, repeat } = event;
  const [target, letter] = [targetOf(event), key.toLowerCase()];
  if (event.altKey || target.matches("input")) return;
  if (event.ctrlKey || event.metaKey) {
    if (letter === "z" && isOn("shortcuts") && !view.paused)
      return () => press(shiftKey ? "redo" : "undo");
    return;
  }
  if (key === "Enter" && repeat && target.id !== "undo") return () => {};
  if (!view.paused) {
    if (key === "Escape") return view.playingSolution ? () => press("stop") : unselect;
    const from = tileOf(target);
    if (
      /^Arrow|^Home$|^End$/.test(key) &&
      (from || target === document.body || target.closest(".controls, .message"))
    ) {
      const reachable = tiles.filter(shiftKey || !isOn("shade") ? inSight : isFree);
      return () => focus(from ? follow(key, from, reachable) : view.cursor);
    }
  }
  if (!isOn("shortcuts") || (repeat && letter !== "u")) return;
  if (key === "?") return showKeys;
  if (letter === "p") return () => press(view.paused ? "resume" : "pause");
  if (view.paused) return;
  if (letter === "f") return readFreeTiles;
  if (letter in VERBS) return () => press(VERBS[letter]);
}

/** @param {import("./tiles.js").Tile | undefined} tile */
function focus(tile) {
  tile?.node.focus();
  paint();
}

function showKeys() {
  if (!view.paused) press("pause");
  byId("keys").setAttribute("open", "");
  byId("keys").querySelector("summary")?.focus();
  byId("keys").scrollIntoView({ block: "nearest" });
}

addEventListener("keydown", (event) => {
  const action = meaning(event);
  if (!action) return;
  event.preventDefault();
  action();
});

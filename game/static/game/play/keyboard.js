// Arrow keys, and the shortcuts.
import { focusNextControl, follow } from "../common/arrows.js";
import { dialogNamed, open, topDialog } from "../common/dialogs.js";
import { targetOf } from "../common/dom.js";
import { isOn } from "../common/preferences.js";
import { press, unselect } from "./actions.js";
import { readFreeTiles } from "./messages.js";
import { buttonOf, state, tileOf } from "./page.js";
import { cursor, paint } from "./paint.js";
import { inSight, isFree } from "./tiles.js";

/** @type {Record<string, string>} */
const VERBS = { h: "hint", u: "undo", r: "redo", s: "shuffle" };

/** A Latin layout keeps its own letters. In another script, the key's place decides.
 * @param {KeyboardEvent} event */
function letterOf({ key, code }) {
  const isOtherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key);
  return (isOtherScript ? code.replace("Key", "") : key).toLowerCase();
}

/** @type {(event: KeyboardEvent) => (() => void) | undefined} */
function meaning(event) {
  const { key, shiftKey, repeat } = event;
  const [target, letter, isCovered] = [targetOf(event), letterOf(event), !!topDialog()];
  if (event.altKey || target.matches("input")) return;
  if (event.ctrlKey || event.metaKey) {
    if (letter === "z" && isOn("shortcuts") && !isCovered)
      return () => press(shiftKey ? "redo" : "undo");
    return;
  }
  if (key === "Enter" && repeat && target.id !== "undo") return () => {};
  if (key.startsWith("Arrow") || (tileOf(target) && /^(Home|End)$/.test(key)))
    return () => move(event);
  if (key === "Escape" && !isCovered) return state.playingSolution ? () => press("stop") : unselect;
  if (!isOn("shortcuts") || (repeat && letter !== "u")) return;
  if (key === "?") return () => open(dialogNamed("keys"));
  if (letter === "p") return () => press(state.paused ? "resume" : "pause");
  if (isCovered) return;
  if (letter === "f") return readFreeTiles;
  if (letter in VERBS) return () => press(VERBS[letter]);
}

/** Up from the top row, or down from the bottom one, leaves the board for the controls.
 * @param {KeyboardEvent} event */
function move({ key, shiftKey, target }) {
  const from = tileOf(document.activeElement);
  const reachable = state.tiles.filter(shiftKey || !isOn("shade") ? inSight : isFree);
  const to = from
    ? follow(key, from, reachable)
    : target === document.body && !topDialog() && cursor;
  if (to) buttonOf(to).focus();
  else focusNextControl(key);
  paint();
}

addEventListener("keydown", (event) => {
  const action = meaning(event);
  if (!action) return;
  event.preventDefault();
  action();
});

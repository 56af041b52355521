// Carries out what the state makes of a tap or a press: it sends, paints, sounds and speaks.

import { closeAll } from "../common/dialogs.js";
import { isOn } from "../common/preferences.js";
import { current, show } from "../common/status.js";
import { queue } from "../queue/connection.js";
import { clearWords, closeStory, say } from "./messages.js";
import { flash, leave, shake } from "./motion.js";
import { CHANNEL, catchUp, state } from "./page.js";
import { draw, paint } from "./paint.js";
import * as game from "./state.js";
import { blockers, isCovered } from "./tiles.js";

/** Most players leave it off, and never fetch it. @type {typeof import("./sound.js") | undefined} */
let sound;
async function fetchSound() {
  if (isOn("sound")) sound ??= await import("./sound.js").catch(() => undefined);
}
fetchSound();
addEventListener("preferencechange", fetchSound);

/** @import {Tile} from "./tiles.js" */

/** An answer that takes longer is owed a word. */
const SLOW_MS = 700;

/** @param {Tile} tile */
export function tap(tile) {
  catchUp();
  switch (game.tap(state, tile)) {
    case "wait":
      shake(tile);
      return say("wait");
    case "stop":
      return press("stop");
    case "unselect":
      return unselect();
    case "match":
      return match(/** @type {Tile} */ (state.selected), tile);
    case "blocked":
      draw();
      shake(tile);
      blockers(tile).forEach(flash);
      sound?.play("blocked");
      return say(isCovered(tile) ? "covered" : "closed", [tile]);
    case "selected":
      draw();
      sound?.play("select");
      return say("selected", [tile]);
  }
}

/** Let go anywhere but on its match, it returns to its place.
 * @type {(tile: Tile, under: Tile[]) => void} */
export function drop(tile, under) {
  catchUp();
  const other = under.find(({ kind, id }) => kind === tile.kind && id !== tile.id);
  if (!other || !game.canDrag(state, tile)) return;
  game.unselect(state);
  game.tap(state, tile);
  tap(other);
}

export function unselect() {
  if (state.showsStory) return closeStory();
  if (!state.selected) return;
  game.unselect(state);
  paint();
  clearWords();
}

/** @type {(first: Tile, second: Tile) => void} */
export function match(first, second) {
  queue.push(CHANNEL, { word: `match:${first.id}:${second.id}` });
  leave(first, second);
  paint();
  sound?.play(state.left ? "match" : "win");
  say("matched", [first, second]);
}

/** @param {string} verb */
export function press(verb) {
  if (verb === "unselect") return unselect();
  catchUp();
  if (!state.paused) closeAll();
  const { input, refusal } = game.press(state, verb, ["failing", "locked"].includes(queue.report));
  if (refusal === "nothing_to_undo") unselect();
  if (refusal === "needs_connection" && state.paused) press("resume");
  if (refusal) say(refusal);
  if (!input) return;
  if (verb === "shuffle") sound?.play("shuffle");
  queue.push(CHANNEL, input);
  paint();
  if (verb === "undo" && !input.costly) say("undone");
  else if (verb === "stop") say("solution_stopped");
  else if (state.awaitsBoard) show({ offer: verb === "redo" ? verb : undefined });
  if (input.costly) setTimeout(askForPatience, SLOW_MS, current);
}

/** @param {typeof current} saidThen */
function askForPatience(saidThen) {
  if (current === saidThen && state.pending.some((action) => action.costly && !action.withdrawn))
    say(state.awaitsBoard ? "wait" : "thinking", [], current.offer);
}

// While the player thinks: the screen stays awake, and after a minute Hint draws the eye.
import { byId, setAttribute } from "../common/dom.js";
import { isOn } from "../common/preferences.js";
import { state } from "./page.js";

const NUDGE_MS = 60_000;
/** By now she has put it down. */
const SLEEP_MS = 10 * 60_000;
/** All that the timers were started for. */
let since = "";
/** @type {number[]} */
let timers = [];
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** Call it whenever anything may have changed. */
export function watchIdle() {
  const isPlaying = state.left > 0 && !state.paused && !document.hidden;
  const showsHint = !state.moved && (state.marks.size || state.tiles.some((tile) => tile.hinted));
  const nudges = isPlaying && isOn("nudge") && !showsHint && !state.stuck && !state.awaitsBoard;
  const now = [isPlaying, nudges, state.left].join();
  if (now === since) return;
  since = now;
  timers.forEach(clearTimeout);
  setAttribute(byId("hint"), "data-nudge", null);
  timers = [setTimeout(() => stayAwake(false), SLEEP_MS)];
  if (nudges) timers.push(setTimeout(() => byId("hint").setAttribute("data-nudge", ""), NUDGE_MS));
  stayAwake(isPlaying);
}

/** @param {boolean} isWanted */
function stayAwake(isWanted) {
  if (isWanted) {
    // Safari refuses until the first tap, so the next move asks again.
    // eslint-disable-next-line no-restricted-properties, compat/compat -- older browsers do without.
    lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

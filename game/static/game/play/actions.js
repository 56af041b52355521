// What a tap or a press does, ahead of the server.
import { closeAll } from "../shared/dialogs.js";
import { queue } from "../shared/line.js";
import { isOn } from "../shared/preferences.js";
import { current, phrase, show, words } from "../shared/status.js";
import { flash, leave, shake } from "./motion.js";
import { draw, paint, placeOf } from "./paint.js";
import { CHANNEL, confirmed, has, kindOf, nameOf } from "./rules.js";
import { play } from "./sound.js";
import { blockers, inSight, isCovered, isFree } from "./tiles.js";
import { copies, project, view } from "./view.js";

/** @import {Tile} from "./tiles.js" */

/** The same sentences as presenter/status.py would give.
 * @type {(text: string, offer?: string, spoken?: string) => void} */
export function say(text, offer, spoken = "") {
  if (view.told) closeStory();
  if (offer === "try-again") offer = storyOffer();
  if (!view.left && !view.blind) show({ text: confirmed().solved ? words.solved : words.won });
  else if (view.stuck)
    show({
      text: `${words.stuck} ${text || words.stuck_advice}`,
      offer: offer === "go-back" ? offer : "rewind",
    });
  else show({ text, spoken, offer: view.playingSolution ? "stop" : offer });
}

const storyOffer = () => (current.verdict === "winnable" ? "better" : "rewind");

function closeStory() {
  view.told = false;
  view.marks.clear();
  draw();
}

/** @param {Tile} tile */
export function pick(tile) {
  project(); // Another tab may have played this very moment.
  if (view.paused) return;
  if (view.blind) {
    shake(tile);
    return say(words.wait);
  }
  if (view.playingSolution) return press("stop");
  if (view.told) return unselect();
  const { selected } = view;
  view.begun = true;
  if (!isFree(tile)) {
    draw();
    return explain(tile);
  }
  if (tile === selected) return unselect();
  if (selected && kindOf(selected) === kindOf(tile)) return match(selected, tile);
  view.selected = tile;
  draw();
  play("select");
  const others = copies();
  const counted = isOn("copies") ? ` ${phrase("copies", { count: others.length })}` : "";
  const places = others.length ? ` (${others.map(placeOf).join("; ")})` : "";
  say(phrase("selected", { face: nameOf(tile) }) + counted, current.offer, places);
}

export function unselect() {
  if (view.told) return say("", current.offer);
  if (!view.selected) return;
  view.selected = undefined;
  paint();
  say("", current.offer);
}

/** @type {(first: Tile, second: Tile) => void} */
export function match(first, second) {
  queue.push(CHANNEL, { word: `match:${first.id}:${second.id}` });
  leave(first, second);
  paint();
  play(view.left ? "match" : "win");
  const face = [...new Set([first, second].map(nameOf))].join(" + ");
  say(view.stuck ? "" : phrase("matched", { face, left: view.left }));
}

/** @param {Tile} tile */
function explain(tile) {
  const others = blockers(tile);
  /** @type {(among: Tile[]) => string} */
  const named = (among) =>
    among.filter(inSight).map(nameOf).join(` ${words.and} `) || words.hidden_tile;
  shake(tile);
  others.forEach(flash);
  play("blocked");
  say(
    phrase(isCovered(tile) ? "covered" : "closed", {
      face: nameOf(tile),
      blockers: named(others),
      on_left: named(tile.left),
      on_right: named(tile.right),
    }),
    current.offer,
  );
}

/** @param {string} verb */
export function press(verb) {
  if (verb === "unselect") return unselect();
  project();
  const afresh = has(verb, "starts_afresh");
  if (!view.paused) closeAll();
  if (view.behind) return say(words.wait);
  if (afresh ? view.pending.some((action) => action.afresh) : !view.left) return;
  const undoesPair = verb === "undo" && !view.blind && view.pairs.length > 0;
  const costly = verb === "undo" ? !undoesPair : has(verb, "is_costly");
  if (verb === "undo" && costly && !view.blind && !confirmed().shuffles) {
    unselect();
    return say(words.nothing_to_undo);
  }
  if (costly && queue.report === "failing") {
    if (view.paused) press("resume");
    return say(words.needs_connection, current.offer);
  }
  if (verb === "undo" || verb === "hint") view.selected = undefined;
  if (verb === "shuffle") play("shuffle");
  // Resume does nothing, and so can keep the place of an action that is given up.
  queue.push(CHANNEL, { word: verb, ...(costly && { costly, afresh, fallback: "resume" }) });
  paint();
  if (undoesPair) say(phrase("undone", { left: view.left }), "redo");
  else if (verb === "stop") say(words.solution_stopped);
  else if (view.blind) show({ offer: verb === "redo" ? verb : undefined });
}

export function readFreeTiles() {
  if (view.blind) return say(words.wait);
  const names = [...view.free].sort((a, b) => kindOf(a) - kindOf(b)).map(nameOf);
  show({
    text: `${words.free_tiles} ${names.length}.`,
    spoken: ` ${names.join(", ")}.`,
    offer: current.offer,
  });
}

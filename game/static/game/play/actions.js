// What a tap or a press does, ahead of the server.
import { animate, byId } from "../page.js";
import { line, push, startsAfresh, withdraw } from "./line.js";
import { play } from "./sound.js";
import { phrase, show, words } from "./status.js";
import { blockers, inSight, isCovered, isFree, kind, tiles } from "./tiles.js";
import { fadeOut, paint, shake, view } from "./view.js";

/** @typedef {import("./tiles.js").Tile} Tile */

const LIGHT = ["undo", "pause", "resume", "stop"];
const LEAVE_THE_BOARD = ["hint", "check"];

/** What is offered beside the message stays until the board changes. */
const offered = () => byId("status").dataset.offer;

/** The same sentences as presenter/status.py would give.
 * @type {(text: string, offer?: string) => void} */
export function say(text, offer) {
  if (!view.left && !view.blind) show({ text: words.won });
  else if (view.stuck) show({ text: `${words.stuck} ${text || words.stuck_advice}`, offer: offer === "go-back" ? offer : "rewind" });
  else show({ text, offer: view.playingSolution ? "stop" : offer });
}

/** @param {Tile} tile */
export function pick(tile) {
  if (view.paused) return;
  if (view.blind && line.down) {
    withdraw();
    paint();
  }
  if (view.blind) {
    shake(tile);
    return say(line.failing ? words.needs_connection : words.wait);
  }
  if (view.playingSolution) return press("stop");
  const { selected } = view;
  line.begun = true;
  if (!isFree(tile)) {
    paint();
    return explain(tile);
  }
  if (tile === selected) return unselect();
  if (selected && kind(selected) === kind(tile)) return match(selected, tile);
  view.selected = tile;
  paint();
  play("select");
  say(phrase("selected", { face: tile.name }), offered());
}

export function unselect() {
  if (!view.selected) return;
  view.selected = undefined;
  paint();
  say("", offered());
}

/** @type {(first: Tile, second: Tile) => void} */
export function match(first, second) {
  push({ verb: "match", tiles: [first.id, second.id], costly: false, blind: false });
  [first, second].forEach(fadeOut);
  paint();
  play(view.left ? "match" : "win");
  const face = [...new Set([first.name, second.name])].join(" + ");
  say(view.stuck ? "" : phrase("matched", { face, left: view.left }));
}

/** @param {Tile} tile */
function explain(tile) {
  const others = blockers(tile);
  const names = others.map((other) => (inSight(other) ? other.name : words.hidden_tile));
  shake(tile);
  for (const { node } of others) animate(node.firstChild, { filter: ["none", "sepia(1) saturate(2)", "none"] }, 500);
  play("blocked");
  say(phrase(isCovered(tile) ? "covered" : "closed", { face: tile.name, blockers: names.join(", ") }), offered());
}

/** @param {string} verb */
export function press(verb) {
  if (startsAfresh({ verb }) ? line.pending.some(startsAfresh) : !view.left) return;
  const undoesPair = verb === "undo" && !view.blind && view.pairs.length > 0;
  const costly = verb === "undo" ? !undoesPair : !LIGHT.includes(verb);
  if (verb === "undo" && costly && !view.blind && !line.state.shuffles) {
    unselect();
    return say(words.nothing_to_undo);
  }
  if (costly && line.failing) {
    if (view.paused) press("resume");
    return say(words.needs_connection);
  }
  if (verb === "hint" || verb === "shuffle") line.begun = true;
  if (verb === "undo") view.selected = undefined;
  if (verb === "shuffle") play("shuffle");
  push({ verb, tiles: [], costly, blind: costly && !LEAVE_THE_BOARD.includes(verb) });
  paint();
  if (undoesPair) say(phrase("undone", { left: view.left }), "redo");
  else if (verb === "stop") say(words.solution_stopped);
  else if (view.blind) show({ offer: verb === "redo" ? verb : undefined });
}

export function readFreeTiles() {
  if (view.blind) return say(words.wait);
  const free = tiles.filter(isFree).sort((a, b) => kind(a).localeCompare(kind(b)));
  const text = `${words.free_tiles} ${free.length}.`;
  show({ text, spoken: ` ${free.map((tile) => tile.name).join(", ")}.`, offer: offered() });
}

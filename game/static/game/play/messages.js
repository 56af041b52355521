// Says a row of solitaire/messages.py ahead of the server, as presenter/status.py would.

import { phrase } from "../shared/dom.js";
import { current, show, words } from "../shared/status.js";
import { messages, nameOf, state } from "./page.js";
import { draw, placeOf, shownCopies } from "./paint.js";
import { setMarks } from "./state.js";
import { blockers, inSight } from "./tiles.js";

/** @import {Tile} from "./tiles.js" */

/** @type {(topic: string, tiles?: Tile[], offer?: string) => void} */
export function say(topic, tiles = [], offer = undefined) {
  const row = messages[topic];
  offer ??= row.keeps_offer ? current.offer : row.offer;
  if (offer === "try-again") offer = current.verdict === "winnable" ? "better" : "rewind";
  if (state.showsStory) {
    setMarks(state);
    draw();
  }
  if (!state.left && !state.awaitsBoard)
    return show({ text: state.confirmed.solved ? words.solved : words.won });
  const face = [...new Set(tiles.map(nameOf))].join(" + ");
  let text = phrase(row.words ?? "", { face, left: state.left, ...blockersOf(tiles[0]) });
  const copies = topic === "selected" ? shownCopies() : null;
  if (copies) text += ` ${phrase(words.copies, { count: copies.length })}`;
  if (state.stuck) {
    text = `${words.stuck} ${row.yields_to_stuck ? words.stuck_advice : text}`;
    return show({ text, offer: offer === "go-back" ? offer : "rewind" });
  }
  const spoken = copies?.length ? ` (${copies.map(placeOf).join("; ")})` : "";
  show({ text, spoken, offer: state.playingSolution ? "stop" : offer });
}

/** Takes the words away, and leaves the buttons. */
export const clearWords = () => say("nothing", [], current.offer);

/** @param {Tile[]} among */
const named = (among) =>
  among.filter(inSight).map(nameOf).join(` ${words.and} `) || words.hidden_tile;

/** @param {Tile} [tile] */
const blockersOf = (tile) =>
  tile && {
    blockers: named(blockers(tile)),
    on_left: named(tile.left),
    on_right: named(tile.right),
  };

export function readFreeTiles() {
  if (state.awaitsBoard) return say("wait");
  const names = [...state.free].sort((a, b) => a.kind - b.kind).map(nameOf);
  const text = `${words.free_tiles} ${names.length}.`;
  show({ text, spoken: ` ${names.join(", ")}.`, offer: current.offer });
}

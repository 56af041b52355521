// Says a row of solitaire/messages.py ahead of the server, as presenter/status.py would.

import { byId, phrase } from "../common/dom.js";
import { current, show, words } from "../common/status.js";
import { messages, nameOf, state } from "./page.js";
import { draw, placeOf, shownCopies } from "./paint.js";
import { setMarks } from "./state.js";
import { blockers, inSight } from "./tiles.js";

/** @import {Tile} from "./tiles.js" */

const spacesLeft = () => state.tiles.map((tile) => tile.gone).join();
/** The spaces that the server last found no shuffle can clear. */
let deadEnd = "";
/** The words that came with the buttons now on offer. */
let reason = "";

/** Keeps what later messages need of one from the server.
 * @param {import("../common/status.js").Message} message */
export function remember({ text = "", offer }) {
  if (offer === "go-back") deadEnd = spacesLeft();
  reason = offer ? text : "";
}

function wayOn() {
  if (deadEnd === spacesLeft()) return "go-back";
  return /logic|expert/.test(`${byId("board").dataset.difficulty}`) ? "rewind" : "shuffle";
}

/** @type {(...parts: (string | false | null | undefined)[]) => string} */
const joined = (...parts) => parts.filter(Boolean).join(" ");

/** @type {(topic: string, tiles?: Tile[], offer?: string) => void} */
export function say(topic, tiles = [], offer = undefined) {
  if (current.offer === "try-again") closeStory();
  if (!state.left && !state.awaitsBoard)
    return show({ text: state.confirmed.solved ? words.solved : words.won });
  const row = messages[topic];
  const face = [...new Set(tiles.map(nameOf))].join(" + ");
  const sentence = phrase(row.words, { face, count: state.left, ...blockersOf(tiles[0]) });
  const copies = topic === "selected" ? shownCopies() : null;
  const count = copies && phrase(words.copies, { count: copies.length });
  if (state.stuck)
    return show({
      text: joined(words.stuck, !row.yields_to_stuck && sentence, count),
      offer: wayOn(),
    });

  offer ??= row.keeps_offer ? current.offer : row.offer;
  if (!offer || !(row.keeps_offer || topic === "nothing")) reason = row.verdict ? sentence : "";
  const text = joined(!row.only_spoken && sentence, count) || reason;
  const places = copies?.map(placeOf).join("; ");
  const spoken = joined(row.only_spoken && ` ${sentence}`, places && `(${places})`);
  if (state.playingSolution)
    return show({ text: text || messages.solution_begun.words, spoken, offer: "stop" });
  show({ text, spoken, offer, verdict: row.verdict });
}

/** Its verdict stands. */
export function closeStory() {
  setMarks(state);
  draw();
  const { verdict } = current;
  show({});
  if (verdict === "winnable") say("winnable", [], "better");
  else say("lost");
}

/** Takes the passing words away, and leaves the buttons with their reason. */
export const clearWords = () => say("nothing", [], current.offer);

/** @param {Tile[]} among */
function named(among) {
  const names = among.filter(inSight).map(nameOf);
  if (!names.length) return words.hidden_tile;
  return names.reduce((first, second, place) =>
    phrase(place < names.length - 1 ? words.comma : words.and, { first, second }),
  );
}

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
  const text = phrase(words.free_tiles, { count: names.length });
  show({ text, spoken: ` ${names.join(", ")}.`, offer: current.offer });
}

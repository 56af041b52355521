// The editor's drawings in the browser's storage, where every tab finds them.
import { PATH, parse, withLocalStorage } from "../common/storage.js";

/**
 * @import {Drawing} from "./drawing.js"
 * @typedef {Drawing & {part?: number}} Step `part` tells apart the drawings that format 1 mixed.
 * @typedef {{steps: Step[], at: number}} Steps A drawing after each edit, and which is shown.
 * @typedef {{inHand: Steps, aside: Steps | null}} Saved
 */

export const KEY = `${PATH}mahjong-drawing`;
/** Where storage is blocked or full, the tab's name carries the drawings from page to page. */
const IN_TAB = `${KEY}:`;

/** @returns {Saved | null} */
export function load() {
  const found = parse(
    window.name.startsWith(IN_TAB)
      ? window.name.slice(IN_TAB.length)
      : withLocalStorage((store) => store.getItem(KEY)),
  );
  if (found?.format === 1 && isSteps(found)) return { inHand: fromFormat1(found), aside: null };
  if (!isSteps(found?.inHand)) return null;
  return { inHand: found.inHand, aside: isSteps(found.aside) ? found.aside : null };
}

/** Returns whether they will outlast the tab. @param {Saved} drawings */
export function save(drawings) {
  const text = JSON.stringify({ format: 2, ...drawings });
  const isKept = !!withLocalStorage((store) => {
    store.setItem(KEY, text);
    return true;
  });
  if (!isKept) window.name = IN_TAB + text;
  else if (window.name.startsWith(IN_TAB)) window.name = "";
  return isKept;
}

/** @param {Steps | undefined} found */
const isSteps = (found) => Array.isArray(found?.steps?.[found.at]?.spaces);

/** It had one Undo for all drawings. That stays whole, and each of them keeps its own name.
 * @type {(found: Steps) => Steps} */
function fromFormat1({ steps, at }) {
  let part = 0;
  return {
    at,
    steps: steps.map((step, place) => {
      if (place && !isOneEdit(steps[place - 1], step)) part++;
      return { ...step, author: "", part };
    }),
  };
}

/** A tap adds or takes one tile, or two with the mirror.
 * @type {(before: Drawing, after: Drawing) => boolean} */
function isOneEdit(before, after) {
  const either = new Set([...before.spaces, ...after.spaces].map(String));
  const changed = 2 * either.size - before.spaces.length - after.spaces.length;
  return changed <= 2 && before.name === after.name && before.columns === after.columns;
}

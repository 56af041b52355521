// Paints the sum of the confirmed state and the pending actions.
import { nearest } from "../arrows.js";
import { animate, byId, duration, setAttribute, setText } from "../page.js";
import * as clock from "./clock.js";
import { line } from "./line.js";
import { isOn, sprite } from "./preferences.js";
import { words } from "./status.js";
import { inSight, isFree, kind, pairsFrom, tileOf, tiles } from "./tiles.js";

/** @typedef {import("./tiles.js").Tile} Tile */

export const view = {
  /** @type {Tile | undefined} */
  selected: undefined,
  /** The board's one Tab stop. @type {Tile | undefined} */
  cursor: undefined,
  /** What the coach points at. @type {Map<number, string>} */
  marks: new Map(),
  /** What Undo can take back without the dealer. @type {Tile[][]} */
  pairs: [],
  left: 0,
  blind: false,
  paused: false,
  stuck: false,
  moved: false,
  playingSolution: false,
};

/** Taps are refused during any blind action, but these mostly keep their faces.
 * @param {import("./line.js").Action} action */
const hidesFaces = ({ blind, verb }) => blind && !["redo", "rewind", "go-back", "solution"].includes(verb);

function project() {
  const { state, pending } = line;
  const pairs = pairsFrom(state.floor);
  let { paused, playingSolution } = state;
  let blind = line.behind, moved = false;
  for (const tile of tiles) tile.gone = tile.step !== null;
  for (const action of pending) {
    paused = action.verb === "pause";
    blind ||= action.blind;
    playingSolution &&= ["match", "pause", "resume"].includes(action.verb);
    if (blind) continue;
    if (action.verb === "match") pairs.push(action.tiles.map((id) => tiles[id]));
    const pair = { match: () => pairs.at(-1), undo: () => pairs.pop() }[action.verb]?.();
    for (const tile of pair ?? []) tile.gone = action.verb === "match";
    moved ||= !!pair;
  }
  const free = tiles.filter(isFree);
  const left = tiles.filter((tile) => !tile.gone).length;
  const stuck = !blind && left > 0 && new Set(free.map(kind)).size === free.length;
  Object.assign(view, { pairs, left, blind, paused, stuck, moved, playingSolution });
  return free;
}

export function paint() {
  const focused = tileOf(document.activeElement);
  const free = project();
  const { state, pending } = line;
  if (view.blind || !free.includes(view.selected)) view.selected = undefined;
  if (view.blind || view.moved) view.marks.clear();
  view.cursor = focused ?? view.cursor;
  if (!tiles.includes(view.cursor)) view.cursor = isOn("shade") ? free[0] : tiles.find(inSight);
  else if (!inSight(view.cursor)) view.cursor = nearest(view.cursor, free);

  const faces = sprite(), { blocked: blockedWord, free: freeWord } = words;
  for (const tile of tiles) {
    const { node } = tile;
    const blocked = !tile.gone && !free.includes(tile);
    setAttribute(node, "hidden", tile.gone ? "" : null);
    setAttribute(node, "data-face", tile.face);
    setAttribute(node.firstChild.firstChild, "href", `${faces}#${tile.face}`);
    setAttribute(node, "aria-label", `${tile.name}, ${tile.place}, ${blocked ? blockedWord : freeWord}`);
    setAttribute(node, "aria-disabled", blocked ? "true" : null);
    setAttribute(node, "aria-pressed", `${tile === view.selected}`);
    setAttribute(node, "data-hinted", tile.hinted && !view.moved && !view.blind ? "" : null);
    setAttribute(node, "data-marked", view.marks.get(tile.id) ?? null);
    setAttribute(node, "tabindex", tile === view.cursor && !view.paused ? "0" : "-1");
  }
  if (focused && focused !== view.cursor) view.cursor?.node.focus({ preventScroll: true });

  setAttribute(byId("board"), "aria-busy", pending.length || line.behind ? "true" : null);
  byId("play").classList.toggle("veiled", line.behind || pending.some(hidesFaces));
  setText(byId("tiles-left"), view.left);
  setText(byId("shuffles"), state.shuffles);
  for (const id of ["hint", "undo", "shuffle", "pause"]) setAttribute(byId(id), "aria-disabled", view.left ? null : "true");

  paintMenu();
  // Waiting for the server's tiles is network delay, which is no part of a time.
  clock.run((state.started || line.begun) && view.left > 0 && !view.paused && !view.blind && !document.hidden);
  paintClock();
}

/** @type {HTMLElement | undefined} */
let focusBeforePause;

/** Modal by hand. showModal() would restyle and redraw every tile, and again on closing. */
function paintMenu() {
  const menu = byId("menu"), { paused } = view;
  if (paused === menu.open) return;
  if (paused) focusBeforePause = document.activeElement.closest(".table *, .controls *") ?? byId("pause");
  byId("play").classList.toggle("paused", paused);
  for (const node of document.querySelectorAll(".site-header, .message, .controls")) node.inert = paused;
  setAttribute(byId("board").parentNode, "tabindex", paused ? "-1" : null);
  setAttribute(byId("board").closest(".table"), "aria-hidden", paused ? "true" : null);
  if (paused) {
    menu.show();
    menu.scrollTop = 0;
  } else {
    menu.querySelector("[popover]").togglePopover?.(false);
    menu.close();
    focusBeforePause.focus({ preventScroll: true });
  }
}

export function paintClock() {
  const ms = line.pending.reduce((sum, action) => sum + action.ms, line.state.elapsed);
  setText(byId("clock"), duration(view.left ? ms + clock.read() : ms));
}

/** The tile itself goes at once. A copy that takes no taps fades in its place.
 * @param {Tile} tile */
export function fadeOut({ node }) {
  const ghost = Object.assign(document.createElement("span"), { className: "tile ghost", ariaHidden: "true" });
  ghost.style.cssText = node.style.cssText;
  ghost.append(node.firstChild.cloneNode(true));
  node.parentNode.append(ghost);
  setTimeout(() => ghost.remove(), 240);
}

/** @param {Tile} tile */
export const shake = ({ node }) => animate(node.firstChild, { translate: ["0", "-3px", "3px", "-2px", "0"] }, 200);

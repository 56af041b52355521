// Brings the page into line with the state.

import { nearest } from "../common/arrows.js";
import { closeAll, dialogNamed, open } from "../common/dialogs.js";
import { all, byId, duration, place, setAttribute, setText } from "../common/dom.js";
import { isOn, sprite } from "../common/preferences.js";
import { words } from "../common/status.js";
import { queue } from "../queue/connection.js";
import { watchIdle } from "./idle.js";
import { land } from "./motion.js";
import { buttonOf, CHANNEL, catchUp, nameOf, pictureOf, state, tileOf } from "./page.js";
import { copies } from "./state.js";
import { inSight } from "./tiles.js";

/** @import {Tile} from "./tiles.js" */

/** The board's one Tab stop. @type {Tile | undefined} */
export let cursor;
/** As last painted, so that only changes cost anything. @type {WeakMap<Tile, Record<string, unknown>>} */
const looks = new WeakMap();
const menu = dialogNamed("menu");

export function paint() {
  catchUp();
  draw();
}

/** Enough by itself where only the selection has changed. */
export function draw() {
  const focused = tileOf(document.activeElement);
  cursor = focused ?? cursor;
  if (!cursor || !state.tiles.includes(cursor))
    cursor = isOn("shade") ? state.free[0] : state.tiles.find(inSight);
  else if (!inSight(cursor)) cursor = nearest(cursor, state.free);
  const free = new Set(state.free);
  const marks = new Map(state.marks);
  for (const { id } of shownCopies() ?? []) marks.set(id, "copy");
  for (const tile of state.tiles)
    paintTile(tile, !tile.gone && !free.has(tile), marks.get(tile.id) ?? null);
  if (focused && focused !== cursor) focusCursor();

  setAttribute(byId("board"), "aria-busy", state.pending.length || state.behind ? "true" : null);
  const { classList } = byId("play");
  classList.toggle("faces-hidden", state.hidesFaces);
  classList.toggle("stuck", state.stuck && !state.showsStory);
  classList.toggle("won", !state.left);
  classList.toggle("story", state.showsStory);
  classList.toggle("with-card", state.stuck || state.showsStory);
  classList.toggle("narrow-board", "narrow" in byId("board").dataset);
  setText(byId("tiles-left"), state.left);
  setText(byId("pairs-free"), state.awaitsBoard ? "–" : state.freePairs);
  setText(byId("shuffles"), state.confirmed.shuffles);
  setAttribute(byId("shuffles"), "hidden", state.confirmed.shuffles ? null : "");
  for (const id of ["hint", "open-coach", "undo", "shuffle", "pause"])
    setAttribute(byId(id), "aria-disabled", state.left ? null : "true");
  for (const step of all("p[data-least]", byId("banner"))) {
    const { least, most } = step.dataset;
    step.classList.toggle("now", Number(least) <= state.left && state.left <= Number(most));
  }
  for (const lesson of all(".lesson", byId("banner")))
    lesson.classList.toggle("over", !all(".now", lesson).length);
  paintMenu();
  paintClock();
  watchIdle();
}

export const focusCursor = () => cursor && buttonOf(cursor).focus({ preventScroll: true });

/** Null unless the player has asked for them. */
export const shownCopies = () => (isOn("copies") ? copies(state) : null);

/** @type {(tile: Tile, blocked: boolean, mark: string | null) => void} */
function paintTile(tile, blocked, mark) {
  const [{ face, gone }, node, was] = [tile, buttonOf(tile), looks.get(tile)];
  /** @type {Record<string, string | null>} */
  const look = {
    hidden: gone ? "" : null,
    tabindex: tile === cursor ? "0" : "-1",
    "data-face": face,
    "data-hinted": tile.hinted && !state.moved && !state.awaitsBoard ? "" : null,
    "data-marked": mark,
    "data-buried": mark === "lock" && !inSight(tile) ? "" : null,
    "aria-disabled": blocked ? "true" : null,
    "aria-pressed": tile === state.selected ? "true" : "false",
  };
  // A face that nobody can see would only slow every frame down.
  const shows = !blocked || mark || inSight(tile);
  if (was?.hidden === "" && !gone) land(tile);
  let isRenamed = false;
  for (const name in look) {
    if (look[name] === was?.[name]) continue;
    isRenamed ||= /face|disabled/.test(name) && node.getAttribute(name) !== look[name];
    setAttribute(node, name, look[name]);
  }
  look.sprite = sprite();
  look.shown = shows ? face : null;
  const isRedrawn = look.sprite !== was?.sprite || look.shown !== was?.shown;
  if (isRedrawn)
    setAttribute(pictureOf(tile).children[0], "href", shows ? `${sprite()}#${face}` : null);
  if (isRenamed || (was && isRedrawn)) node.setAttribute("aria-label", labelOf(tile, blocked));
  looks.set(tile, look);
}

/** @type {(tile: Tile, blocked: boolean) => string} */
const labelOf = (tile, blocked) =>
  `${nameOf(tile)}, ${placeOf(tile)}, ${blocked ? words.blocked : words.free}`;

/** @param {Tile} tile */
export const placeOf = ({ x, y, z }) => place(words.place, x, y, z);

function paintMenu() {
  if (state.paused === byId("play").classList.contains("paused")) return;
  byId("play").classList.toggle("paused", state.paused);
  if (state.paused) open(menu);
  else closeAll();
}

export function paintClock() {
  const stopwatch = queue.stopwatchOf(CHANNEL);
  const hasBegun = state.started || state.begun || stopwatch.unsent > 0;
  // For double-tap.js, so that a slow second tap on New deal does not begin the game.
  setAttribute(byId("board"), "data-fresh", hasBegun ? null : "");
  // Waiting for the server's tiles is network delay, which is no part of a time.
  const isPlaying = hasBegun && state.left > 0 && !state.paused && !state.awaitsBoard;
  stopwatch.run(isPlaying && !document.hidden);
  const time = duration(state.elapsed + (state.left ? stopwatch.unsent : 0));
  for (const id of ["clock", "time-so-far"]) setText(byId(id), time);
}

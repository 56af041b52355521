// Brings the page into line with the view.
import { nearest } from "../shared/arrows.js";
import { closeAll, dialogNamed, open } from "../shared/dialogs.js";
import { all, byId, duration, setAttribute, setText } from "../shared/dom.js";
import { isOn, sprite } from "../shared/preferences.js";
import { phrase, words } from "../shared/status.js";
import { land } from "./motion.js";
import { confirmed, nameOf } from "./rules.js";
import { inSight, pictureOf, tileOf, tiles } from "./tiles.js";
import { copies, project, view } from "./view.js";

/** @import {Tile} from "./tiles.js" */

const numbers = new Intl.NumberFormat(document.documentElement.lang);
const menu = dialogNamed("menu");
/** @type {import("../shared/stopwatch.js").Stopwatch} */
let stopwatch;

/** @param {typeof stopwatch} joined */
export function paintWith(joined) {
  stopwatch = joined;
}

export function paint() {
  project();
  draw();
}

/** Enough by itself where only the selection has changed. */
export function draw() {
  const focused = tileOf(document.activeElement);
  view.cursor = focused ?? view.cursor;
  if (!view.cursor || !tiles.includes(view.cursor))
    view.cursor = isOn("shade") ? view.free[0] : tiles.find(inSight);
  else if (!inSight(view.cursor)) view.cursor = nearest(view.cursor, view.free);
  const free = new Set(view.free);
  const marks = new Map(view.marks);
  for (const { id } of copies()) marks.set(id, "copy");
  for (const tile of tiles)
    paintTile(tile, !tile.gone && !free.has(tile), marks.get(tile.id) ?? null);
  if (focused && focused !== view.cursor) view.cursor?.node.focus({ preventScroll: true });

  setAttribute(byId("board"), "aria-busy", view.pending.length || view.behind ? "true" : null);
  byId("play").classList.toggle("veiled", view.veiled);
  byId("play").classList.toggle("stuck", view.stuck && !view.told);
  byId("play").classList.toggle("told", view.told);
  byId("play").classList.toggle("carded", view.stuck || view.told);
  setText(byId("tiles-left"), view.left);
  setText(byId("pairs-free"), view.blind ? "–" : view.freePairs);
  setText(byId("shuffles"), confirmed().shuffles);
  for (const id of ["hint", "open-coach", "undo", "shuffle", "pause"])
    setAttribute(byId(id), "aria-disabled", view.left ? null : "true");
  for (const step of all("p[data-least]", byId("banner"))) {
    const { least, most } = step.dataset;
    step.classList.toggle("now", Number(least) <= view.left && view.left <= Number(most));
  }
  paintMenu();
  paintClock();
}

/** @type {(tile: Tile, blocked: boolean, mark: string | null) => void} */
function paintTile(tile, blocked, mark) {
  const { node, face, gone, look: was } = tile;
  /** @type {Record<string, string | null>} */
  const look = {
    hidden: gone ? "" : null,
    tabindex: tile === view.cursor ? "0" : "-1",
    "data-face": face,
    "data-hinted": tile.hinted && !view.moved && !view.blind ? "" : null,
    "data-marked": mark,
    "data-buried": mark === "lock" && !inSight(tile) ? "" : null,
    "aria-disabled": blocked ? "true" : null,
    "aria-pressed": tile === view.selected ? "true" : "false",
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
  tile.look = look;
}

/** @type {(tile: Tile, blocked: boolean) => string} */
const labelOf = (tile, blocked) =>
  `${nameOf(tile)}, ${placeOf(tile)}, ${blocked ? words.blocked : words.free}`;

/** @param {Tile} tile */
export const placeOf = ({ x, y, z }) =>
  phrase("place", {
    level: z + 1,
    row: numbers.format(y / 2 + 1),
    column: numbers.format(x / 2 + 1),
  });

function paintMenu() {
  if (view.paused === byId("play").classList.contains("paused")) return;
  byId("play").classList.toggle("paused", view.paused);
  if (view.paused) open(menu);
  else closeAll();
}

export function paintClock() {
  const hasBegun = view.started || view.begun || stopwatch.unsent > 0;
  // For double-tap.js, so that a slow second tap on New deal does not begin the game.
  setAttribute(byId("board"), "data-fresh", hasBegun ? null : "");
  // Waiting for the server's tiles is network delay, which is no part of a time.
  stopwatch.run(hasBegun && view.left > 0 && !view.paused && !view.blind && !document.hidden);
  setText(byId("clock"), duration(view.elapsed + (view.left ? stopwatch.unsent : 0)));
}

// Brings the page into line with the view.
import { nearest } from "../shared/arrows.js";
import { closeAll, dialogNamed, open } from "../shared/dialogs.js";
import { byId, duration, setAttribute, setText } from "../shared/dom.js";
import { isOn, sprite } from "../shared/preferences.js";
import { phrase, words } from "../shared/status.js";
import { confirmed, nameOf } from "./rules.js";
import { inSight, tileOf, tiles } from "./tiles.js";
import { project, view } from "./view.js";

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
  const focused = tileOf(document.activeElement);
  project();
  view.cursor = focused ?? view.cursor;
  if (!view.cursor || !tiles.includes(view.cursor))
    view.cursor = isOn("shade") ? view.free[0] : tiles.find(inSight);
  else if (!inSight(view.cursor)) view.cursor = nearest(view.cursor, view.free);
  const free = new Set(view.free);
  for (const tile of tiles) paintTile(tile, !tile.gone && !free.has(tile));
  if (focused && focused !== view.cursor) view.cursor?.node.focus({ preventScroll: true });

  setAttribute(byId("board"), "aria-busy", view.pending.length || view.behind ? "true" : null);
  byId("play").classList.toggle("veiled", view.veiled);
  byId("play").classList.toggle("stuck", view.stuck);
  setText(byId("tiles-left"), view.left);
  setText(byId("pairs-free"), view.blind ? "–" : view.freePairs);
  setText(byId("shuffles"), confirmed().shuffles);
  for (const id of ["hint", "open-coach", "undo", "shuffle", "pause"])
    setAttribute(byId(id), "aria-disabled", view.left ? null : "true");
  paintMenu();
  paintClock();
}

/** @type {(tile: Tile, blocked: boolean) => void} */
function paintTile(tile, blocked) {
  const { id, node, x, y, z, face, gone } = tile;
  const hinted = tile.hinted && !view.moved && !view.blind;
  const [selected, isStop, mark] = [
    tile === view.selected,
    tile === view.cursor,
    view.marks.get(id),
  ];
  const look = `${sprite()} ${face} ${gone} ${blocked} ${selected} ${hinted} ${mark} ${isStop}`;
  if (look === tile.look) return;
  tile.look = look;
  const place = phrase("place", {
    level: z + 1,
    row: numbers.format(y / 2 + 1),
    column: numbers.format(x / 2 + 1),
  });
  const attributes = {
    hidden: gone ? "" : null,
    tabindex: isStop ? "0" : "-1",
    "data-face": face,
    "data-hinted": hinted ? "" : null,
    "data-marked": mark ?? null,
    "aria-label": `${nameOf(tile)}, ${place}, ${blocked ? words.blocked : words.free}`,
    "aria-disabled": blocked ? "true" : null,
    "aria-pressed": `${selected}`,
  };
  for (const [name, value] of Object.entries(attributes)) setAttribute(node, name, value);
  setAttribute(pictureOf(tile).children[0], "href", `${sprite()}#${face}`);
}

function paintMenu() {
  if (view.paused === byId("play").classList.contains("paused")) return;
  byId("play").classList.toggle("paused", view.paused);
  if (view.paused) open(menu);
  else closeAll();
}

/** The style sheet works out a tile's size on the gauge. Handed on as plain lengths, it need not be
 * worked out again in every rule of every tile. */
export function fitBoard() {
  const gauge = getComputedStyle(byId("gauge"));
  const [width, height] = [gauge.width, gauge.height].map(parseFloat);
  for (const [name, length] of Object.entries({
    w: width,
    h: height,
    lift: Math.min(width, height) / 8,
  })) {
    byId("board").style.setProperty(`--${name}`, `${length}px`);
  }
}

export function paintClock() {
  const hasBegun = view.started || view.begun || stopwatch.unsent > 0;
  // Waiting for the server's tiles is network delay, which is no part of a time.
  stopwatch.run(hasBegun && view.left > 0 && !view.paused && !view.blind && !document.hidden);
  setText(byId("clock"), duration(view.elapsed + (view.left ? stopwatch.unsent : 0)));
}

/** @param {Tile} tile */
export const pictureOf = ({ node }) => node.children[0];

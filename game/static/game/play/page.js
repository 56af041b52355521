// Reads what the server has drawn into this page's state, and ties each tile to its button.

import { all, byId, dataIn } from "../common/dom.js";
import { newNames } from "../common/preferences.js";
import { queue } from "../queue/connection.js";
import { confirm, newState, project, setLayout } from "./state.js";

/**
 * @import {Tile} from "./tiles.js"
 * @typedef {{words: string, offer?: string, verdict?: string, only_spoken?: true,
 *   keeps_offer?: true, yields_to_stuck?: true}} Row
 */

export const CHANNEL = "solitaire";

/** From presenter/screen.py. @type {{verbs: Record<string, string[]>, faces: string[],
 *   kinds: number[], names: string[], messages: Record<string, Row>}} */
export const { verbs, faces, kinds, names, messages } = dataIn("for-script");
export const state = newState(verbs, readConfirmed());
/** @type {HTMLElement[]} */
let buttons;
readBoard();

/** Another tab may have played this very moment. */
export const catchUp = () => project(state, queue.ahead(CHANNEL));

/** @param {Tile} tile */
export const nameOf = ({ face }) => (newNames() ?? names)[faces.indexOf(face)];

/** @param {Tile} tile */
export const buttonOf = ({ id }) => buttons[id];

/** @param {Tile} tile */
export const pictureOf = (tile) => buttonOf(tile).children[0];

/** @type {(node: any) => Tile | undefined} */
export const tileOf = (node) => state.tiles[buttons.indexOf(node)];

/** Takes in an answer. Buttons are replaced only for another layout.
 * @type {(fragment: DocumentFragment, news: import("../queue/queue.js").News) => void} */
export function merge(fragment, news) {
  const [board, fresh] = [byId("board"), fragment.getElementById("board")];
  if (fresh && fresh.dataset.layout !== board.dataset.layout) {
    board.replaceWith(fresh);
    readBoard();
  } else Object.assign(board.dataset, fresh?.dataset);
  confirm(state, readConfirmed(), all("[data-tile]", fragment).map(readTile), news);
}

function readBoard() {
  buttons = all("button", byId("board"));
  const spaces = buttons.map(({ dataset }) => `${dataset.tile}`.split(",").map(Number));
  setLayout(state, spaces);
  confirm(state, readConfirmed(), buttons.map(readTile));
}

/** @param {HTMLElement} button */
function readTile({ id, dataset }) {
  const { face = "", step } = dataset;
  const [kind, hinted] = [kinds[faces.indexOf(face)], "hinted" in dataset];
  return { id: Number(id.slice(1)), face, kind, hinted, step: step ? Number(step) : null };
}

function readConfirmed() {
  const { dataset } = byId("state");
  return {
    elapsed: Number(dataset.elapsed),
    shuffles: Number(dataset.shuffles),
    floor: Number(dataset.floor),
    started: "started" in dataset,
    paused: "paused" in dataset,
    solved: "solved" in dataset,
    playingSolution: "playingSolution" in dataset,
  };
}

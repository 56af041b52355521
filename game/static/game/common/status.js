// The live region. Its node stays, since a replaced one is not announced.

import { onChange, queue } from "../queue/connection.js";
import { byId, dataIn, setAttribute, setText } from "./dom.js";
import { facesAreLate } from "./preferences.js";

/** @typedef {{text?: string, spoken?: string, offer?: string, verdict?: string}} Message */

/** @type {Record<string, string>} */
export const words = dataIn("for-script").words;
const node = byId("status");

/** From its data, since a browser's translator may have rewritten its text.
 * @type {(status: HTMLElement) => Message} */
export const messageIn = ({ dataset }) => ({ text: "", ...dataset });

export let current = messageIn(node);
/** Makes a message that is asked for again differ from the last, or it would not be spoken. */
let padding = "";
let tellsOfFaces = false;
/** What follows the message, about the connection. @type {"" | "failing" | "blocked" | "saved"} */
let note = "";
/** The player has heard of trouble, and has yet to hear how it ended. */
let isWorried = false;

/** @param {Message} message */
export function show(message) {
  const isRepeated = message.text === current.text && message.spoken === current.spoken;
  padding = isRepeated && !padding && message.text ? "\xa0" : "";
  current = message;
  if (note === "saved") note = "";
  paint();
}

/** Shows it unless it has just been said. @param {Message} message */
export function confirm(message) {
  const isSame =
    message.text === current.text &&
    message.offer === current.offer &&
    message.verdict === current.verdict;
  if (message.spoken || !isSame) show(message);
}

/** Moves were thrown out, so the trouble must not end in "saved". */
export function dropGoodNews() {
  isWorried = false;
}

function paint() {
  const isFailing = note === "failing" || note === "blocked";
  const trouble =
    facesAreLate && !isFailing ? byId("face-probe").dataset.late : byId("connection").dataset[note];
  const text = [current.text, trouble].filter(Boolean).join(" ");
  const spoken = Object.assign(document.createElement("span"), { className: "spoken" });
  // A plain space would be dropped there, and two sentences run together.
  spoken.textContent = (current.spoken?.replace(/^ ?(?=.)/, "\xa0") ?? "") + padding;
  // New nodes each time: a translator takes the old ones out of the page.
  node.replaceChildren(text, spoken);
  setText(byId("ways-on"), words[`offer_${current.offer}`] ?? "");
  tellsOfFaces = facesAreLate;
  node.parentElement?.classList.toggle("quiet", !text);
  node.classList.toggle("failing", isFailing || facesAreLate);
  setAttribute(node, "data-offer", current.offer ?? null);
  setAttribute(node, "data-verdict", current.verdict ?? null);
}

onChange(() => {
  const [{ report }, before] = [queue, note];
  if (report === "failing" || report === "blocked") [note, isWorried] = [report, true];
  else if (report === "locked") [note, isWorried] = ["", true];
  else if (report === "saved" && isWorried) [note, isWorried] = ["saved", false];
  else if (report !== "saved" || note !== "saved") note = "";
  if (note !== before || tellsOfFaces !== facesAreLate) paint();
});

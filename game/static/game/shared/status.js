// The live region. Its node stays, since a replaced one is not announced.

import { onChange, queue } from "../queue/connection.js";
import { byId, dataIn, setAttribute, setText } from "./dom.js";

/** @typedef {{text?: string, spoken?: string, offer?: string, verdict?: string}} Message */

/** @type {Record<string, string>} */
export const words = dataIn("for-script").words;
const node = byId("status");

/** @type {(status: HTMLElement) => Message} */
export const messageIn = ({ firstChild, firstElementChild, dataset }) => ({
  text: firstChild instanceof Text ? firstChild.data : "",
  spoken: firstElementChild?.textContent ?? undefined,
  offer: dataset.offer,
  verdict: dataset.verdict,
});

export let current = messageIn(node);
const shown = new Text(current.text);
const spoken = Object.assign(document.createElement("span"), { className: "spoken" });
spoken.textContent = current.spoken ?? "";
node.replaceChildren(shown, spoken);
/** What follows the message, about the connection. @type {"" | "failing" | "blocked" | "saved"} */
let note = "";
/** The player has heard of trouble, and has yet to hear how it ended. */
let isWorried = false;

/** @param {Message} message */
export function show(message) {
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
  const text = [current.text, note && byId("connection").dataset[note]].filter(Boolean).join(" ");
  shown.data = text;
  setText(spoken, current.spoken ?? "");
  node.parentElement?.classList.toggle("quiet", !text);
  node.classList.toggle("failing", note === "failing" || note === "blocked");
  setAttribute(node, "data-offer", current.offer ?? null);
  setAttribute(node, "data-verdict", current.verdict ?? null);
}

onChange(() => {
  const [{ report }, before] = [queue, note];
  if (report === "failing" || report === "blocked") [note, isWorried] = [report, true];
  else if (report === "saved" && isWorried) [note, isWorried] = ["saved", false];
  else if (report !== "saved" || note !== "saved") note = "";
  if (note !== before) paint();
});

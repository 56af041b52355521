// The live region. Its node stays, since a replaced one is not announced.
import { byId, setAttribute } from "../page.js";

/** @typedef {{text?: string, spoken?: string, offer?: string, verdict?: string}} Message */

export const words = byId("words").dataset;
const node = byId("status");

/** @type {(name: string, values?: object) => string} */
export const phrase = (name, values = {}) => words[name].replace(/%\((\w+)\)s/g, (_, key) => values[key]);

/** @type {(status: HTMLElement) => Message} */
export const messageIn = ({ firstChild, firstElementChild, dataset }) => ({
  text: firstChild?.textContent ?? "",
  spoken: firstElementChild?.textContent,
  offer: dataset.offer,
  verdict: dataset.verdict,
});

/** @type {Message} */
let current = messageIn(node);
let failing = false;

/** @param {Message} message */
export function show(message) {
  current = message;
  const text = [message.text, failing && words.failing].filter(Boolean).join(" ");
  const spoken = Object.assign(document.createElement("span"), { className: "spoken", textContent: message.spoken ?? "" });
  node.replaceChildren(text, spoken);
  node.classList.toggle("failing", failing);
  setAttribute(node, "data-offer", message.offer ?? null);
  setAttribute(node, "data-verdict", message.verdict ?? null);
}

/** Shows it unless it has just been said. @param {Message} message */
export function confirm(message) {
  if (message.spoken || ["text", "offer", "verdict"].some((part) => message[part] !== current[part])) show(message);
}

/** @type {(now: boolean, waitsForServer: boolean) => void} */
export function setFailing(now, waitsForServer) {
  if (now === failing) return;
  failing = now;
  if (now) show(waitsForServer ? { text: words.needs_connection } : current);
  else show(current.offer || current.verdict ? current : { text: words.saved });
}

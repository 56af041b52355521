// In a home-screen app, hands a download to the share sheet: an iPhone would show a preview with
// no way back. A link's `data-ready` and `data-failed` are what to say when it needs another tap.

import { TIMEOUT_MS } from "../queue/send-lock.js";
import { all, setText, targetOf } from "./dom.js";

const isAppleApp = "standalone" in navigator && !!navigator.standalone;
/** A file that came too late for its tap, kept for the next. @type {Map<string, File>} */
const ready = new Map();
let isBusy = false;

addEventListener("click", (event) => {
  const link = targetOf(event).closest("a");
  const isApp = isAppleApp || matchMedia("(display-mode: standalone)").matches;
  if (!link?.hasAttribute("download") || !isApp || !navigator.canShare) return;
  event.preventDefault();
  if (isBusy) return;
  isBusy = true;
  save(link).finally(() => (isBusy = false));
});

// What is played meanwhile would be missing from it.
document.addEventListener("visibilitychange", () => {
  if (ready.size) say("");
  ready.clear();
});

/** @param {HTMLAnchorElement} link */
async function save(link) {
  const kept = ready.get(link.href);
  ready.clear();
  say("");
  // With a kept file nothing is awaited, so the sheet opens within the tap.
  const file = kept ?? (await fetched(link).catch(() => null));
  if (!file) return say(link.dataset.failed);
  if (!navigator.canShare({ files: [file] })) return download(link);
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    if (name === "AbortError") return;
    // From Safari this means that the tap is too long ago. From Chrome, that it refuses the type.
    if (name !== "NotAllowedError" || !isAppleApp || kept) return download(link);
    ready.set(link.href, file);
    say(link.dataset.ready);
  }
}

/** @param {HTMLAnchorElement} link */
async function fetched(link) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), TIMEOUT_MS);
  const answer = await fetch(link.href, { signal: patience.signal });
  const name = answer.headers.get("content-disposition")?.match(/filename="(.+?)"/)?.[1];
  // Without a name it is someone else's page, such as a hotel's log-in.
  if (!answer.ok || !name) return null;
  const content = await answer.blob();
  return new File([content], name, { type: content.type });
}

/** By a copy outside the page, whose click does not come back here. @param {HTMLElement} link */
const download = (link) => /** @type {HTMLElement} */ (link.cloneNode()).click();

function say(text = "") {
  for (const note of all(".saving")) setText(note, text);
}

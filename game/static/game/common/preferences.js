// Preferences act at once, in every tab, and are saved through the queue like any move.

import { onChange, queue } from "../queue/connection.js";
import { stateIn } from "../queue/transport.js";
import { all, byId, dataIn, setAttribute, targetOf } from "./dom.js";

const CHANNEL = "preferences";
const LONGEST_RETRY_MS = 30000;
const DOWNLOAD_MS = 20000;
/** How often to look whether the faces are drawn, and how many times. */
const [LOOK_MS, LOOKS] = [400, 20];
const root = document.documentElement;
/** @type {{sprite: string, otherSets: string, brings: Record<string, Record<string, string>>}} */
const { sprite: firstSprite, otherSets, brings } = dataIn("preferences-data");
/** As the server last gave them: words such as `shade:true`, like those of the actions. */
let confirmed = stateIn(byId("preferences-state"));
let shownSet = root.dataset.tiles ?? "";
/** @type {{sprite: string, names?: string[]}} */
let faces = { sprite: firstSprite };
let isLoading = false;
let failures = 0;
/** Ends the wait before the next try. @type {((value?: unknown) => void) | undefined} */
let retryNow;
/** The chosen faces have failed to load, and have not come since. */
export let facesAreLate = false;
/** On the games' pages. See face_probe.html. */
const probe = /** @type {SVGUseElement | null} */ (document.querySelector("#face-probe use"));

/** @param {string} name */
export const isOn = (name) => root.dataset[name] === "true";

export const sprite = () => faces.sprite;
/** The names of the faces, once the set is not the one that came with the page. */
export const newNames = () => faces.names;

queue.join(CHANNEL, { state: confirmed, onAnswer: ({ state }) => (confirmed = state) });
onChange(paint);
if (probe) setAttribute(probe, "href", `${firstSprite}#dots-1`);
// The page is complete only once its faces have come or failed.
watchFaces(() => document.readyState === "complete");

function paint() {
  const chosen = Object.fromEntries(confirmed.version.split(" ").map((word) => word.split(":")));
  for (const { word } of queue.ahead(CHANNEL) ?? []) {
    const [name, value] = word.split(":");
    chosen[name] = value;
    if (`own_${name}` in chosen) chosen[`own_${name}`] = value;
    for (const [other, brought] of Object.entries(brings[name] ?? {}))
      chosen[other] = value === "true" ? brought : chosen[`own_${other}`];
  }
  for (const [name, value] of Object.entries(chosen)) {
    if (root.dataset[name] === value || name.startsWith("own_")) continue;
    root.dataset[name] = value;
    for (const control of all(`[data-preference][name="${name}"]`)) paintControl(control, value);
    dispatchEvent(new Event("preferencechange"));
  }
  loadFaces();
}

/** @type {(control: HTMLElement, value: string) => void} */
function paintControl(control, value) {
  if (control.hasAttribute("aria-checked")) {
    control.setAttribute("aria-checked", value);
    control.setAttribute("value", `${value !== "true"}`);
  } else {
    control.setAttribute("aria-pressed", `${control.getAttribute("value") === value}`);
  }
}

/** Points the page's pictures at the faces that are known to have loaded. */
export function drawFaces() {
  for (const use of all("main use[href]:not(.own-set use)"))
    setAttribute(use, "href", `${sprite()}#${use.getAttribute("href")?.split("#")[1]}`);
}

/** A picture's error may come before any script runs, or never, so this looks at what is drawn.
 * @param {() => boolean} [hasEnded] Whether the download is over. */
async function watchFaces(hasEnded) {
  const watched = faces;
  for (let look = 0; look < LOOKS; look++) {
    const isLast = hasEnded?.();
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    // A card that came face up with the page may have failed before the probe asked again.
    const pictures = [probe, ...document.querySelectorAll("#cards use")];
    if (!probe || pictures.every((use) => Object(use).getBBox().width) || watched !== faces) return;
    if (isLast) break;
  }
  shownSet = "";
  failures++;
  facesAreLate = true;
  queue.onChange();
}

/** A picture that once failed to load stays blank for that address. So the old faces stay until the
 * new are here, and each try has an address of its own. */
async function loadFaces() {
  const isShown = root.dataset.tiles === shownSet;
  if (isShown) facesAreLate = false;
  if (isShown || isLoading) return;
  isLoading = true;
  if (facesAreLate)
    await new Promise((resolve) => {
      retryNow = resolve;
      setTimeout(resolve, Math.min(500 * 2 ** failures, LONGEST_RETRY_MS));
    });
  const wanted = root.dataset.tiles ?? "";
  try {
    const patience = new AbortController();
    const { signal } = patience;
    setTimeout(() => patience.abort(), DOWNLOAD_MS);
    const next = await (await fetch(`${otherSets}?tiles=${wanted}`, { signal })).json();
    if (failures) next.sprite += `?try=${failures}`;
    const response = await fetch(next.sprite, { signal });
    // A proxy's own page may well have a picture in it, but has no face.
    if (!response.ok || !(await response.text()).includes('"dots-1"'))
      throw new Error("No faces came.");
    shownSet = wanted;
    faces = next;
    drawFaces();
    watchFaces();
  } catch {
    failures++;
    facesAreLate = true;
  }
  isLoading = false;
  queue.onChange();
}

for (const type of ["online", "click"]) addEventListener(type, () => retryNow?.());

addEventListener("click", (event) => {
  const control = targetOf(event).closest("[data-preference]");
  if (!control) return;
  event.preventDefault();
  queue.push(CHANNEL, { word: `${control.getAttribute("name")}:${control.getAttribute("value")}` });
  queue.onChange();
});

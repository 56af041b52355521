// Preferences act at once, in every tab, and are saved through the queue like any move.

import { onChange, queue } from "../queue/connection.js";
import { stateIn } from "../queue/transport.js";
import { all, byId, dataIn, setAttribute, targetOf } from "./dom.js";

const CHANNEL = "preferences";
const SPRITE_RETRY_MS = 2000;
const root = document.documentElement;
/** @type {{sprite: string, otherSets: string, brings: Record<string, Record<string, string>>}} */
const { sprite: firstSprite, otherSets, brings } = dataIn("preferences-data");
/** As the server last gave them: words such as `shade:true`, like those of the actions. */
let confirmed = stateIn(byId("preferences-state"));
let shownSet = root.dataset.tiles ?? "";
/** @type {{sprite: string, names?: string[]}} */
let faces = { sprite: firstSprite };
let isLoading = false;

/** @param {string} name */
export const isOn = (name) => root.dataset[name] === "true";

export const sprite = () => faces.sprite;
/** The names of the faces, once the set is not the one that came with the page. */
export const newNames = () => faces.names;

queue.join(CHANNEL, { state: confirmed, onAnswer: ({ state }) => (confirmed = state) });
onChange(paint);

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

/** A picture that once failed to load stays blank, so the old faces stay until the new are here. */
async function loadFaces() {
  const wanted = root.dataset.tiles ?? "";
  if (wanted === shownSet || isLoading) return;
  isLoading = true;
  try {
    const next = await (await fetch(`${otherSets}?tiles=${wanted}`)).json();
    const response = await fetch(next.sprite);
    if (!response.ok || !(await response.text()).includes("<svg"))
      throw new Error("No faces came.");
    shownSet = wanted;
    faces = next;
    for (const use of all("main use[href]:not(.own-set use)")) {
      setAttribute(use, "href", `${sprite()}#${use.getAttribute("href")?.split("#")[1]}`);
    }
    queue.onChange();
  } catch {
    await new Promise((resolve) => setTimeout(resolve, SPRITE_RETRY_MS));
  }
  isLoading = false;
  loadFaces();
}

addEventListener("click", (event) => {
  const control = targetOf(event).closest("[data-preference]");
  if (!control) return;
  event.preventDefault();
  queue.push(CHANNEL, { word: `${control.getAttribute("name")}:${control.getAttribute("value")}` });
  queue.onChange();
});

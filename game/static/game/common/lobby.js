// On the pages around the games. Their forms write cookies too, so each waits its turn.

import { onChange, queue, start } from "../queue/connection.js";
import { byId, setAttribute, setText, targetOf } from "./dom.js";
import "./dialogs.js";
import "./preferences.js";
import { Stopwatch } from "../queue/stopwatch.js";
import { storage } from "./storage.js";

/** @type {HTMLElement | null} */
let pressed = null;

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (targetOf(event));
  if (event.defaultPrevented || form.method !== "post") return;
  const button = event.submitter ?? form;
  // Only a real click sends the button's value in every browser.
  pressed = queue.lend(() => button.click()) ? null : button;
  if (pressed) event.preventDefault();
  // The game that a deal sets aside keeps the time since its last move.
  const { unsent } = new Stopwatch(storage, () => 0, "solitaire");
  form.querySelector("[name=played_ms]")?.setAttribute("value", `${unsent}`);
});

// Home's choices go along to the gallery, or to another language.
const choices = document.forms.namedItem("deal");
addEventListener("click", (event) => {
  const link = targetOf(event).closest("a");
  if (!choices || !link?.matches("[data-takes-choices], [hreflang]")) return;
  const [chosen, query] = [new FormData(choices), new URLSearchParams(link.search)];
  const isChanged = chosen.get("number") || choices.querySelector(":checked:not([checked])");
  if (link.hreflang && !isChanged) return;
  for (const name of ["difficulty", "number"]) query.set(name, `${chosen.get(name)}`);
  link.search = `${query}`;
});
choices?.addEventListener("change", (event) => {
  const [label, shown] = [targetOf(event).nextElementSibling, byId("chosen-difficulty")];
  if (label && shown) setText(shown, label.textContent ?? "");
});

onChange(() => {
  const { report } = queue;
  const words = pressed && byId("connection").dataset[report];
  const isHeldUp = !!words && report !== "saved";
  setText(byId("held-up"), isHeldUp ? words : "");
  setAttribute(byId("held-up"), "hidden", isHeldUp ? null : "");
});

start();

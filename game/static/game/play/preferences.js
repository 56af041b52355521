// The switches of the pause menu. They act at once, and are saved when the line allows.
import { byId, request } from "../page.js";

const form = byId("preferences");
const source = byId("choice");
let unsent = {};
let sending = false;

/** @type {(name: string) => boolean} */
export const isOn = (name) => form.elements[name].getAttribute("aria-checked") === "true";

export const sprite = () => source.dataset[isOn("plain") ? "plain" : "traditional"];

/** @param {HTMLButtonElement} button */
export function choose(button) {
  const { name, value } = button;
  if (name === "theme") {
    for (const other of form.elements.theme) other.setAttribute("aria-pressed", other === button);
    document.documentElement.dataset.theme = value;
    dispatchEvent(new Event("themechange"));
  } else {
    button.setAttribute("aria-checked", value);
    button.value = `${value !== "true"}`;
    byId("play").classList.toggle("shaded", isOn("shade"));
    byId("play").classList.toggle("clockless", isOn("hide_clock"));
  }
  unsent[name] = value;
  save();
}

async function save() {
  if (sending || !Object.keys(unsent).length) return;
  const values = unsent;
  [unsent, sending] = [{}, true];
  const saved = (await request(source, "POST", form.action, values)) === 204;
  sending = false;
  if (saved) return save();
  unsent = { ...values, ...unsent };
  setTimeout(save, 2000);
}

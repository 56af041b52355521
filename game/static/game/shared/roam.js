// Arrows lead from control to control, for a television or an e-reader that has no Tab key.
import { topDialog } from "./dialogs.js";
import { all, byId } from "./dom.js";

/** A board counts as one stop. @param {string} key */
export function roam(key) {
  const scope = topDialog() ?? byId("win") ?? byId("main");
  const stops = all("a, button, summary, [tabindex]", scope).filter(
    (node) => node.offsetParent && (node.tabIndex >= 0 || node === document.activeElement),
  );
  const place = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
  stops.at(place < 0 && step < 0 ? -1 : (place + step) % stops.length)?.focus();
}

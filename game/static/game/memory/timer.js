// The time on show. It stands still while the player waits for a card.
import { byId, duration, setText } from "../page.js";
import * as clock from "../play/clock.js";
import { line } from "./line.js";

/** @param {import("./line.js").Action} action */
export const isDeal = ({ verb }) => verb.startsWith("deal");

export function paintTime() {
  const { pending, failing } = line;
  const confirmed = byId("state").dataset;
  let elapsed = +confirmed.elapsed;
  let running = "running" in confirmed;
  for (const action of pending) {
    elapsed = isDeal(action) ? 0 : elapsed + action.ms;
    running = !isDeal(action) && (running || action.verb !== "erase");
  }
  clock.run(running && !document.hidden && !(failing && pending.length));
  setText(byId("clock"), duration(elapsed + (running && !pending.length ? clock.read() : 0)));
}

// The page's side of the queue: its storage, its clock, and the browser's events.

import { all } from "../common/dom.js";
import { PATH, PREFIX, storage } from "../common/storage.js";
import { migrateUnconfirmedActions } from "./migrations.js";
import { Queue } from "./queue.js";
import { send } from "./transport.js";

/** @type {import("./queue.js").Clock} */
const clock = {
  now: () => Date.now(),
  ticks: () => performance.now(),
  random: () => Math.random(),
  after(ms, then) {
    const timer = setTimeout(then, ms);
    return () => clearTimeout(timer);
  },
};

// A frame in another site's page is sent only the cookies that say "none".
const kind = location.protocol !== "https:" ? "lax" : `${top === self ? "lax" : "none"};secure`;
// biome-ignore lint/suspicious/noDocumentCookie: older browsers have no Cookie Store.
document.cookie = `mahjong_zone=${-new Date().getTimezoneOffset()};path=${PATH || "/"};max-age=34560000;samesite=${kind}`;
migrateUnconfirmedActions();
export const queue = new Queue(storage, clock, send);

/** For trouble that only another page can end. @param {string} trouble */
export function showWayOut(trouble) {
  for (const notice of all("[data-trouble]")) notice.hidden = notice.dataset.trouble !== trouble;
}

/** @type {(() => void)[]} */
const painters = [];
queue.onChange = () => {
  showWayOut(queue.report);
  for (const paint of painters) paint();
};

/** Calls it whenever any tab changes what this page should show. @param {() => void} paint */
export const onChange = (paint) => painters.push(paint);

/** Call it once the page has joined its channels.
 * @param {string} [game] Checked when back in view. Its query was for scripts off. */
export function start(game) {
  if (game && location.search) history.replaceState(null, "", location.pathname);
  const look = () => {
    queue.visible = !document.hidden;
    if (game && queue.visible) queue.refresh(game);
    else if (queue.visible) queue.wake();
    queue.onChange();
  };
  document.addEventListener("visibilitychange", look);
  addEventListener("focus", look);
  addEventListener("online", () => queue.retry());
  addEventListener("storage", ({ key }) => {
    if (key && (!key.startsWith(PREFIX) || key.startsWith(`${PREFIX}time/`))) return;
    queue.wake();
    queue.onChange();
  });
  addEventListener("pagehide", () => queue.close());
  addEventListener("pageshow", () => queue.open());
  queue.visible = !document.hidden;
  queue.open();
  queue.onChange();
}

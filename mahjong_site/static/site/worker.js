// The service worker: a page for when the site cannot be reached. It stores nothing.
// home_screen.py serves it from the root, without the lines that hold only a comment.

/**
 * TypeScript's own types for workers clash with those for pages.
 * @typedef {{
 *   request: Request,
 *   preloadResponse?: Promise<Response | undefined>,
 *   respondWith(answer: Promise<Response>): void,
 *   addRoutes?(rule: object): Promise<void>,
 * }} WorkerEvent
 */

/**
 * @type {Record<"oninstall" | "onactivate" | "onfetch", (event: WorkerEvent) => void> & {
 *   registration: ServiceWorkerRegistration,
 *   skipWaiting(): void,
 * }}
 */
const worker = Object(self);

/**
 * The page for each language's home, which the server fills in.
 * @type {Record<string, string>}
 */
const PAGES = {};

worker.oninstall = (event) => {
  worker.skipWaiting();
  // Or a tap after a long think would wait for the worker to wake, only to be passed by.
  event.addRoutes?.({ condition: { not: { requestMode: "navigate" } }, source: "network" });
};

worker.onactivate = () => worker.registration.navigationPreload?.enable();

worker.onfetch = (event) => {
  if (event.request.mode === "navigate") event.respondWith(answer(event));
};

/** @param {WorkerEvent} event */
async function answer({ request, preloadResponse }) {
  try {
    const response = (await preloadResponse) ?? (await fetch(request));
    // In Firefox a failed preload does not throw.
    if (response.type !== "error" && ![502, 503, 504].includes(response.status)) return response;
  } catch {
    // No answer at all.
  }
  const [, first] = new URL(request.url).pathname.split("/");
  const home = PAGES[`/${first}/`] ? `/${first}/` : "/";
  // A form is never sent twice: it may have arrived.
  const game = request.url.includes("/memory/") ? `${home}memory/` : home;
  return new Response(PAGES[home].replaceAll("BACK", request.method === "GET" ? "" : game), {
    status: 503,
    // No policy is needed: the page holds nothing that came from the request.
    headers: { "content-type": "text/html;charset=utf-8" },
  });
}

// The service worker: a page for when the site cannot be reached. It stores nothing.
// home_screen.py serves it from the root, minified.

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

/** The page of a form that has just failed. The player is told, even if that page would load. */
let sentBackTo = "";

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
  const mustTell = request.url === sentBackTo && request.method === "GET";
  if (mustTell) sentBackTo = "";
  try {
    const response = (await preloadResponse) ?? (await fetch(request));
    // In Firefox a failed preload does not throw.
    const isAway = response.type === "error" || [502, 503, 504].includes(response.status);
    if (!isAway && !mustTell) return response;
  } catch {
    // No answer at all.
  }
  const first = request.url.split("/")[3];
  const home = PAGES[`/${first}/`] ? `/${first}/` : "/";
  if (request.method === "GET") {
    // No policy is needed: the page holds nothing that came from the request.
    return new Response(PAGES[home], {
      status: 503,
      headers: { "content-type": "text/html;charset=utf-8" },
    });
  }
  // A form may have arrived, so wait at its page's address, where no reload can send it twice.
  // A page under play/ was itself the answer to a form, and cannot be asked for.
  const { referrer } = request;
  const isPage = referrer.startsWith(`${origin}/`) && !referrer.startsWith(`${origin + home}play/`);
  sentBackTo = isPage ? referrer : origin + home;
  return Response.redirect(sentBackTo, 303);
}

// The service worker: a page for when the site cannot be reached. It stores nothing.
// home_screen.py serves it from the site's own folder, minified.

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

/** In the player's language. The server fills it in. */
const PAGE = "";
const { scope } = worker.registration;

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

/** In Firefox a failed preload does not throw. @param {Response} response */
const isAway = ({ type, status }) => type === "error" || [502, 503, 504].includes(status);

/** @param {WorkerEvent} event */
async function answer({ request, preloadResponse }) {
  const mustTell = request.url === sentBackTo && request.method === "GET";
  if (mustTell) sentBackTo = "";
  try {
    const response = (await preloadResponse) ?? (await fetch(request));
    // A proxy's word that we are away, or another app's own? A second answer tells.
    const witness = isAway(response) && response.status ? await fetch(`${scope}healthz`) : response;
    // Any of our pages would register it again.
    if (witness.status && !isAway(witness) && !witness.headers.has("x-mahjong")) {
      await worker.registration.unregister();
    } else if (isAway(response) || mustTell) throw response;
    // Safari before 2025 refuses an answer that has been through a redirect.
    return response.redirected ? new Response(response.body, response) : response;
  } catch {
    // No answer, or none from the site.
  }
  if (request.method === "GET") {
    // No policy is needed: the page holds nothing that came from the request.
    return new Response(PAGE, {
      status: 503,
      headers: { "content-type": "text/html;charset=utf-8" },
    });
  }
  // A form may have arrived, so wait at its page's address, where no reload can send it twice.
  // A page under play/ was itself the answer to a form, and cannot be asked for.
  const { referrer } = request;
  const [language] = request.url.slice(scope.length).split(/play\/|records\//);
  const isPage = referrer.startsWith(scope) && !referrer.includes("/play/", scope.length - 1);
  sentBackTo = isPage ? referrer : scope + language;
  return Response.redirect(sentBackTo, 303);
}

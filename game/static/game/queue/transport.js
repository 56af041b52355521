// Requests through htmx, and what their answers mean to the queue.
import { all, byId } from "../common/dom.js";
import { withLocalStorage } from "../common/storage.js";
import { TIMEOUT_MS } from "./send-lock.js";

/** @import {Batch, Reply} from "./queue.js" */

const TOKEN = "[name=csrfmiddlewaretoken]";
const connection = byId("connection");
let tokenIsNew = false;
/** @type {(fragment: DocumentFragment) => void} */
let mergeFragment;
/** No tap needs htmx, so it is fetched only when a request is near. Null again if that failed.
 * @type {Promise<unknown> | null} */
let htmxArrival = null;

function fetchHtmx() {
  const script = document.head.appendChild(document.createElement("script"));
  script.addEventListener("load", setUpHtmx);
  script.addEventListener("error", () => {
    htmxArrival = null;
    script.remove();
  });
  script.src = connection.dataset.htmx ?? "";
  return new Promise((resolve) => (script.onload = script.onerror = resolve));
}

/** Asks for it again if need be, and waits no longer than for an answer.
 * @param {AbortSignal} [signal] */
export async function hasHtmx(signal) {
  if ("htmx" in window) return true;
  await new Promise((resolve) => {
    htmxArrival ??= fetchHtmx();
    htmxArrival.then(resolve);
    setTimeout(resolve, TIMEOUT_MS);
    signal?.addEventListener("abort", resolve);
  });
  return "htmx" in window && !signal?.aborted;
}

/** Status 0 is no whole answer. Nothing is swapped in: the caller sees to that.
 * @type {(verb: string, path: string, values?: object, signal?: AbortSignal) =>
 *   Promise<{status: number, html: string, redirect: string, hadHeaders: boolean}>} */
export async function request(verb, path, values, signal) {
  const answer = { status: 0, html: "", redirect: "", hadHeaders: false };
  if (!(await hasHtmx(signal))) return answer;
  // htmx lets an element have one request at a time.
  const source = connection.appendChild(document.createElement("span"));
  source.setAttribute("hx-request", JSON.stringify({ timeout: TIMEOUT_MS }));
  source.addEventListener("htmx:beforeSend", (event) => {
    /** @type {XMLHttpRequest} */
    const xhr = /** @type {CustomEvent} */ (event).detail.xhr;
    xhr.addEventListener("readystatechange", () => (answer.hadHeaders ||= xhr.status === 200));
    signal?.addEventListener("abort", () => xhr.abort());
  });
  /** @type {(source: Element, info: {xhr: XMLHttpRequest}) => void} */
  const handler = (_source, { xhr }) => {
    Object.assign(answer, {
      status: xhr.status,
      html: xhr.responseText,
      redirect: xhr.getResponseHeader("HX-Redirect") ?? "",
    });
  };
  const headers = { "X-CSRFToken": document.querySelector(TOKEN)?.getAttribute("value") };
  await htmx.ajax(verb, path, { source, values, headers, handler }).catch(() => {});
  source.remove();
  return answer;
}

/** @param {string} html */
export function fragmentOf(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/** @type {(node: Element) => import("./action-log.js").State} */
export const stateIn = (node) => ({
  version: node.getAttribute("value") ?? "",
  tab: node.getAttribute("data-tab") ?? "",
  sequence: Number(node.getAttribute("data-sequence")),
});

/** @type {(batch: Batch, signal: AbortSignal) => Promise<Reply>} */
export async function send({ channel, version, actions, whole }, signal) {
  const path = connection.getAttribute(
    `data-${channel}${actions.some((action) => action.costly) ? "-costly" : ""}`,
  );
  const values = {
    version,
    ...(actions.length && { tab: actions[0].tab, first: actions[0].sequence }),
    ...(whole && { whole: 1 }),
    do: actions.map(({ word, ms }) => `${word}@${ms}`).join(" "),
  };
  const { status, html, redirect, hadHeaders } = await request("POST", path ?? "", values, signal);
  // Without this it is someone else's page, such as a hotel's log-in.
  const node = status === 200 && fragmentOf(html).querySelector("[data-done]");
  if (!node && !status && hadHeaders) return { kind: "cut" };
  if (!node && (await needsLogIn(status, signal))) return { kind: "locked" };
  if (status === 403) return renewToken(signal);
  if (status) tokenIsNew = false;
  if (status === 400) return { kind: "refused" };
  if (status === 200 && redirect) return { kind: "gone", address: redirect };
  if (!node) return { kind: navigator.onLine ? "failed" : "offline" };
  const done = Number(node.getAttribute("data-done"));
  const overruled = node.hasAttribute("data-overruled");
  return { kind: "answer", state: stateIn(node), done, overruled, html };
}

/** Whether a log-in stands in the way. To htmx a redirect to one looks like a cut line, so this asks
 * for a small style sheet, and sees what comes instead.
 * @type {(status: number, signal?: AbortSignal) => Promise<boolean>} */
export async function needsLogIn(status, signal) {
  if (status >= 429 || !navigator.onLine) return false;
  const probe = await fetch(connection.dataset.probe ?? "", { redirect: "manual", signal }).catch(
    () => null,
  );
  const isSheet = probe?.headers.get("content-type")?.includes("css");
  return !!probe && !isSheet && [0, 200, 401, 403].includes(probe.status);
}

/** The CSRF cookie has gone, and a page brings a new one. Says whether it came.
 * @type {(page: string, signal?: AbortSignal) => Promise<boolean>} */
export async function fetchToken(page, signal) {
  const { html } = await request("GET", page, {}, signal);
  const token = fragmentOf(html).querySelector(TOKEN)?.getAttribute("value");
  if (token) for (const input of all(TOKEN)) input.setAttribute("value", token);
  return !!token;
}

/** @type {(signal: AbortSignal) => Promise<Reply>} */
async function renewToken(signal) {
  if (!(await fetchToken(connection.dataset.token ?? "", signal))) return { kind: "failed" };
  const kind = tokenIsNew ? "blocked" : "again";
  tokenIsNew = true;
  return { kind };
}

/** Swaps an answer in. Parts marked out of band go to their places, and the rest to `merge`, which
 * updates nodes where they are: a press that spans the replacement of its button makes no click.
 * Gives the answer's message, if it has one.
 * @type {(html: string, merge: (fragment: DocumentFragment) => void) => HTMLElement | null} */
export function swapIn(html, merge) {
  let status = null;
  mergeFragment = (fragment) => {
    status = fragment.getElementById("status");
    byId("state").replaceWith(fragment.getElementById("state") ?? "");
    merge(fragment);
  };
  const how = { swapStyle: "merge", swapDelay: 0, settleDelay: 0 };
  htmx.swap(connection, html, how, { contextElement: connection });
  return status;
}

function setUpHtmx() {
  // It notes the address as it loads, though its history is off, and the key is the whole host's.
  withLocalStorage(() => sessionStorage.removeItem("htmx-current-path-for-history"));
  // htmx overlooks its settings if it arrives between DOMContentLoaded and load.
  // eslint-disable-next-line no-restricted-properties -- this `config` is not the browser's.
  Object.assign(htmx.config, JSON.parse(byId("htmx-config").getAttribute("content") ?? ""));
  htmx.defineExtension("merge", {
    /** @type {(style: string, target: Element, fragment: DocumentFragment) => boolean} */
    handleSwap(style, _target, fragment) {
      if (style === "merge") mergeFragment(fragment);
      return style === "merge";
    },
  });
}

// Small things that both games' scripts need.

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => document.getElementById(id);

/** Sets an attribute, or removes it for null. Writing nothing new spares a repaint.
 * @type {(node: Element, name: string, value: string | null) => void} */
export function setAttribute(node, name, value) {
  if (node.getAttribute(name) === value) return;
  if (value === null) node.removeAttribute(name);
  else node.setAttribute(name, value);
}

/** @type {(node: Element, text: string | number) => void} */
export function setText(node, text) {
  if (node.textContent !== `${text}`) node.textContent = text;
}

/** @type {(node: Element, frames: object, duration: number) => void} */
export function animate(node, frames, duration) {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) node.animate(frames, duration);
}

/** @type {(ms: number) => string} */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const two = (number) => `${Math.floor(number) % 60}`.padStart(2, "0");
  return seconds < 3600
    ? `${Math.floor(seconds / 60)}:${two(seconds)}`
    : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/** Reads a key of the browser's storage, or writes it if given a value.
 * @type {(storage: "localStorage" | "sessionStorage", key: string, value?: any) => any} */
export function stored(storage, key, value) {
  try {
    if (value === undefined) return JSON.parse(window[storage].getItem(key));
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    return null; // Blocked or full. The game goes on without it.
  }
}

// The `merge` swap hands a fragment to its target's listener, which updates nodes in place.
// A press that spans the replacement of its button would make no click.
htmx.defineExtension("merge", {
  handleSwap(style, target, fragment) {
    return style === "merge" && target.dispatchEvent(new CustomEvent("merge", { detail: fragment }));
  },
});

/** Sends a request through htmx and gives its status, or 0 if no whole answer came.
 * @type {(source: Element, verb: string, path: string, values: object) => Promise<number>} */
export async function request(source, verb, path, values) {
  let status = 0;
  const note = ({ detail }) => (status = detail.xhr.status);
  const token = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const headers = { "X-CSRFToken": token };
  source.addEventListener("htmx:beforeOnLoad", note);
  await htmx.ajax(verb, path, { source, target: source, swap: "merge", values, headers }).catch(() => {});
  source.removeEventListener("htmx:beforeOnLoad", note);
  return status;
}

// Small things that every script needs.

if (!document.documentElement.classList.contains("js")) {
  throw new Error("This browser is too old for the scripts, so the game plays without them.");
}

/** For what the page always has. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {Event} event */
export const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

/** What a `json_script` holds. @param {string} id */
export const dataIn = (id) => JSON.parse(byId(id).textContent ?? "");

/** Sets an attribute, or removes it for null. Writing nothing new spares a repaint.
 * @type {(node: Element, name: string, value: string | null) => void} */
export function setAttribute(node, name, value) {
  if (node.getAttribute(name) === value) return;
  if (value === null) node.removeAttribute(name);
  else node.setAttribute(name, value);
}

/** A browser's translator rewrites the page's text, so that does not tell what was last written.
 * @type {WeakMap<Element, string>} */
const written = new WeakMap();

/** @type {(node: Element, text: string | number) => void} */
export function setText(node, text) {
  if ((written.get(node) ?? node.textContent) !== `${text}`) node.textContent = `${text}`;
  written.set(node, `${text}`);
}

export const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @type {(node: Element, frames: PropertyIndexedKeyframes, duration: number) => void} */
export function animate(node, frames, duration) {
  if (!isStill()) node.animate(frames, duration);
}

/** With plurals it comes from `for_script` in presenter/phrases.py.
 * @typedef {string | {forms: string[], by_count: string}} Words */

/** Fills in the `%(name)s` of a translated phrase.
 * @type {(words: Words, values: Record<string, any>) => string} */
export function phrase(words, values) {
  if (typeof words === "string") return words.replace(/%\((\w+)\)s/g, (_, key) => values[key]);
  const { forms, by_count } = words;
  return phrase(forms[Number(by_count[values.count] ?? by_count.at(-1))], values);
}

// From the page, since starting Intl would hold up a slow phone's first tap.
const AND_A_HALF = byId("one-half").getAttribute("value")?.slice(1);
/** @param {number} steps */
const half = (steps) => `${(steps >> 1) + 1}${steps % 2 ? AND_A_HALF : ""}`;

/** @type {(words: string, x: number, y: number, z: number) => string} */
export const place = (words, x, y, z) =>
  phrase(words, { layer: z + 1, row: half(y), column: half(x) });

/** @param {number} ms */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const two = (/** @type {number} */ number) => `${Math.floor(number) % 60}`.padStart(2, "0");
  return seconds < 3600
    ? `${Math.floor(seconds / 60)}:${two(seconds)}`
    : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

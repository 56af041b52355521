// The browser's storage, as the queue needs it. Where it is blocked or full, this page goes on alone.

/** The site's own, unless it is at the root. Each key begins with it, so that copies keep apart. */
export const PATH = globalThis.document?.documentElement.dataset.path ?? "";
export const PREFIX = `${PATH}mahjong-queue/`;

/** @type {Map<string, string> | null} */
let standIn = null;

/** @type {<T>(use: (store: globalThis.Storage) => T) => T | undefined} */
export function withLocalStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string | null | undefined} text */
export function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @type {import("../queue/action-log.js").Storage} */
export const storage = {
  get: (key) =>
    parse(
      standIn
        ? standIn.get(PREFIX + key)
        : withLocalStorage((store) => store.getItem(PREFIX + key)),
    ),
  set(key, value) {
    const text = JSON.stringify(value);
    try {
      if (!standIn) localStorage.setItem(PREFIX + key, text);
    } catch {
      standIn = new Map(withLocalStorage(Object.entries));
    }
    standIn?.set(PREFIX + key, text);
  },
  remove(key) {
    standIn?.delete(PREFIX + key);
    withLocalStorage((store) => store.removeItem(PREFIX + key));
  },
  keys: (prefix) =>
    [...(standIn?.keys() ?? withLocalStorage(Object.keys) ?? [])]
      .filter((key) => key.startsWith(PREFIX + prefix))
      .map((key) => key.slice(PREFIX.length)),
};

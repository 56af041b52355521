// The playing time that no action has carried to the server yet. Tabs share one total that only
// rises, so time that two of them saw counts once.

const SAVE_MS = 1000;

export class Stopwatch {
  #storage;
  #ticks;
  #totalKey;
  #takenKey;
  /** While it runs in this tab: the total, less the ticks. @type {number | null} */
  #offset = null;

  /** @param {import("./action-log.js").Storage} storage @param {() => number} ticks @param {string} channel */
  constructor(storage, ticks, channel) {
    this.#storage = storage;
    this.#ticks = ticks;
    this.#totalKey = `time/${channel}/total`;
    this.#takenKey = `time/${channel}/taken`;
  }

  get unsent() {
    return Math.max(this.#total() - (this.#storage.get(this.#takenKey) ?? 0), 0);
  }

  /** Call it often: a tab that dies loses the time since. @param {boolean} on */
  run(on) {
    const total = this.#total();
    const isChange = on !== (this.#offset !== null);
    if (isChange || total - this.#storage.get(this.#totalKey) >= SAVE_MS) {
      this.#storage.set(this.#totalKey, total);
    }
    this.#offset = on ? total - this.#ticks() : null;
  }

  take() {
    const ms = this.unsent;
    const total = (this.#storage.get(this.#takenKey) ?? 0) + ms;
    this.#storage.set(this.#totalKey, total);
    this.#storage.set(this.#takenKey, total);
    return ms;
  }

  /** @returns {number} */
  #total() {
    const shared = this.#storage.get(this.#totalKey);
    if (shared === null) this.#offset = null; // The storage was cleared, and with it what was taken.
    return Math.max(
      shared ?? 0,
      this.#offset === null ? 0 : Math.round(this.#offset + this.#ticks()),
    );
  }
}

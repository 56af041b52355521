// Which tab may send. Web Locks need HTTPS, so a tab raises a flag in storage, waits long enough
// to see any that went up at the same moment, and goes only if there is none.

export const TIMEOUT_MS = 5000;
/** How long a dead tab's flag counts. */
export const LEASE_MS = TIMEOUT_MS + 1500;
/** Twice the time that a write may take to reach other tabs. */
export const SETTLE_MS = 80;

export class SendLock {
  #storage;
  #now;
  #flag;

  /** @param {import("./action-log.js").Storage} storage @param {() => number} now @param {string} tab */
  constructor(storage, now, tab) {
    this.#storage = storage;
    this.#now = now;
    this.#flag = `flag/${tab}`;
  }

  get isTaken() {
    return this.#storage.keys("flag/").some((key) => key !== this.#flag && this.#isUp(key));
  }

  /** Gives the time to wait before take(): none for the last sender, since the others wait. */
  ask() {
    this.#storage.set(this.#flag, this.#now());
    return this.#storage.get("sender") === this.#flag ? 0 : SETTLE_MS;
  }

  take() {
    if (this.isTaken || !this.#isUp(this.#flag)) return false;
    for (const key of this.#storage.keys("flag/")) if (!this.#isUp(key)) this.#storage.remove(key);
    this.#storage.set(this.#flag, this.#now());
    this.#storage.set("sender", this.#flag);
    return true;
  }

  leave() {
    this.#storage.remove(this.#flag);
  }

  /** Either way round, since the device's clock can be set back. @param {string} key */
  #isUp(key) {
    return Math.abs(this.#now() - this.#storage.get(key)) < LEASE_MS;
  }
}

// The one list of unconfirmed actions, and what the server last confirmed, for all tabs.
// Storage has no locks, so each action has a key of its own and no tab overwrites another's.

/**
 * @typedef {object} Storage What every tab sees, a moment after one of them wrote it.
 * @property {(key: string) => any} get
 * @property {(key: string, value: unknown) => void} set
 * @property {(key: string) => void} remove
 * @property {(prefix: string) => string[]} keys
 *
 * @typedef {object} Input What the player did.
 * @property {string} word As the server reads it, such as `match:3:17`.
 * @property {boolean} [costly] It runs the dealer or the solver.
 * @property {boolean} [afresh] It starts a game, whose clock has not run yet.
 * @property {string} [fallback] What stands in for it if the connection stays down.
 *
 * @typedef {object} Origin
 * @property {string} channel A game, or the preferences.
 * @property {string} tab
 * @property {number} sequence Its place among that tab's actions on that channel.
 * @property {number} madeAt
 * @property {number} ms Playing time since the action before.
 * @property {boolean} [withdrawn]
 * @property {string} [from] The state that its batch was applied to.
 *
 * @typedef {Input & Origin} Action
 * @typedef {{version: string, tab: string, sequence: number}} State With its last action.
 *
 * @typedef {object} Confirmed Stored under `book/`, where open pages look for it.
 * @property {State} state
 * @property {Action[]} trail The last actions that led to it, for pages that lag.
 * @property {number} epoch Goes up whenever actions are thrown out.
 */

const ACTIONS = "action/";
const TRAIL_LENGTH = 40;

/** @param {Action} action */
const keyOf = ({ channel, tab, sequence }) => `${ACTIONS}${channel}/${tab}/${sequence}`;

/** @param {State} state */
export const stampOf = ({ version, tab, sequence }) => `${version}/${tab}/${sequence}`;

export class ActionLog {
  #storage;

  /** @param {Storage} storage */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @type {(channel: string) => Confirmed | null} */
  confirmed(channel) {
    return this.#storage.get(`book/${channel}`);
  }

  /** Oldest first. @type {(channel?: string) => Action[]} */
  pending(channel) {
    const keys = this.#storage.keys(channel ? `${ACTIONS}${channel}/` : ACTIONS);
    /** @type {Action[]} */
    const actions = keys.map((key) => this.#storage.get(key)).filter(Boolean);
    // A confirmed action reaches the trail just before its own key goes.
    const channels = [...new Set(actions.map((action) => action.channel))];
    const done = new Set(channels.flatMap((name) => this.confirmed(name)?.trail.map(keyOf) ?? []));
    return actions
      .filter((action) => !done.has(keyOf(action)))
      .sort((a, b) => a.madeAt - b.madeAt || keyOf(a).localeCompare(keyOf(b)));
  }

  /** @param {Action} action */
  put(action) {
    this.#storage.set(keyOf(action), action);
  }

  /** The actions that a page in this state does not show yet, or null if that is not known.
   * @type {(channel: string, shown: State) => Action[] | null} */
  since(channel, shown) {
    const [saved, pending] = [this.confirmed(channel), this.pending(channel)];
    if (!saved || stampOf(saved.state) === stampOf(shown)) return pending;
    const all = [...saved.trail, ...pending];
    const first = all.map((action) => action.from).lastIndexOf(stampOf(shown));
    if (first >= 0) return all.slice(first);
    const last = all.findIndex(
      ({ tab, sequence }) => tab === shown.tab && sequence === shown.sequence,
    );
    return last >= 0 ? all.slice(last + 1) : null;
  }

  /** @type {(channel: string, state: State, done: Action[]) => void} */
  confirm(channel, state, done) {
    const saved = this.confirmed(channel) ?? { state, trail: [], epoch: 0 };
    const from = stampOf(saved.state);
    const landed = done.map((action, index) => (index ? action : { ...action, from }));
    const follows = done.length || from === stampOf(state);
    const trail = follows ? [...saved.trail.slice(-TRAIL_LENGTH), ...landed] : [];
    this.#storage.set(`book/${channel}`, { state, trail, epoch: saved.epoch });
    for (const action of done) this.#storage.remove(keyOf(action));
  }

  /** Throws out all that is pending. @type {(channel: string, state: State) => void} */
  startOver(channel, state) {
    const epoch = (this.confirmed(channel)?.epoch ?? 0) + 1;
    this.#storage.set(`book/${channel}`, { state, trail: [], epoch });
    for (const key of this.#storage.keys(`${ACTIONS}${channel}/`)) this.#storage.remove(key);
  }
}

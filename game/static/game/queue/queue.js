// Sends the actions of all tabs, each once and in order, one request at a time. It needs no page:
// connection.js gives it one. docs/queue.md has the states and the reasons.
import { ActionLog, stampOf } from "./action-log.js";
import { LEASE_MS, SendLock, TIMEOUT_MS } from "./send-lock.js";
import { Stopwatch } from "./stopwatch.js";

/**
 * @import {Action, Input, State, Storage} from "./action-log.js"
 * @typedef {{channel: string, version: string, actions: Action[], whole: boolean}} Batch
 * @typedef {{kind: "answer", state: State, done: number, overruled: boolean, html: string}} Answer
 * @typedef {{kind: "failed" | "cut" | "offline" | "blocked" | "locked" | "again" | "refused"}} Failure
 * @typedef {Answer | Failure | {kind: "gone", address: string}} Reply
 * @typedef {Answer & {actions: Action[], caughtUp: boolean}} News
 *
 * @typedef {object} Clock
 * @property {() => number} now The same in every tab.
 * @property {() => number} ticks Milliseconds that never jump.
 * @property {() => number} random
 * @property {(ms: number, then: () => void) => () => void} after Gives a way to cancel.
 *
 * @typedef {object} Viewer The part of a page that shows one channel.
 * @property {State} state
 * @property {(news: News) => void} onAnswer
 * @property {(address: string) => void} [onGone]
 */

const MOST_ACTIONS = 200;
const POLL_MS = 250;
const LONGEST_REST_MS = 2000;
/** A tab has this long to send its own actions, and so to see their answer, before others do. */
const HEAD_START_MS = 1000;
/** An action that can be done without is given up at a failure, once it is this old. */
const PATIENCE_MS = 2500;

export class Queue {
  /** @type {"idle" | "waiting" | "claiming" | "sending" | "resting" | "lent" | "closed"} */
  state = "closed";
  /** A page out of sight lets itself fall behind. */
  visible = true;
  onChange = () => {};

  #storage;
  #clock;
  #transport;
  #tab;
  #log;
  #lock;
  /** @type {Map<string, Viewer & {epoch: number, sequence: number, asks: boolean, watch: Stopwatch}>} */
  #viewers = new Map();
  /** @type {"failing" | "blocked" | "locked" | null} */
  #trouble = null;
  #failures = 0;
  #cancel = () => {};
  /** @type {(() => void) | null} */
  #borrower = null;

  /** @param {Storage} storage @param {Clock} clock
   * @param {(batch: Batch, signal: AbortSignal) => Promise<Reply>} transport */
  constructor(storage, clock, transport) {
    this.#storage = storage;
    this.#clock = clock;
    this.#transport = transport;
    this.#tab = Math.floor(clock.random() * 2 ** 52).toString(36);
    this.#log = new ActionLog(storage);
    this.#lock = new SendLock(storage, clock.now, this.#tab);
  }

  /** Says what the page shows. @type {(channel: string, viewer: Viewer) => void} */
  join(channel, viewer) {
    const log = this.#log;
    const watch = new Stopwatch(this.#storage, this.#clock.ticks, channel);
    const isKnown = log.confirmed(channel) && log.since(channel, viewer.state);
    if (!isKnown && !log.pending(channel).length) {
      log.startOver(channel, viewer.state); // A form changed it, and the page is the news.
      watch.take();
    }
    const epoch = log.confirmed(channel)?.epoch ?? 0;
    this.#viewers.set(channel, { ...viewer, epoch, sequence: 0, asks: false, watch });
  }

  /** @param {string} channel */
  stopwatchOf = (channel) => this.#viewer(channel).watch;

  /** What the page must paint on top of its state, or null while it is too far behind to play.
   * @type {(channel: string) => Action[] | null} */
  ahead(channel) {
    const { state, epoch } = this.#viewer(channel);
    const saved = this.#log.confirmed(channel);
    return saved && saved.epoch !== epoch ? null : this.#log.since(channel, state);
  }

  /** @returns {"saved" | "saving" | "failing" | "blocked" | "locked"} */
  get report() {
    const lags = [...this.#viewers.keys()].some((channel) => this.#lags(channel));
    return this.#trouble ?? (lags || this.#log.pending().length ? "saving" : "saved");
  }

  /** @type {(channel: string, input: Input) => void} */
  push(channel, input) {
    const viewer = this.#viewer(channel);
    if (!this.#log.confirmed(channel)) this.#log.confirm(channel, viewer.state, []);
    const madeAt = Math.max(this.#clock.now(), (this.#log.pending().at(-1)?.madeAt ?? 0) + 1);
    const origin = { channel, tab: this.#tab, sequence: ++viewer.sequence, madeAt };
    this.#log.put({ ...input, ...origin, ms: viewer.watch.take() });
    this.wake();
  }

  /** Asks the server whether a plain form has changed the game. @param {string} channel */
  refresh(channel) {
    this.#viewer(channel).asks = true;
    this.retry();
  }

  /** For a plain form, whose cookie a late answer would wipe. True if it may go now, since with
   * nothing pending no tab is about to write one. Otherwise `later` is called once all is saved.
   * @param {() => void} later */
  lend(later) {
    const isFree = this.state === "lent" || !this.#log.pending().length;
    if (isFree) {
      this.#enter("lent", LEASE_MS);
      this.#lock.ask();
    } else {
      this.#borrower = later;
      this.retry();
    }
    return isFree;
  }

  /** Something may have changed in storage. */
  wake() {
    if (this.state === "idle" || this.state === "waiting") this.#next();
  }

  retry() {
    if (this.state === "resting") this.#next();
    else this.wake();
  }

  open() {
    if (this.state === "closed") this.#next();
  }

  close() {
    this.#enter("closed");
    this.#borrower = null;
    this.#lock.leave();
  }

  /** @type {(state: Queue["state"], ms?: number, then?: () => void) => void} */
  #enter(state, ms, then = () => this.#next()) {
    this.#cancel();
    this.state = state;
    this.#cancel = ms === undefined ? () => {} : this.#clock.after(ms, then);
  }

  #next() {
    const pending = this.#log.pending();
    const isOthers = pending.every(({ tab }) => tab !== this.#tab);
    const age = Math.abs(this.#clock.now() - (pending.at(-1)?.madeAt ?? -Infinity));
    if (!this.#batch() && !this.#borrower) {
      this.#enter("idle");
      if (this.#trouble) this.#recover(); // Another tab got through.
    } else if (this.#lock.isTaken || (isOthers && age < HEAD_START_MS)) {
      this.#enter("waiting", POLL_MS);
    } else {
      this.#enter("claiming", this.#lock.ask(), () => this.#begin());
    }
  }

  #begin() {
    const batch = this.#batch();
    if (!this.#lock.take() || !(batch || this.#borrower)) {
      this.#lock.leave();
      this.#enter("resting", POLL_MS * this.#clock.random()); // Or two tabs would meet again.
    } else if (batch && (batch.actions.length || !this.#borrower)) {
      this.#send(batch);
    } else {
      this.#enter("lent", LEASE_MS);
      this.#borrower?.();
      this.#borrower = null;
    }
  }

  /** The oldest actions that share a tab and a channel, or else none, to catch up.
   * @returns {Batch | null} */
  #batch() {
    const pending = this.#log.pending().slice(0, MOST_ACTIONS);
    const asking = [...this.#viewers].find(
      ([name, { asks }]) => asks || (this.visible && this.#lags(name)),
    );
    const channel = pending[0]?.channel ?? asking?.[0];
    if (!channel) return null;
    const end = pending.findIndex(
      (each) => each.channel !== channel || each.tab !== pending[0].tab,
    );
    const state = this.#log.confirmed(channel)?.state ?? this.#viewers.get(channel)?.state;
    const actions = end < 0 ? pending : pending.slice(0, end);
    return { channel, version: state?.version ?? "", actions, whole: this.#lags(channel) };
  }

  /** @param {Batch} batch */
  async #send(batch) {
    const request = new AbortController();
    this.#enter("sending");
    const cancelTimeout = this.#clock.after(TIMEOUT_MS, () => request.abort());
    let isAbandoned = false;
    this.#cancel = () => {
      isAbandoned = true;
      cancelTimeout();
      request.abort();
    };
    const reply = await this.#transport(batch, request.signal);
    if (isAbandoned) return;
    try {
      if (reply.kind === "answer") this.#take(batch, reply);
      else this.#fail(batch, reply);
    } finally {
      this.#lock.leave(); // Even if the page's own code has thrown.
      const restMs = this.#failures && Math.min(125 * 2 ** this.#failures, LONGEST_REST_MS);
      this.#enter("resting", restMs);
    }
    this.onChange();
  }

  /** @type {(batch: Batch, answer: Answer) => void} */
  #take({ channel, actions }, answer) {
    const viewer = this.#viewers.get(channel);
    const caughtUp = !!viewer && !this.ahead(channel);
    const done = actions.slice(0, answer.done);
    if (answer.overruled) this.#log.startOver(channel, answer.state);
    else this.#log.confirm(channel, answer.state, done);
    if (answer.overruled || (done.at(-1)?.afresh && !this.#log.pending(channel).length)) {
      (viewer?.watch ?? new Stopwatch(this.#storage, this.#clock.ticks, channel)).take();
    }
    [this.#trouble, this.#failures] = [null, 0];
    if (!viewer) return;
    const epoch = this.#log.confirmed(channel)?.epoch;
    Object.assign(viewer, { state: answer.state, epoch, asks: false });
    viewer.onAnswer({ ...answer, actions: done, caughtUp });
  }

  /** @type {(batch: Batch, reply: Exclude<Reply, Answer>) => void} */
  #fail({ channel, actions }, reply) {
    if (reply.kind === "again") return;
    this.#failures++;
    const state = this.#log.confirmed(channel)?.state ?? { version: "", tab: "", sequence: 0 };
    if (reply.kind === "gone" || reply.kind === "refused") this.#log.startOver(channel, state);
    if (reply.kind === "gone") return this.#viewers.get(channel)?.onGone?.(reply.address);
    this.#trouble = reply.kind === "blocked" || reply.kind === "locked" ? reply.kind : "failing";
    // An answer that was cut off has set its cookie, so its actions can no longer be given up.
    for (const { fallback, ...action } of reply.kind === "cut" ? actions : []) {
      if (fallback) this.#log.put(action);
    }
    const spare = this.#log.pending().filter((action) => action.fallback);
    const isDue = reply.kind === "offline" || this.#clock.now() - spare[0]?.madeAt >= PATIENCE_MS;
    for (const { fallback = "", costly, afresh, ...origin } of isDue ? spare : []) {
      this.#log.put({ ...origin, word: fallback, withdrawn: true });
    }
  }

  #recover() {
    [this.#trouble, this.#failures] = [null, 0];
    this.onChange();
  }

  /** Whether the page shows something other than the confirmed state. @param {string} channel */
  #lags(channel) {
    const [viewer, saved] = [this.#viewers.get(channel), this.#log.confirmed(channel)];
    if (!viewer || !saved) return false;
    return saved.epoch !== viewer.epoch || stampOf(saved.state) !== stampOf(viewer.state);
  }

  /** @param {string} channel */
  #viewer(channel) {
    const viewer = this.#viewers.get(channel);
    if (!viewer) throw new Error(`This page does not show ${channel}.`);
    return viewer;
  }
}

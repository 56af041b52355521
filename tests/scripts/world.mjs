// A browser and a server on a hand-wound clock, for the queue to run in.
import assert from "node:assert/strict";
import { Queue } from "../../game/static/game/queue/queue.js";
import { SETTLE_MS } from "../../game/static/game/queue/send-lock.js";

export const CHANNELS = ["solitaire", "memory"];
/** The longest that a write takes to reach another tab. */
export const LAG_MS = SETTLE_MS / 2 - 1;

export class World {
  now = 1_798_000_000_000;
  tabs = [];
  inFlight = 0;
  /** What the next request meets: "ok", "drop", "cut", "hang" or "offline". */
  fate = () => "ok";
  delay = () => 50;
  /** How many actions the server gets through in one request. */
  stamina = () => Number.POSITIVE_INFINITY;
  /** The cookies: a game is the list of the actions that it has taken. */
  jar = Object.fromEntries(
    CHANNELS.map((name) => [name, { version: "0", tab: "", sequence: 0, log: [] }]),
  );
  #events = [];
  #written = new Map();
  #writes = 0;

  constructor(seed) {
    let state = seed;
    this.random = () => {
      state = (state + 0x9e3779b9) | 0;
      const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
      return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
    };
  }

  below = (limit) => Math.floor(this.random() * limit);
  pick = (items) => items[this.below(items.length)];

  after(ms, then) {
    const event = { at: this.now + Math.round(ms), run: then };
    const place = this.#events.findIndex(({ at }) => at > event.at);
    this.#events.splice(place < 0 ? this.#events.length : place, 0, event);
    return () => (event.run = null);
  }

  async pass(ms, afterEach = () => {}) {
    const end = this.now + ms;
    while (this.#events[0]?.at <= end) {
      const { at, run } = this.#events.shift();
      if (!run) continue;
      this.now = at;
      run();
      await null; // For the queue to take in a reply.
      afterEach();
    }
    this.now = end;
  }

  /** A page as the server would draw it now, or as it was. */
  open(channel, shown = this.jar[channel]) {
    const tab = {
      channel,
      shown,
      news: [],
      isAlive: true,
      seen: new Map(this.#written),
      heardAt: 0,
    };
    const clock = {
      now: () => this.now,
      ticks: () => this.now % 10 ** 9,
      random: this.random,
      after: (ms, then) => this.after(ms, () => tab.isAlive && then()),
    };
    tab.queue = new Queue(this.#storageOf(tab), clock, (batch, signal) =>
      this.#request(tab, batch, signal),
    );
    tab.queue.join(channel, {
      state: stateOf(shown),
      onAnswer(news) {
        tab.news.push(news);
        tab.shown = news.html.isWhole
          ? news.html
          : { ...news.html, log: [...tab.shown.log, ...news.html.added] };
      },
    });
    tab.watch = tab.queue.stopwatchOf(channel);
    this.tabs.push(tab);
    tab.queue.open();
    return tab;
  }

  /** A tab that crashes has no time to tidy up. */
  close(tab, { crashes = false } = {}) {
    if (!crashes) {
      tab.watch.run(false);
      tab.queue.close();
    }
    tab.isAlive = false;
    tab.hangUp?.();
    this.tabs.splice(this.tabs.indexOf(tab), 1);
  }

  #storageOf(tab) {
    const write = (key, value) => {
      const entry = { text: JSON.stringify(value ?? null), order: ++this.#writes };
      for (const copy of [this.#written, tab.seen]) copy.set(key, entry);
      for (const other of this.tabs.filter((each) => each !== tab)) {
        other.heardAt = Math.max(other.heardAt, this.now + this.below(LAG_MS));
        this.after(other.heardAt - this.now, () => {
          if (!other.isAlive || other.seen.get(key)?.order > entry.order) return;
          other.seen.set(key, entry);
          if (!key.startsWith("time/")) other.queue.wake();
        });
      }
    };
    return {
      get: (key) => JSON.parse(tab.seen.get(key)?.text ?? "null"),
      set: write,
      remove: write,
      keys: (prefix) =>
        [...tab.seen]
          .filter(([key, { text }]) => text !== "null" && key.startsWith(prefix))
          .map(([key]) => key),
    };
  }

  #request(tab, batch, signal) {
    assert.equal(++this.inFlight, 1, "two requests are in flight");
    const [fate, delay] = [this.fate(), this.delay()];
    const { cookie, answer } = serve(this.jar[batch.channel], batch, this.stamina());
    return new Promise((resolve) => {
      const end = (reply) => {
        cancel();
        this.inFlight--;
        tab.hangUp = null;
        if (tab.isAlive) resolve(reply);
      };
      const cancel = this.after(fate === "hang" ? 10 ** 9 : fate === "offline" ? 1 : delay, () => {
        if (cookie && (fate === "ok" || fate === "cut")) this.jar[batch.channel] = cookie;
        end(fate === "ok" ? answer : { kind: fate === "drop" ? "failed" : fate });
      });
      const hangUp = () => tab.hangUp === hangUp && end({ kind: "failed" });
      tab.hangUp = hangUp;
      signal.addEventListener("abort", hangUp);
    });
  }
}

const stateOf = ({ version, tab, sequence }) => ({ version, tab, sequence });

/** As game/batches.py does. */
function serve(saved, { version, actions, whole }, stamina) {
  const already =
    saved.tab === actions[0]?.tab ? Math.max(saved.sequence - actions[0].sequence + 1, 0) : 0;
  const overruled = already ? already > actions.length : version !== saved.version;
  const added = overruled ? [] : actions.slice(already, already + stamina);
  const last = added.at(-1);
  const log = [...saved.log, ...added];
  const cookie = last && {
    version: `${log.length}.${last.tab}`,
    tab: last.tab,
    sequence: last.sequence,
    log,
  };
  const html = { ...(cookie ?? saved), added, isWhole: whole || overruled || already > 0 };
  return {
    cookie,
    answer: { kind: "answer", state: stateOf(html), done: already + added.length, overruled, html },
  };
}

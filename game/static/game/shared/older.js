// Pages of release 1.0 keep their unconfirmed actions under keys of their own.
import { Ledger } from "./ledger.js";
import { parse, storage, withLocalStorage } from "./storage.js";

/** Moves what such a page has left behind into the queue. */
export function adoptOlderPages() {
  withLocalStorage(() => {
    const [own, latest, memory] = [
      takeKept(sessionStorage, "mahjong-tab"),
      takeKept(localStorage, "mahjong-tab"),
      takeKept(sessionStorage, "mahjong-memory-tab"),
    ];
    const kept = own?.pending?.length ? own : (latest ?? own);
    adopt("solitaire", kept?.state?.version, kept);
    adopt("memory", memory?.version, memory);
  });
}

/** One that is still open learns from this that it is behind. @param {string} version */
export function tellOlderPages(version) {
  withLocalStorage((store) => store.setItem("mahjong-version", JSON.stringify(version)));
}

/** @type {(store: Storage, key: string) => any} */
function takeKept(store, key) {
  const kept = parse(store.getItem(key));
  store.removeItem(key);
  return kept;
}

/** @type {(channel: string, version: string | undefined, kept: any) => void} */
function adopt(channel, version, kept) {
  const ledger = new Ledger(storage);
  if (!version || !kept.pending?.length || ledger.pending(channel).length) return;
  const { tab = "", sequence = 0 } = kept.state ?? {};
  ledger.startOver(channel, { version, tab, sequence });
  for (const [index, { verb, tiles = [], ms, costly }] of kept.pending.entries()) {
    const origin = { channel, tab: kept.tab, sequence: kept.first + index, madeAt: index };
    ledger.put({ ...origin, word: [verb, ...tiles].join(":"), ms, costly });
  }
}

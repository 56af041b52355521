// Migration: pages of the first release kept their unconfirmed actions under keys of their own.

import { PATH, parse, storage, withLocalStorage } from "../common/storage.js";
import { ActionLog } from "./action-log.js";

/** Moves what such a page has left behind into the queue. */
export function migrateUnconfirmedActions() {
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

/** @type {(store: Storage, key: string) => any} */
function takeKept(store, key) {
  const kept = parse(store.getItem(PATH + key));
  store.removeItem(PATH + key);
  return kept;
}

/** @type {(channel: string, version: string | undefined, kept: any) => void} */
function adopt(channel, version, kept) {
  const log = new ActionLog(storage);
  if (!version || !kept.pending?.length || log.pending(channel).length) return;
  const { tab = "", sequence = 0 } = kept.state ?? {};
  log.startOver(channel, { version, tab, sequence });
  for (const [index, { verb, tiles = [], ms, costly }] of kept.pending.entries()) {
    const origin = { channel, tab: kept.tab, sequence: kept.first + index, madeAt: index };
    log.put({ ...origin, word: [verb, ...tiles].join(":"), ms, costly });
  }
}

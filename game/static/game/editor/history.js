// The drawing, with Undo and Redo. All of it is kept in the browser's storage, for every tab.
import { parse, withLocalStorage } from "../shared/storage.js";
import { blank } from "./drawing.js";

/** @import {Drawing} from "./drawing.js" */

export const KEY = "mahjong-drawing";
const MOST_STEPS = 100;

export class History {
  /** @type {Drawing[]} */
  #steps = [blank(7, 8)];
  #at = 0;
  isKept = true;

  get now() {
    return this.#steps[this.#at];
  }

  load() {
    const kept = parse(withLocalStorage((store) => store.getItem(KEY)));
    if (Array.isArray(kept?.steps?.[kept.at]?.spaces))
      [this.#steps, this.#at] = [kept.steps, kept.at];
  }

  /** @param {Drawing} drawing */
  push(drawing) {
    this.#steps = [...this.#steps.slice(0, this.#at + 1), drawing].slice(-MOST_STEPS);
    this.#at = this.#steps.length - 1;
    this.#save();
  }

  /** It is no step of its own. @param {string} name */
  rename(name) {
    const old = this.now.name;
    this.#steps = this.#steps.map((step) => (step.name === old ? { ...step, name } : step));
    this.#save();
  }

  /** @param {number} step Back for -1, and on for 1. */
  can(step) {
    return this.#at + step in this.#steps;
  }

  /** @param {number} step */
  go(step) {
    if (this.can(step)) this.#at += step;
    this.#save();
  }

  #save() {
    const text = JSON.stringify({ format: 1, steps: this.#steps, at: this.#at });
    this.isKept = !!withLocalStorage((store) => {
      store.setItem(KEY, text);
      return true;
    });
  }
}

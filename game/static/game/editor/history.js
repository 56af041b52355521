// The drawing in hand with its Undo and Redo, and the one that is set aside with its own.
import { blank } from "./drawing.js";
import { load, save } from "./saved.js";

/**
 * @import {Credit, Drawing} from "./drawing.js"
 * @import {Steps} from "./saved.js"
 */

const MOST_STEPS = 100;
/** With fewer edits than this, a drawing was only a look or a slip. */
const REAL_WORK = 5;

/** @type {(drawing: Drawing) => Steps} */
const begun = (drawing) => ({ steps: [drawing], at: 0 });
/** Those that are undone count, since Redo has them. @param {Steps | null} drawing */
const editsIn = (drawing) => (drawing ? drawing.steps.length - 1 : 0);

export class History {
  #inHand = begun(blank(7, 8));
  /** @type {Steps | null} */
  #aside = null;
  isKept = true;

  get now() {
    return this.#inHand.steps[this.#inHand.at];
  }

  get hasAside() {
    return !!this.#aside;
  }

  /** Whether `replace` would cost the work that is set aside. */
  get wouldDrop() {
    return editsIn(this.#aside) > 0 && this.#wouldGoAside;
  }

  get #wouldGoAside() {
    const edits = editsIn(this.#inHand);
    if (!edits && !this.now.spaces.length) return false;
    return edits >= Math.min(REAL_WORK, editsIn(this.#aside));
  }

  load() {
    const saved = load();
    if (saved) [this.#inHand, this.#aside] = [saved.inHand, saved.aside];
  }

  /** An edit. @param {Drawing} drawing */
  push(drawing) {
    const { steps, at } = this.#inHand;
    const kept = [...steps.slice(0, at + 1), drawing].slice(-MOST_STEPS);
    this.#inHand = { steps: kept, at: kept.length - 1 };
    this.#save();
  }

  /** Begins another drawing. @param {Drawing} drawing */
  replace(drawing) {
    if (this.#wouldGoAside) this.#aside = this.#inHand;
    this.#inHand = begun(drawing);
    this.#save();
  }

  swap() {
    if (this.#aside) [this.#inHand, this.#aside] = [this.#aside, this.#inHand];
    this.#save();
  }

  /** It is no step of its own. @param {Credit} credit */
  rename(credit) {
    const { steps, at } = this.#inHand;
    this.#inHand.steps = steps.map((step) =>
      step.part === steps[at].part ? { ...step, ...credit } : step,
    );
    this.#save();
  }

  /** @param {number} step Back for -1, and on for 1. */
  can(step) {
    return this.#inHand.at + step in this.#inHand.steps;
  }

  /** @param {number} step */
  go(step) {
    if (this.can(step)) this.#inHand.at += step;
    this.#save();
  }

  #save() {
    this.isKept = save({ inHand: this.#inHand, aside: this.#aside });
  }
}

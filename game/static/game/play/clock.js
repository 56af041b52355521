// The playing time that no action has carried to the server yet.

let unsent = 0;
/** @type {number | null} */
let since = null;

export const read = () => unsent + (since === null ? 0 : performance.now() - since);

/** @param {boolean} on */
export function run(on) {
  unsent = read();
  since = on ? performance.now() : null;
}

/** @param {number} ms */
export function set(ms) {
  run(since !== null);
  unsent = ms;
}

export function take() {
  const ms = Math.round(read());
  set(0);
  return ms;
}

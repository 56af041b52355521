// The cards on the table. Their nodes stay, so that a press or the focus is never lost.
import { follow } from "../arrows.js";
import { animate, byId, setAttribute } from "../page.js";
import { words } from "../play/status.js";

export const grid = byId("cards");

/** @type {(state?: string) => HTMLButtonElement[]} */
export const cards = (state) => [...grid.children].filter((card) => !state || card.dataset.state === state);

/** @param {HTMLElement} card */
export function turnDown(card) {
  if (card.dataset.state === "down") return;
  card.dataset.state = "down";
  card.setAttribute("aria-label", `${words.down}, ${card.dataset.place}`);
  card.removeAttribute("aria-disabled");
  card.firstChild.replaceChildren();
  flip(card);
}

/** @param {HTMLElement} card */
const flip = (card) => animate(card.firstChild, { transform: "rotateY(-75deg)", offset: 0 }, 150);

/** @type {(card: HTMLElement, fresh: HTMLElement) => void} */
function update(card, fresh) {
  const [was, now] = [card.dataset.state, fresh.dataset.state];
  if (now === "down") return turnDown(card);
  for (const name of ["data-state", "aria-label", "aria-disabled"]) setAttribute(card, name, fresh.getAttribute(name));
  if (card.firstChild.innerHTML !== fresh.firstChild.innerHTML) card.firstChild.replaceChildren(...fresh.firstChild.childNodes);
  if (was === "down") flip(card);
  if (now === "matched" && was !== now) animate(card.firstChild, { scale: [1, 1, 1.1, 1] }, 420);
}

/** Takes in the cards of an answer. @param {DocumentFragment} fragment */
export function merge(fragment) {
  const whole = fragment.querySelector("#cards");
  if (whole && whole.dataset.size !== grid.dataset.size) {
    for (const name of ["data-size", "style"]) grid.setAttribute(name, whole.getAttribute(name));
    grid.replaceChildren(...whole.children);
    return setTabStop(grid.firstElementChild);
  }
  for (const fresh of fragment.querySelectorAll("[data-state]")) update(byId(fresh.id), fresh);
}

/** @param {Element} stop */
export function setTabStop(stop) {
  for (const card of cards()) card.tabIndex = card === stop ? 0 : -1;
}

export const focusTabStop = () => grid.querySelector("[tabindex='0']").focus();

/** Matched cards are passed through like any other, so that the grid keeps its shape by ear.
 * @param {string} key */
export function moveFocus(key) {
  const columns = +grid.style.getPropertyValue("--columns");
  const spots = cards().map((card, index) => ({ card, x: index % columns, y: Math.floor(index / columns) }));
  const from = spots.find(({ card }) => card === document.activeElement);
  if (from) follow(key, from, spots)?.card.focus();
  else focusTabStop();
}

grid.addEventListener("focusin", ({ target }) => setTabStop(target));

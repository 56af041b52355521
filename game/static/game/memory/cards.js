// The cards on the table. Their nodes stay, so that a press or the focus is never lost.
import { follow } from "../common/arrows.js";
import { all, animate, byId, setAttribute, targetOf } from "../common/dom.js";
import { words } from "../common/status.js";

export const grid = byId("cards");

/** @param {string} [state] */
export const cards = (state) => all(state ? `[data-state="${state}"]` : "[data-state]", grid);

/** @param {HTMLElement} card */
const pictureOf = (card) => card.children[0];

/** @param {HTMLElement} card */
const flip = (card) => animate(pictureOf(card), { transform: ["rotateY(-75deg)", "none"] }, 150);

/** @param {HTMLElement} card */
export function turnDown(card) {
  if (card.dataset.state === "down") return;
  card.dataset.state = "down";
  card.setAttribute("aria-label", `${words.down}, ${card.dataset.place}`);
  card.removeAttribute("aria-disabled");
  pictureOf(card).replaceChildren();
  flip(card);
}

/** @type {(card: HTMLElement, fresh: HTMLElement) => void} */
function update(card, fresh) {
  const [was, now] = [card.dataset.state, fresh.dataset.state];
  if (now === "down") return turnDown(card);
  for (const name of ["data-state", "aria-label", "aria-disabled"])
    setAttribute(card, name, fresh.getAttribute(name));
  if (pictureOf(card).innerHTML !== pictureOf(fresh).innerHTML)
    pictureOf(card).replaceChildren(...pictureOf(fresh).children);
  if (was === "down") flip(card);
  if (now === "matched" && was !== now)
    animate(pictureOf(card), { transform: ["none", "none", "scale(1.1)", "none"] }, 420);
}

/** Takes in the cards of an answer. @param {DocumentFragment} fragment */
export function merge(fragment) {
  const whole = fragment.getElementById("cards");
  if (whole && whole.dataset.size !== grid.dataset.size) {
    for (const name of ["data-size", "style"]) setAttribute(grid, name, whole.getAttribute(name));
    grid.replaceChildren(...whole.children);
    setTabStop(cards()[0]);
  } else {
    for (const fresh of all("[data-state]", fragment)) update(byId(fresh.id), fresh);
  }
}

/** @param {Element} stop */
export function setTabStop(stop) {
  for (const card of cards()) card.tabIndex = card === stop ? 0 : -1;
}

export const focusTabStop = () => all("[tabindex='0']", grid)[0].focus();

/** Matched cards are passed through like any other, so that the grid keeps its shape by ear.
 * False at the grid's edge.
 * @param {string} key */
export function moveFocus(key) {
  const columns = Number(grid.style.getPropertyValue("--columns"));
  const spots = cards().map((card, index) => ({
    card,
    x: index % columns,
    y: Math.floor(index / columns),
  }));
  const from = spots.find(({ card }) => card === document.activeElement);
  if (from) follow(key, from, spots)?.card.focus();
  else focusTabStop();
  return document.activeElement !== from?.card;
}

grid.addEventListener("focusin", (event) => setTabStop(targetOf(event)));

// Asks the server what is still wrong with the drawing.

import { fragmentOf, request } from "../queue/transport.js";
import { all, byId, setText } from "../shared/dom.js";

const PAUSE_MS = 350;
const RETRY_MS = 3000;
const box = byId("judged");
/** It stays, since a replaced live region is not announced. */
const [verdict] = all(".verdict", box);
let timer = 0;

/** Says this instead, until the drawing changes. @param {string} text */
export function refuse(text) {
  clearTimeout(timer);
  timer = 0;
  setText(verdict, text);
  setText(byId("brief"), "");
  verdict.className = "verdict wrong";
  box.querySelector(".share")?.remove();
  box.removeAttribute("aria-busy");
  verdict.scrollIntoView({ block: "nearest" });
}

/** @type {(fields: {spaces: string, name: string}, isKept: boolean) => void} */
export function judgeSoon(fields, isKept) {
  clearTimeout(timer);
  box.setAttribute("aria-busy", "true");
  const own = setTimeout(async () => {
    const { status, html } = await request(
      "POST",
      byId("editor").getAttribute("action") ?? "",
      fields,
    );
    if (timer !== own) return; // The drawing has changed since.
    const answer = status === 200 ? fragmentOf(html) : new DocumentFragment();
    const [said] = all(".verdict", answer);
    const text = said ? said.lastChild?.textContent?.trim() : box.dataset.offline;
    setText(verdict, isKept ? `${text}` : `${text} ${box.dataset.unkept}`);
    setText(byId("brief"), fields.spaces.includes(" ") ? `${text?.split(/[.:]/)[0]}.` : "");
    verdict.className = said?.className ?? "verdict wrong";
    box.querySelector(".share")?.remove();
    box.append(...all(".share", answer));
    box.removeAttribute("aria-busy");
    if (!said) timer = setTimeout(() => judgeSoon(fields, isKept), RETRY_MS);
  }, PAUSE_MS);
  timer = own;
}

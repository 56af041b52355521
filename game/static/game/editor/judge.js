// Asks the server what is still wrong with the drawing.

import { all, byId, setText } from "../common/dom.js";
import { showWayOut } from "../queue/connection.js";
import { fetchToken, fragmentOf, needsLogIn, request } from "../queue/transport.js";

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

/** A second refusal, with a new token, shows that the browser keeps no cookie.
 * @param {object} fields */
async function ask(fields) {
  const form = byId("editor");
  const post = () => request("POST", form.getAttribute("action") ?? "", fields);
  const answer = await post();
  if (answer.status !== 403) return answer;
  return (await fetchToken(form.dataset.home ?? "")) ? post() : { status: 0, html: "" };
}

/** @type {(fields: {spaces: string, name: string}, isKept: boolean) => void} */
export function judgeSoon(fields, isKept) {
  clearTimeout(timer);
  box.setAttribute("aria-busy", "true");
  const own = setTimeout(async () => {
    const { status, html } = await ask(fields);
    const answer = status === 200 ? fragmentOf(html) : new DocumentFragment();
    const [said] = all(".verdict", answer);
    const isLocked = !said && (await needsLogIn(status));
    if (timer !== own) return; // The drawing has changed since.
    const isBlocked = status === 403 && !isLocked;
    showWayOut(isLocked ? "locked" : isBlocked ? "blocked" : "");
    const excuse = isLocked ? box.dataset.locked : box.dataset[isBlocked ? "blocked" : "offline"];
    const text = said ? said.lastChild?.textContent?.trim() : excuse;
    setText(verdict, isKept ? `${text}` : `${text} ${box.dataset.unkept}`);
    setText(
      byId("brief"),
      fields.spaces.includes(" ") ? `${text?.split(/[.:,。：，、،।]/)[0]}.` : "",
    );
    verdict.className = said?.className ?? "verdict wrong";
    box.querySelector(".share")?.remove();
    box.append(...all(".share", answer));
    box.removeAttribute("aria-busy");
    if (!said && !isBlocked) timer = setTimeout(() => judgeSoon(fields, isKept), RETRY_MS);
  }, PAUSE_MS);
  timer = own;
}

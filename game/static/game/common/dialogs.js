// Opens menus and questions as modal dialogs. See templatetags/dialogs.py.
import { all, byId, targetOf } from "./dom.js";

/** @param {string} name */
export const dialogNamed = (name) => /** @type {HTMLDialogElement} */ (byId(name));

/** The dialog on top, if any is open. */
export const topDialog = () =>
  /** @type {HTMLDialogElement | undefined} */ (all("dialog[open]").at(-1));

/** @param {HTMLDialogElement} dialog */
export function open(dialog) {
  if (!dialog.open) dialog.showModal();
  all("[data-first]", dialog)[0]?.focus();
  dialog.scrollTop = 0;
}

export function closeAll() {
  for (const dialog of [...document.querySelectorAll("dialog")].reverse()) dialog.close();
}

addEventListener("click", (event) => {
  const target = targetOf(event);
  const button = target.closest("button");
  if (button?.matches("[form=dialogs]")) {
    event.preventDefault();
    if (button.matches("[aria-disabled=true]")) return;
    if (button.value) open(dialogNamed(button.value));
    else button.closest("dialog")?.close();
  } else if (target instanceof HTMLDialogElement) {
    target.close(); // The dimmed area.
  }
});

// The server drew the page for a browser with no script. Take it over.
for (const node of all("[inert]")) node.removeAttribute("inert");
topDialog()?.removeAttribute("open");

// Hands the deal's link to the phone's share sheet, or else copies it, or else shows it.
import { all } from "../shared/dom.js";

/** @param {HTMLElement} button */
export async function share(button) {
  const box = /** @type {HTMLElement} */ (button.parentElement);
  const link = /** @type {HTMLInputElement} */ (box.querySelector("input"));
  const [note] = all("[data-copied]", box);
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches)
      return await navigator.share({ url: link.value });
    await navigator.clipboard.writeText(link.value);
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return;
    // Only HTTPS and localhost have a clipboard to write to.
    box.classList.add("by-hand");
    link.select();
    if (!document.execCommand("copy")) return;
  }
  note.textContent = note.dataset.copied ?? "";
}

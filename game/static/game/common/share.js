// Hands a link to the phone's share sheet, or else copies it, or else shows it.
import { all, targetOf } from "./dom.js";

/** @param {HTMLElement} box */
async function share(box) {
  const { link = "", text = "" } = box.dataset;
  const [note] = all("[data-copied]", box);
  const whole = `${text}\n${link}`.trim();
  box.classList.add("was-pressed");
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches)
      return await navigator.share({ text, url: link });
    await navigator.clipboard.writeText(whole);
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return;
    // Only HTTPS and localhost have a clipboard to write to.
    box.classList.add("by-hand");
    box.querySelector("input")?.select();
    // The field shows the link alone, but copying it gives the result too.
    box.oncopy = (event) => {
      event.clipboardData?.setData("text/plain", whole);
      event.preventDefault();
    };
    if (!document.execCommand("copy")) return;
  }
  note.textContent = note.dataset.copied ?? "";
}

addEventListener("click", (event) => {
  const box = targetOf(event).closest("[data-share]")?.parentElement;
  if (box) share(box);
});

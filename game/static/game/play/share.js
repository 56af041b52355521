// Hands the deal's link to the phone's share sheet, or else copies it.

/** @param {HTMLElement} button */
export async function share(button) {
  const box = /** @type {HTMLElement} */ (button.parentElement);
  const link = /** @type {HTMLInputElement} */ (box.querySelector("input"));
  const note = /** @type {HTMLElement} */ (box.querySelector("[data-copied]"));
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    return navigator.share({ url: link.value }).catch(() => {});
  }
  link.select();
  // Only HTTPS and localhost have navigator.clipboard.
  const writing = navigator.clipboard?.writeText(link.value).then(
    () => true,
    () => false,
  );
  note.textContent = (await (writing ?? document.execCommand("copy")))
    ? (note.dataset.copied ?? "")
    : "";
}

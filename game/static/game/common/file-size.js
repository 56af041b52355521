// A server or a proxy hangs up on a body that is too large, and a browser may then show no reason.
const MOST_BYTES = 63 * 1024;

addEventListener("change", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  if (!field.files) return;
  field.setCustomValidity(field.files[0]?.size > MOST_BYTES ? (field.dataset.tooLarge ?? "") : "");
  field.reportValidity();
});

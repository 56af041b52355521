// Runs before the first paint. Articles are the same for everyone, so the theme and the offer
// of another language are settled here.
(() => {
  const root = document.documentElement;
  // Without this class the page stays as it is with scripts off, and the modules stand down.
  if ("HTMLDialogElement" in window && "structuredClone" in window) root.classList.add("js");

  /** @type {(key: string, value?: string) => string | null} */
  function kept(key, value) {
    try {
      if (value) localStorage.setItem(key, value);
      return localStorage.getItem(key);
    } catch {
      return value ?? null; // Storage is blocked.
    }
  }

  function settleTheme() {
    root.dataset.theme = kept("mahjong-theme", root.dataset.theme) ?? "system";
  }
  settleTheme();
  addEventListener("themechange", settleTheme);

  addEventListener("DOMContentLoaded", () => {
    const offers = [...document.querySelectorAll("aside")].filter((each) =>
      each.matches(".language-offer"),
    );
    const known = [root.lang, ...offers.map((offer) => offer.lang)];
    const preferred = navigator.languages
      .flatMap((tag) => [tag.toLowerCase(), tag.split("-")[0]])
      .find((tag) => known.includes(tag));
    for (const offer of offers)
      offer.hidden = offer.lang !== preferred || !!kept("mahjong-language");
  });

  // Enter in a field presses the form's first button, even the one for the other shape of screen.
  addEventListener("submit", (event) => {
    const { submitter } = event;
    if (!submitter?.matches(".on-wide") || submitter.offsetParent) return;
    event.preventDefault();
    setTimeout(() => /** @type {HTMLElement} */ (submitter.nextElementSibling).click());
  });

  addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (!target.closest("[data-settles-language]")) return;
    kept("mahjong-language", "settled");
    target.closest(".language-offer")?.remove();
  });
})();

// Runs before the first paint. Articles are the same for everyone, so their look and the offer
// of another language are settled here.
(() => {
  const root = document.documentElement;
  /** Storage belongs to the whole host name, so under a path each key begins with it. */
  const path = root.dataset.path ?? "";
  // Without this class the page stays as it is with scripts off, and the modules stand down.
  if ("HTMLDialogElement" in window && "structuredClone" in window) root.classList.add("js");

  // Into the cache, for the next page. Without cookies they have connections of their own, so they
  // hold up neither this page nor its form; and unlike preloads they outlive it.
  for (const file of document.currentScript?.dataset.nextFiles?.match(/\S+/g) ?? []) {
    fetch(file, { credentials: "omit", keepalive: true, redirect: "manual" }).catch(() => {});
  }

  /** @type {(key: string, value?: string) => string | null} */
  function kept(key, value) {
    try {
      if (value) localStorage.setItem(path + key, value);
      return localStorage.getItem(path + key);
    } catch {
      return value ?? null; // Storage is blocked.
    }
  }

  function settleLook() {
    for (const name of ["theme", "table", "bigger"]) {
      const value = kept(`mahjong-${name}`, "forAnyone" in root.dataset ? "" : root.dataset[name]);
      if (value) root.dataset[name] = value;
    }
  }
  settleLook();
  addEventListener("preferencechange", settleLook);
  const closeMore = () => document.querySelector(".more")?.removeAttribute("open");
  const headings = () => [...document.querySelectorAll(".prose h2, .prose h3")];
  addEventListener("keydown", ({ key }) => {
    if (/^(Tab|Arrow)/.test(key)) root.classList.add("has-keys");
    if (key === "Escape") closeMore();
  });

  addEventListener("DOMContentLoaded", () => {
    const section = headings()[Number(/^#section-(\d+)$/.exec(location.hash)?.[1])];
    if (section) location.replace(`#${section.id}`);
    const offers = [...document.querySelectorAll("aside")].filter((each) =>
      each.matches(".language-offer"),
    );
    const known = [root.lang, ...offers.map((offer) => offer.lang)];
    const preferred = navigator.languages
      .flatMap((tag) => [tag.toLowerCase(), tag.split("-")[0]])
      .find((tag) => known.includes(tag));
    // One who chose a language gets it at the front door, and is offered it elsewhere.
    const wanted = kept("mahjong-language") ?? preferred;
    for (const offer of offers) offer.hidden = offer.lang !== wanted;
    const home = document.querySelector(`link[hreflang="${wanted}"]`)?.getAttribute("href");
    const isChosen = wanted === kept("mahjong-language") && wanted !== root.lang;
    if (home && isChosen && location.pathname === (path || "/") && !location.search)
      location.replace(home);
  });

  // Plain HTTP has no workers, and some private windows refuse them.
  addEventListener("load", () =>
    navigator.serviceWorker?.register(`${path || "/"}worker.js`).catch(() => {}),
  );

  // Enter in a field presses the form's first button, even the one for the other shape of screen.
  addEventListener("submit", (event) => {
    const { submitter } = event;
    if (!submitter?.matches(".on-wide") || submitter.offsetParent) return;
    event.preventDefault();
    setTimeout(() => /** @type {HTMLElement} */ (submitter.nextElementSibling).click());
  });

  // On the root, since Safari sends the window no click on bare page.
  root.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (!target.closest(".more")) closeMore();
    const answer = target.closest("[data-settles-language]");
    if (!answer) return;
    // A heading's anchor is in its own language, but it has the same place in each.
    const place = headings().findIndex((heading) => heading.matches(":target"));
    if (answer instanceof HTMLAnchorElement)
      answer.hash = place < 0 ? location.hash : `section-${place}`;
    kept("mahjong-language", answer.getAttribute("data-settles-language") || "settled");
    if (answer.matches("button")) answer.parentElement?.remove();
  });
})();

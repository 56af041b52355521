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
  const files = document.currentScript?.dataset.nextFiles?.match(/\S+/g) ?? [];
  /** @param {string} file */
  const prefetch = (file) =>
    fetch(file, { credentials: "omit", keepalive: true, redirect: "manual" }).catch(() => {});
  // The many scripts would hold up a slow phone's first paint, so they follow it.
  const scripts = files.filter((file) => file.endsWith(".js"));
  for (const file of files) if (!scripts.includes(file)) prefetch(file);
  requestAnimationFrame(() => setTimeout(() => scripts.forEach(prefetch), 100));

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
  /** @param {Element} [stays] What was tapped in a menu keeps it open. */
  function closeMenus(stays) {
    for (const menu of document.querySelectorAll(".more")) {
      if (!stays || !menu.contains(stays)) menu.removeAttribute("open");
    }
  }
  addEventListener("keydown", ({ key }) => {
    if (/^(Tab|Arrow)/.test(key)) root.classList.add("has-keys");
    if (key === "Escape") closeMenus();
  });

  const home = path || "/";
  const headings = () => [...document.querySelectorAll(".prose h2, .prose h3")];
  /** @type {(selector: string) => HTMLAnchorElement[]} */
  const links = (selector) => /** @type {any} */ ([...document.querySelectorAll(selector)]);

  /** Null where none has been, and "" where an offer was declined. @param {string} [choice] */
  function chosenLanguage(choice) {
    const chosen = kept("mahjong-language", choice)?.replace("settled", "") ?? null;
    // Or the server would lead this browser to MAHJONG_LANGUAGE.
    if (chosen && "led" in root.dataset) {
      // biome-ignore lint/suspicious/noDocumentCookie: older browsers have no Cookie Store.
      document.cookie = `mahjong_language=chosen;path=${home};max-age=34560000;samesite=lax`;
    }
    return chosen;
  }

  /** @param {string | null} chosen One who chose a language is offered that, not the browser's. */
  async function offerLanguage(chosen) {
    const pages = links("#languages a");
    const [wanted] = (chosen === null ? navigator.languages : [chosen]).flatMap((tag) => {
      const code = tag.toLowerCase().replace(/^zh-(hant|tw|hk|mo).*/, "zh-hant");
      const kin = pages.filter(({ lang }) => lang.split("-")[0] === code.split("-")[0]);
      return kin.find(({ lang }) => lang === code) ?? kin[0] ?? [];
    });
    const [offer] = links(".language-offer");
    if (!offer || !wanted || wanted.lang === root.lang) return;
    const { lang, text, pathname, search } = wanted;
    Object.assign(offer, { lang, dir: "auto", hidden: false }).setAttribute("aria-label", text);
    const answer = await fetch(`${home}play/offer/${lang}/`).catch(() => null);
    if (!answer?.headers.has("x-mahjong") || !answer.ok) return offer.remove();
    offer.innerHTML = await answer.text();
    offer.children[0].setAttribute("href", pathname + search);
  }

  addEventListener("DOMContentLoaded", () => {
    const section = headings()[Number(/^#section-(\d+)$/.exec(location.hash)?.[1])];
    if (section) location.replace(`#${section.id}`);
    const chosen = chosenLanguage();
    const isAtFrontDoor = location.pathname === home && !location.search;
    if (chosen && isAtFrontDoor && chosen !== root.lang) location.replace(`${home}${chosen}/`);
    else offerLanguage(chosen);
  });

  // Plain HTTP has no workers, and some private windows refuse them.
  addEventListener("load", () => {
    const address = `${home}worker.js?language=${chosenLanguage() || root.lang}`;
    navigator.serviceWorker?.register(address).catch(() => {});
  });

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
    closeMenus(target);
    const link = target.closest("a");
    if (link?.hreflang) {
      // A heading's anchor is in its own language, but it has the same place in each.
      const place = headings().findIndex((heading) => heading.matches(":target"));
      link.hash = place < 0 ? location.hash : `section-${place}`;
      chosenLanguage(link.hreflang);
    } else if (target.closest(".language-offer button")) {
      chosenLanguage("settled");
      target.closest("aside")?.remove();
    }
  });
})();

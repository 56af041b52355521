// For a page that counts days. Where the player's own date differs, as on a first visit or after
// midnight, ask for the page of that date.
(() => {
  const shown = document.currentScript?.dataset.today;

  function ownDay() {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  }

  function turnThePage() {
    const address = new URL(location.href);
    const asked = address.searchParams.get("today");
    address.searchParams.delete("today");
    if (asked) history.replaceState(null, "", address); // Or a bookmark would keep the date.
    if (ownDay() === shown || ownDay() === asked) return;
    address.searchParams.set("today", ownDay());
    location.replace(address);
  }

  turnThePage();
  document.addEventListener("visibilitychange", () => document.hidden || turnThePage());
  // Midnight may have passed while the page stood in view.
  addEventListener("submit", () => {
    const orLater = document.querySelector("[name=or_later]");
    if (orLater) document.querySelector("[name=day]")?.setAttribute("value", ownDay());
    orLater?.setAttribute("value", "");
  });
})();

// The server knows only UTC. Where the player's own date differs, ask for the page of that date.
(() => {
  const shown = document.currentScript?.dataset.today;

  function ownDay() {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  }

  function turnThePage() {
    const query = `?today=${ownDay()}`;
    if (ownDay() !== shown && location.search !== query) location.replace(query + location.hash);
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

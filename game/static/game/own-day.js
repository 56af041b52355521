// The server knows only UTC. Where the player's own date differs, ask for the page of that date.
(() => {
  const now = new Date();
  const today = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  const query = `?today=${today}`;
  if (today !== document.currentScript.dataset.today && location.search !== query) {
    location.replace(query + location.hash);
  }
})();

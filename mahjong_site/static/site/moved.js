// Only under a path. If the site has moved there from the root, its storage comes along, once.
(() => {
  const { path = "" } = document.documentElement.dataset;
  const depth = path.split("/").length - 2;
  const done = `${path}mahjong-moved`;
  try {
    if (!document.cookie.includes(`mahjong_moved=${depth}|yes`) || localStorage.getItem(done))
      return;
    localStorage.setItem(done, "yes");
    for (const [key, value] of Object.entries(localStorage)) {
      if (key.startsWith("mahjong-")) localStorage.setItem(path + key, value);
    }
  } catch {
    // Storage is blocked or full.
  }
})();

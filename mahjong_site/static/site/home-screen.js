// Plain HTTP has no workers, and some private windows refuse them.
navigator.serviceWorker?.register("/worker.js").catch(() => {});

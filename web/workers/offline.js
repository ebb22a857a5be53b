// Keeps every file of one build, so that the page works without a network.

// The build script fills in these two.
const BUILD = '';
/** @type {string[]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this origin, so only caches with this prefix are ours to delete.
const PREFIX = `clue ${worker.registration.scope} `;

worker.addEventListener('install', (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: 'reload' }));
  event.waitUntil(caches.open(PREFIX + BUILD).then((cache) => cache.addAll(requests)));
});

// A new build takes over only once the old one's tabs are closed, so no tab mixes two builds.
worker.addEventListener('activate', (event) => {
  const tidy = async () => {
    const stale = (await caches.keys()).filter(
      (name) => name.startsWith(PREFIX) && name !== PREFIX + BUILD,
    );
    await Promise.all(stale.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

worker.addEventListener('fetch', (event) => {
  const kept = caches.match(event.request, { cacheName: PREFIX + BUILD, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});

// Keeps every file of one build, so that the page works without a network.

// The build script fills in these two.
const BUILD = '';
/** @type {string[]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this origin, so only caches with this prefix are ours to delete.
const PREFIX = `clue ${worker.registration.scope} `;

/** @param {string} file */
async function keep(file) {
  const response = await fetch(file, { cache: 'reload' });
  if (!response.ok) throw new Error(`${file} could not be fetched`);
  // Some hosts redirect index.html, and a browser opens no page from a response that was redirected.
  const plain = new Response(await response.blob(), { headers: response.headers });
  await (await caches.open(PREFIX + BUILD)).put(file, plain);
}

/** @param {string} file */
const isOfClassroom = (file) => file.startsWith('learn/');

/** A player never loads the classroom. Whoever has it gets that of each new build too. */
async function install() {
  const hasClassroom = await caches.match('learn/screen.js');
  await Promise.all(FILES.filter((file) => hasClassroom || !isOfClassroom(file)).map(keep));
}

async function keepClassroom() {
  const cache = await caches.open(PREFIX + BUILD);
  await Promise.all(
    FILES.filter(isOfClassroom).map(async (file) => (await cache.match(file)) ?? keep(file)),
  );
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('message', (event) => event.waitUntil(keepClassroom()));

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

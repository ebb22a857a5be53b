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

/** The classroom and each language are kept only for whoever uses them. @param {string} file */
const partOf = (file) => /^(learn|messages\/\w+)\b/.exec(file)?.[0];

/** @param {(part: string | undefined) => boolean} isWanted */
async function keepParts(isWanted) {
  const cache = await caches.open(PREFIX + BUILD);
  const wanted = FILES.filter((file) => isWanted(partOf(file)));
  await Promise.all(wanted.map(async (file) => (await cache.match(file)) ?? keep(file)));
}

/** Whoever has a part gets that of each new build too. Everybody gets the browser's language. */
async function install() {
  const kept = await Promise.all(FILES.map((file) => caches.match(file)));
  const parts = FILES.filter((_, index) => kept[index]).map(partOf);
  const wishes = [...navigator.languages, 'en'].map((locale) => `messages/${locale.split('-')[0]}`);
  parts.push(wishes.find((wish) => FILES.map(partOf).includes(wish)));
  await keepParts((part) => !part || parts.includes(part));
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('message', (event) =>
  event.waitUntil(keepParts((part) => part === event.data)),
);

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

// Runs the library as WebAssembly, off the page's thread. The worker is named after its module,
// and perhaps a language.

import { respond } from './library.js';

const [module, language] = self.name.split(' ');

const compiled = fetch(module)
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));

/** The module holds only English, and is given any other language. */
const translation =
  language && language !== 'en'
    ? fetch(`messages/${language}.ftl`).then((response) => response.arrayBuffer())
    : undefined;

async function instantiate() {
  const { exports } = await WebAssembly.instantiate(await compiled);
  if (translation) respond(exports, `${language}/learn`, new Uint8Array(await translation));
  return exports;
}

let library = instantiate();

self.onmessage = async (
  /** @type {MessageEvent<{id: number, route: string, body: Uint8Array}>} */ event,
) => {
  const { id, route, body } = event.data;
  try {
    self.postMessage({ id, text: respond(await library, route, body) });
  } catch (error) {
    // After a trap, such as running out of memory, the instance cannot be trusted.
    library = instantiate();
    self.postMessage({ id, failure: String(error) });
  }
};

// Runs the library as WebAssembly, off the page's thread. The worker is named after its module.

import { respond } from './library.js';

const compiled = fetch(self.name)
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));

const instantiate = async () => (await WebAssembly.instantiate(await compiled)).exports;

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

// Runs the library's one function as WebAssembly, off the page's thread.

/**
 * @typedef {object} Library
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {(routeLength: number) => number} respond
 */

const compiled = fetch('clue.wasm')
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));

const instantiate = async () =>
  /** @type {Library} */ (
    /** @type {unknown} */ ((await WebAssembly.instantiate(await compiled)).exports)
  );

let library = instantiate();

self.onmessage = async (
  /** @type {MessageEvent<{id: number, route: string, body: Uint8Array}>} */ event,
) => {
  const { id, route, body } = event.data;
  try {
    const { memory, buffer, respond } = await library;
    const name = new TextEncoder().encode(route);
    // Each call may grow the memory, so its bytes are looked up only afterwards.
    const input = buffer(name.length + body.length) >>> 0;
    new Uint8Array(memory.buffer).set(name, input);
    new Uint8Array(memory.buffer).set(body, input + name.length);
    const length = respond(name.length);
    const output = buffer(length) >>> 0;
    self.postMessage({
      id,
      text: new TextDecoder().decode(new Uint8Array(memory.buffer, output, length)),
    });
  } catch (error) {
    // After a trap, such as running out of memory, the instance cannot be trusted.
    library = instantiate();
    self.postMessage({ id, text: JSON.stringify({ error: `the solver failed (${error})` }) });
  }
};

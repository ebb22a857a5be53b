// Calls the library's one function, through the buffer in its memory.

/**
 * @typedef {object} Library
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {(routeLength: number) => number} respond
 */

/** @param {WebAssembly.Exports} exports @param {string} route @param {Uint8Array} body */
export function respond(exports, route, body) {
  const library = /** @type {Library} */ (/** @type {unknown} */ (exports));
  const name = new TextEncoder().encode(route);
  // Each call may grow the memory, so its bytes are looked up only afterwards.
  const input = library.buffer(name.length + body.length) >>> 0;
  new Uint8Array(library.memory.buffer).set(name, input);
  new Uint8Array(library.memory.buffer).set(body, input + name.length);
  const length = library.respond(name.length);
  const output = library.buffer(length) >>> 0;
  return new TextDecoder().decode(new Uint8Array(library.memory.buffer, output, length));
}

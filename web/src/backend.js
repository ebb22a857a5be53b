// The library's one function, over HTTP or in a worker.

import { IS_STATIC } from './config.js';

/** @typedef {(route: string, body: Uint8Array<ArrayBuffer>) => Promise<string>} Transport */

/** @type {Transport} */
async function overHttp(route, body) {
  try {
    return await (await fetch(`api/${route}`, { method: 'POST', body })).text();
  } catch {
    throw new Error('The server does not answer. Is clue serve still running?');
  }
}

/** @returns {Transport} */
function inWorker() {
  const worker = new Worker('solver.js');
  /** @type {Map<number, (text: string) => void>} */
  const waiting = new Map();
  let lastId = 0;
  worker.onmessage = ({ data }) => {
    waiting.get(data.id)?.(data.text);
    waiting.delete(data.id);
  };
  /** @type {Promise<never>} */
  const broken = new Promise((_, reject) => {
    worker.onerror = () => reject(new Error('The solver could not be loaded. Reload the page.'));
  });
  return (route, body) => {
    /** @type {Promise<string>} */
    const answer = new Promise((resolve) => waiting.set(++lastId, resolve));
    worker.postMessage({ id: lastId, route, body });
    return Promise.race([answer, broken]);
  };
}

const send = IS_STATIC ? inWorker() : overHttp;

/**
 * Throws the library's message if it refuses the request.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {ArrayBuffer | PageRequest} [request]
 * @returns {Promise<Routes[Route]>}
 */
export async function ask(route, request) {
  const isFile = request instanceof ArrayBuffer;
  const body = isFile
    ? new Uint8Array(request)
    : new TextEncoder().encode(JSON.stringify(request ?? {}));
  const answer = JSON.parse(await send(route, body));
  // A refusal by the server itself, and not by the library, has only the `error`.
  if (answer?.error) throw new Error(answer.message ?? answer.error);
  return answer;
}

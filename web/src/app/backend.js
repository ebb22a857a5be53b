// The library's one function, over HTTP or in a worker.

import { IS_STATIC } from '../config.js';
import { LANGUAGE, t } from './messages.js';
import { state, update } from './store.js';

/** @typedef {(route: string, body: Uint8Array<ArrayBuffer>) => Promise<string>} Transport */

export const RETRY_MS = 3_000;
const FIRST_PATIENCE_MS = 6_000;
const MOST_PATIENCE_MS = 96_000;
/** The statuses with which the library or its server refuses what was asked. */
const REFUSALS = [400, 401, 403, 404, 409, 413, 423, 429, 507];

/** The library has answered no, so asking again is of no use. */
export class Refusal extends Error {
  /** @param {string} message @param {ErrorKind} [kind] */
  constructor(message, kind) {
    super(message);
    this.kind = kind;
  }
}

/** There was no answer, but the next try may get one. */
export class NoAnswer extends Error {}

/** By route. It doubles with each timeout, as a huge deck may really take that long. @type {Map<string, number>} */
const patience = new Map();

/** @param {string} route @param {BodyInit} body @param {HeadersInit} [headers] @param {number} [wait] */
export async function overHttp(
  route,
  body,
  headers,
  wait = patience.get(route) ?? FIRST_PATIENCE_MS,
) {
  const began = performance.now();
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), wait);
  try {
    const response = await fetch(`api/${route}`, {
      method: 'POST',
      body,
      headers,
      signal: timeout.signal,
    });
    if (!response.ok && !REFUSALS.includes(response.status))
      throw new NoAnswer(t('app-server-failed', { status: response.status }));
    const text = await response.text();
    patience.set(route, Math.max(FIRST_PATIENCE_MS, 2 * (performance.now() - began)));
    return text;
  } catch (error) {
    if (error instanceof NoAnswer) throw error;
    if (!timeout.signal.aborted) throw new NoAnswer(t('app-server-gone'));
    patience.set(route, Math.min(2 * wait, MOST_PATIENCE_MS));
    throw new NoAnswer(t('app-server-slow', { seconds: Math.round(wait / 1000) }));
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} [library] Its WebAssembly module. @param {AbortSignal} [stop] @returns {Transport} */
export function inWorker(library = `clue.wasm ${LANGUAGE}`, stop) {
  const worker = new Worker('solver.js', { type: 'module', name: library });
  /** @type {Map<number, (text: string) => void>} */
  const waiting = new Map();
  let lastId = 0;
  worker.onmessage = ({ data }) => {
    waiting.get(data.id)?.(
      data.text ?? JSON.stringify({ error: t('app-solver-failed', { cause: data.failure }) }),
    );
    waiting.delete(data.id);
  };
  /** @type {Promise<never>} */
  const broken = new Promise((_, reject) => {
    worker.onerror = () => reject(new Error(t('app-no-solver')));
    stop?.addEventListener('abort', () => (worker.terminate(), reject(stop.reason)));
  });
  return (route, body) => {
    /** @type {Promise<string>} */
    const answer = new Promise((resolve) => waiting.set(++lastId, resolve));
    worker.postMessage({ id: lastId, route, body });
    return Promise.race([answer, broken]);
  };
}

const send = IS_STATIC ? inWorker() : overHttp;
/** Slow work has a worker of its own, so that it never holds up a tap. @type {Transport | undefined} */
let sendAside = IS_STATIC
  ? undefined
  : (route, body) => overHttp(route, body, {}, MOST_PATIENCE_MS);

/** Throws the refusal that it holds, if any. @param {string} text */
export function answerIn(text) {
  let answer;
  try {
    answer = JSON.parse(text);
  } catch {
    throw new NoAnswer(t('app-wrong-server'));
  }
  if (answer?.error) throw new Refusal(answer.message ?? answer.error, answer.kind);
  return answer;
}

/**
 * Throws a `Refusal` with the library's message, or `NoAnswer`.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {ArrayBuffer | (Route extends keyof Requests ? Requests[Route] : PageRequest)} [request]
 * @param {{isSlow?: boolean}} [options] Nobody waits for a slow answer.
 * @returns {Promise<Routes[Route]>}
 */
export async function ask(route, request, { isSlow = false } = {}) {
  const isFile = request instanceof ArrayBuffer;
  const body = isFile
    ? new Uint8Array(request)
    : new TextEncoder().encode(JSON.stringify(request ?? {}));
  return answerIn(await (isSlow ? (sendAside ??= inWorker()) : send)(`${LANGUAGE}/${route}`, body));
}

/** What a new game can be made from. It never changes. */
export async function askStart() {
  const start = state.start ?? (await ask('start'));
  update({ start });
  return start;
}

// Games in the browser's storage: one entry a game, so that tabs on different games never meet.

const PREFIX = 'clue/game/';
const VERSION = 1;

/** @typedef {{id: string, text: string, saved: number, log: Log | null}} Stored `log` is null if unreadable. */

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {string | null} key */
export const idOfKey = (key) => (key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : null);

/** @param {string} id @returns {Stored | null} */
export function read(id) {
  let text = null;
  try {
    text = localStorage.getItem(PREFIX + id);
    const { version, saved, log } = JSON.parse(text ?? '');
    const isWhole = version === VERSION && Array.isArray(log.players) && Array.isArray(log.events);
    return { id, text: text ?? '', saved, log: isWhole ? log : null };
  } catch {
    return text === null ? null : { id, text, saved: 0, log: null };
  }
}

/** Newest first. */
export function list() {
  try {
    const games = Object.keys(localStorage).flatMap((key) => read(idOfKey(key) ?? '') ?? []);
    return games.sort((a, b) => b.saved - a.saved);
  } catch {
    return [];
  }
}

/** Returns what was stored. Throws if storage is blocked or full. @param {string} id @param {Log} log */
export function write(id, log) {
  const text = JSON.stringify({ version: VERSION, saved: Date.now(), log });
  localStorage.setItem(PREFIX + id, text);
  return text;
}

/** @param {string} id */
export const remove = (id) => localStorage.removeItem(PREFIX + id);

// Games in the browser's storage: one entry a game, so that tabs on different games never meet.

const PREFIX = 'clue/game/';
const TAB_PREFIX = 'clue/tab/';
const VERSION = 1;

/** @typedef {{id: string, text: string, saved: number, log: LogFile | null}} Stored `log` is null if unreadable. */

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

/** Returns what was stored. Throws if storage is blocked or full. @param {string} id @param {LogFile} log */
export function write(id, log) {
  const text = JSON.stringify({ version: VERSION, saved: Date.now(), log });
  localStorage.setItem(PREFIX + id, text);
  return text;
}

/** @param {string} id */
export const remove = (id) => localStorage.removeItem(PREFIX + id);

/**
 * Keeps a convenience for this tab alone, if the browser allows it.
 * @template {keyof TabMemory} Key
 * @param {Key} key @param {TabMemory[Key] | undefined} value
 */
export function remember(key, value) {
  try {
    sessionStorage.removeItem(TAB_PREFIX + key);
    if (value) sessionStorage.setItem(TAB_PREFIX + key, JSON.stringify(value));
  } catch {
    // No game depends on it.
  }
}

/** @template {keyof TabMemory} Key @param {Key} key @returns {TabMemory[Key] | null} */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(TAB_PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

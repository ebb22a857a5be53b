// The browser's storage. What it refuses stays in memory, and is offered to it again.

const TAB_PREFIX = 'clue/tab/';

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
export function read(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** @param {string} key @returns {any} */
export const readJson = (key) => parseJson(read(key));

/** `null` for what is no JSON. @param {string | null} text @returns {any} */
export function parseJson(text) {
  try {
    return JSON.parse(text ?? 'null');
  } catch {
    return null;
  }
}

/** One of another version is left alone. @param {string} key @param {number} version @returns {any} */
export function readRecord(key, version) {
  const stored = readJson(key);
  return stored?.version === version ? stored : null;
}

/** @param {string} key @param {number} version @param {object} value */
export const writeRecord = (key, version, value) =>
  write(key, JSON.stringify({ ...value, version, saved: Date.now() }));

/** @param {string} key @param {string} text */
export function write(key, text) {
  unsaved.set(key, text);
  flush();
}

function flush() {
  for (const [key, text] of unsaved) {
    try {
      localStorage.setItem(key, text);
      unsaved.delete(key);
    } catch {
      // `hasUnsaved` tells of it.
    }
  }
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing.
  }
  flush();
}

/** @param {string} prefix */
export function keys(prefix) {
  const all = new Set(unsaved.keys());
  try {
    Object.keys(localStorage).forEach((key) => all.add(key));
  } catch {
    // Blocked storage holds nothing.
  }
  return [...all].filter((key) => key.startsWith(prefix));
}

export const hasUnsaved = () => unsaved.size > 0;

/** Asks the browser never to erase the storage by itself. Some ask the user, so it is not awaited. */
export const askToPersist = () => void navigator.storage?.persist?.().catch(() => {});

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

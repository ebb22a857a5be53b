// Stored games: one entry a game, so that tabs on different games never meet.

import * as storage from './storage.js';

export const PREFIX = 'clue/game/';
const VERSION = 2;

/** @typedef {{id: string, text: string, game: Game | null}} Found `game` is null if unreadable. */

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {any} list @param {(item: any) => unknown} isRight */
const isListOf = (list, isRight) => Array.isArray(list) && list.every(isRight);
/** @param {any} value */
const isObject = (value) => typeof value === 'object' && value !== null;
/** @param {any} time */
const isTime = (time) => typeof time === 'number' && !Number.isNaN(new Date(time).getTime());
/** @param {any} step */
const isStep = (step) => typeof step?.name === 'string' && Array.isArray(step.events);

/** Whether the page can handle it. The library checks the log when it is opened. @param {any} game */
const isWhole = ({ version, saved, started, log, undo, redo, waiting }) =>
  [1, VERSION].includes(version) &&
  [saved, started].every(isTime) &&
  isListOf(log?.players, (player) => typeof (player?.name ?? player) === 'string') &&
  isListOf(log.events, isObject) &&
  isListOf(undo, isStep) &&
  isListOf(redo, (step) => isStep(step) || isObject(step?.command)) &&
  isListOf(waiting, isObject);

/** @param {string} text @returns {Game | null} */
export function parse(text) {
  try {
    const stored = JSON.parse(text);
    // Version 1 has only `saved` and `log`.
    const game = { started: stored.saved, undo: [], redo: [], waiting: [], ...stored };
    return isWhole(game) ? game : null;
  } catch {
    return null;
  }
}

/** Parsing is what takes time, and every tap reads the open game. @type {Map<string, Found>} */
const parsed = new Map();

/** @param {string} id @returns {Found | null} */
function find(id) {
  const text = storage.read(PREFIX + id);
  if (text === null) return null;
  const known = parsed.get(id);
  const found = known?.text === text ? known : { id, text, game: parse(text) };
  parsed.set(id, found);
  return found;
}

/** @param {string} id */
export const read = (id) => find(id)?.game ?? null;

/** With deleted and unreadable ones, last changed first. */
export function all() {
  const found = storage.keys(PREFIX).flatMap((key) => find(key.slice(PREFIX.length)) ?? []);
  return found.sort((a, b) => (b.game?.saved ?? 0) - (a.game?.saved ?? 0));
}

/** Those that can be opened, last changed first. */
export const list = () =>
  all().flatMap(({ id, game }) => (game && !game.isDeleted ? [{ id, game }] : []));

/** @param {string} id @param {Game} game */
export const write = (id, game) =>
  storage.write(PREFIX + id, JSON.stringify({ ...game, version: VERSION }));

/** @param {string} id */
export const erase = (id) => storage.remove(PREFIX + id);

/** A game that starts now, numbered within its day. @param {LogFile} log @returns {Game} */
export function fresh(log) {
  const now = Date.now();
  const dayOf = (/** @type {number} */ time) => new Date(time).toDateString();
  const today = all().flatMap(({ game }) =>
    game && dayOf(game.started) === dayOf(now) ? [game] : [],
  );
  const number = Math.max(today.length, ...today.map((game) => game.number ?? 0)) + 1;
  return { saved: now, started: now, number, log, undo: [], redo: [], waiting: [] };
}

/** With the entries that the library has yet to see. @param {Game} game @returns {LogFile} */
export function wholeLog({ log, waiting }) {
  const entered = waiting.flatMap((command) => ('put' in command ? [command.put.event] : []));
  return { ...log, events: [...log.events, ...entered] };
}

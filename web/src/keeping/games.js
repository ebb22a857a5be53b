// Stored games: one entry a game, so that tabs on different games never meet.

import { continues } from './copies.js';
import * as storage from './storage.js';

export const GAME_PREFIX = 'clue/game/';
const VERSION = 3;

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {any} list @param {(item: any) => unknown} isRight */
const isListOf = (list, isRight) => Array.isArray(list) && list.every(isRight);
/** @param {any} value */
const isObject = (value) => typeof value === 'object' && value !== null;
/** @param {any} time */
const isTime = (time) => typeof time === 'number' && !Number.isNaN(new Date(time).getTime());
/** @param {any} step */
const isStep = (step) => Array.isArray(step?.events);

/** Whether the page can handle it. The library checks the log when it is opened. @param {any} game */
const isWhole = ({ version, saved, started, log, undo, redo, waiting }) =>
  [1, 2, VERSION].includes(version) &&
  [saved, started].every(isTime) &&
  isListOf(log?.players, (player) => typeof (player?.name ?? player) === 'string') &&
  isListOf(log.events, isObject) &&
  isListOf(undo, isStep) &&
  isListOf(redo, (step) => step === null || isStep(step) || isObject(step?.command)) &&
  isListOf(waiting, isObject);

/** Version 2 names each step and the result in English, which the library now does. @param {any} step */
const unnamed = (step) => ({ ...step, name: undefined });

/** @param {string} text @returns {Game | null} */
export function parseGame(text) {
  const { result, ...stored } = storage.parseJson(text) ?? {};
  // Version 1 has only `saved` and `log`.
  const game = {
    started: stored.saved,
    isDeleted: false,
    undo: [],
    redo: [],
    waiting: [],
    ...stored,
  };
  if (!isWhole(game)) return null;
  if (game.version === VERSION) return game;
  const winner = game.log.events.findLast((/** @type {AccuseFile} */ event) => event.correct)?.by;
  return {
    ...game,
    isOver: Boolean(result),
    winner,
    undo: game.undo.map(unnamed),
    redo: game.redo.map(unnamed),
  };
}

/** Parsing is what takes time, and every tap reads the open game. @type {Map<string, StoredGame>} */
const parsed = new Map();

/** @param {string} id @returns {StoredGame | null} */
function find(id) {
  const text = storage.read(GAME_PREFIX + id);
  if (text === null) return null;
  const known = parsed.get(id);
  const found = known?.text === text ? known : { id, text, game: parseGame(text) };
  parsed.set(id, found);
  return found;
}

/** @param {string} id */
export const readGame = (id) => find(id)?.game ?? null;

/** With deleted and unreadable ones, last changed first. */
export function allGames() {
  const found = storage
    .keys(GAME_PREFIX)
    .flatMap((key) => find(key.slice(GAME_PREFIX.length)) ?? []);
  return found.sort((a, b) => (b.game?.saved ?? 0) - (a.game?.saved ?? 0));
}

/** Those that can be opened, last changed first. */
export const listGames = () =>
  allGames().flatMap(({ id, game }) => (game && !game.isDeleted ? [{ id, game }] : []));

/** @param {string} id @param {Game} game */
export const writeGame = (id, game) =>
  storage.write(GAME_PREFIX + id, JSON.stringify({ ...game, version: VERSION }));

/** @param {string} id */
export const eraseGame = (id) => storage.remove(GAME_PREFIX + id);

/** A game that starts now, numbered within its day. @param {LogFile} log @returns {Game} */
export function freshGame(log) {
  const now = Date.now();
  const dayOf = (/** @type {number} */ time) => new Date(time).toDateString();
  const today = allGames().flatMap(({ game }) =>
    game && dayOf(game.started) === dayOf(now) ? [game] : [],
  );
  const number = Math.max(today.length, ...today.map((game) => game.number ?? 0)) + 1;
  return {
    saved: now,
    started: now,
    number,
    log,
    isDeleted: false,
    undo: [],
    redo: [],
    waiting: [],
  };
}

/** With the entries that the library has yet to see. @param {Game} game @returns {LogFile} */
export function wholeLog({ log, waiting }) {
  const entered = waiting.flatMap((command) => ('put' in command ? [command.put.event] : []));
  return { ...log, events: [...log.events, ...entered] };
}

/**
 * Keeps a game that may be here already, in some `versions`. One that goes on from a version takes
 * its place, and one that differs is marked as a copy.
 * @param {Game} game @param {StoredGame[]} versions @returns {{id: string, isNew: boolean}}
 */
export function addVersion(game, versions) {
  const log = wholeLog(game);
  const readable = versions.flatMap((one) => (one.game ? [{ id: one.id, game: one.game }] : []));
  const later = readable.find((one) => continues(wholeLog(one.game), log));
  const earlier = readable.find((one) => continues(log, wholeLog(one.game)));
  const id = (later ?? earlier)?.id ?? newId();
  if (later) writeGame(id, { ...later.game, isDeleted: later.game.isDeleted && game.isDeleted });
  else if (earlier)
    writeGame(id, {
      ...earlier.game,
      turn: undefined,
      ...game,
      started: earlier.game.started,
      number: earlier.game.number,
    });
  else writeGame(id, { ...game, isCopy: readable.length > 0 || undefined });
  return { id, isNew: !later || (later.game.isDeleted && !game.isDeleted) };
}

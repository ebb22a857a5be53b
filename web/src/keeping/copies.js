// Telling whether two logs are copies of one game, so that it is neither kept nor counted twice.

import { isSame, playerNames } from '../app/log.js';

/** Two games at one table are all but sure to differ within so many events. */
const TELLING_EVENTS = 3;

/** @param {EventFile} event */
const gist = (event) => JSON.stringify({ ...event, note: undefined, basis: undefined });

/** @param {LogFile} one @param {LogFile} other */
function sharedEvents(one, other) {
  const differs = one.events.findIndex(
    (event, index) => !other.events[index] || gist(event) !== gist(other.events[index]),
  );
  return differs < 0 ? one.events.length : differs;
}

/** @param {LogFile} one @param {LogFile} other */
export function isSameGame(one, other) {
  const needed = Math.min(one.events.length, other.events.length, TELLING_EVENTS);
  const isSameTable = isSame([playerNames(one), one.me], [playerNames(other), other.me]);
  return isSameTable && needed > 0 && sharedEvents(one, other) >= needed;
}

/** @param {unknown[]} later @param {unknown[]} earlier */
export const startsWith = (later, earlier) => isSame(later.slice(0, earlier.length), earlier);

/** Whether `later` has all that `earlier` has, notes too. @param {LogFile} later @param {LogFile} earlier */
export function continues(later, earlier) {
  const setUp = (/** @type {LogFile} */ log) => ({ ...log, version: 0, events: [] });
  return isSame(setUp(later), setUp(earlier)) && startsWith(later.events, earlier.events);
}

/** Each game once, and none that is a copy of `open`. @param {LogFile[]} logs @param {LogFile} open */
export const otherGames = (logs, open) =>
  logs.filter(
    (log, index) => ![open, ...logs.slice(0, index)].some((other) => isSameGame(log, other)),
  );

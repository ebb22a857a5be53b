// Games against bots and their results, as they are stored.

import * as storage from './storage.js';

export const PLAY_PREFIX = 'clue/play/';
export const RESULT_PREFIX = 'clue/result/';
const PLAY_VERSION = 2;
const RESULT_VERSION = 1;
/** Older ones leave only their result, so that the storage does not fill up. */
const FINISHED_KEPT = 10;

/** Version 1 has its title, story and outcome in English. The library now tells them from the save. @param {any} old */
function fromVersionOne({ save, help, pace, notes, saved, outcome }) {
  const hasWon = typeof outcome === 'string' ? outcome.startsWith('You win') : undefined;
  return { save, help, pace, notes, saved, hasWon };
}

/** @param {any} stored @returns {Play | null} */
export function playIn(stored) {
  const play =
    stored?.version === 1 ? fromVersionOne(stored) : stored?.version === PLAY_VERSION && stored;
  return typeof play?.save === 'string' && areNotes(play.notes) ? play : null;
}

/** @param {any} notes */
export const areNotes = (notes) =>
  Array.isArray(notes) && notes.every((note) => typeof note?.card === 'string');

/** @param {string} id */
export const readPlay = (id) => playIn(storage.readJson(PLAY_PREFIX + id));

/** @param {string} id @param {Omit<Play, 'saved'>} play */
export const writePlay = (id, play) => storage.writeRecord(PLAY_PREFIX + id, PLAY_VERSION, play);

/** @param {string} id */
export const erasePlay = (id) => storage.remove(PLAY_PREFIX + id);

/** Last played first. */
export function listPlays() {
  const found = storage.keys(PLAY_PREFIX).flatMap((key) => {
    const id = key.slice(PLAY_PREFIX.length);
    const play = readPlay(id);
    return play ? [{ id, play }] : [];
  });
  return found.sort((a, b) => b.play.saved - a.play.saved);
}

/** @param {string} id @param {Result} result */
export function recordResult(id, result) {
  storage.writeRecord(RESULT_PREFIX + id, RESULT_VERSION, result);
  const finished = listPlays().filter(({ play }) => play.hasWon !== undefined);
  finished.slice(FINISHED_KEPT).forEach((old) => erasePlay(old.id));
}

/** @returns {Result[]} */
export const listResults = () =>
  storage.keys(RESULT_PREFIX).flatMap((key) => storage.readRecord(key, RESULT_VERSION) ?? []);

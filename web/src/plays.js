// Games against bots, puzzles and results, as they are stored.

import * as storage from './storage.js';

const VERSION = 1;
const PLAY = 'clue/play/';
const RESULT = 'clue/result/';
const PUZZLE = 'clue/puzzle/';
export const PLAY_PREFIXES = [PLAY, RESULT, PUZZLE];
/** Older ones leave only their result, so that the storage does not fill up. */
const FINISHED_KEPT = 10;

/** @param {string} key */
function read(key) {
  const stored = storage.readJson(key);
  return stored?.version === VERSION ? stored : null;
}

/** @param {string} key @param {object} value */
const write = (key, value) =>
  storage.write(key, JSON.stringify({ ...value, version: VERSION, saved: Date.now() }));

/** @param {any} notes */
const areNotes = (notes) =>
  Array.isArray(notes) && notes.every((note) => typeof note?.card === 'string');

/** @param {string} id @returns {Play | null} */
export function readPlay(id) {
  const play = read(PLAY + id);
  const isWhole =
    typeof play?.save === 'string' && Array.isArray(play.story) && areNotes(play.notes);
  return isWhole ? play : null;
}

/** @param {string} id @param {Omit<Play, 'saved'>} play */
export const writePlay = (id, play) => write(PLAY + id, play);

/** @param {string} id */
export const erasePlay = (id) => storage.remove(PLAY + id);

/** Last played first. */
export function listPlays() {
  const ids = storage.keys(PLAY).map((key) => key.slice(PLAY.length));
  const found = ids.flatMap((id) => {
    const play = readPlay(id);
    return play ? [{ id, play }] : [];
  });
  return found.sort((a, b) => b.play.saved - a.play.saved);
}

/** @param {string} id @param {Result} result */
export function recordResult(id, result) {
  write(RESULT + id, result);
  const finished = listPlays().filter(({ play }) => play.outcome);
  finished.slice(FINISHED_KEPT).forEach((old) => erasePlay(old.id));
}

/** @returns {Result[]} */
export const results = () => storage.keys(RESULT).flatMap((key) => read(key) ?? []);

/** @typedef {Pick<Attempt, 'grade' | 'seed' | 'clues'>} PuzzleName */

/** Another puzzle that goes by the same number gets a key of its own. @param {PuzzleName} puzzle */
function keyOf({ grade, seed, clues }) {
  const key = `${PUZZLE}${grade}-${seed}`;
  return (read(key)?.clues ?? clues) === clues ? key : `${key}-${clues}`;
}

/** @param {PuzzleName} puzzle @returns {Attempt} */
export function readAttempt(puzzle) {
  const attempt = read(keyOf(puzzle));
  return {
    ...(areNotes(attempt?.notes) ? attempt : { notes: [], hints: 0, isSolved: false }),
    ...puzzle,
  };
}

/** @param {Attempt} attempt */
export const writeAttempt = (attempt) => write(keyOf(attempt), attempt);

/** Last tried first. @returns {(Attempt & {saved: number})[]} */
export const attempts = () =>
  storage
    .keys(PUZZLE)
    .flatMap((key) => read(key) ?? [])
    .sort((a, b) => b.saved - a.saved);

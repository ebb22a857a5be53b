// Attempts at puzzles, as they are stored.

import { areNotes } from './plays.js';
import * as storage from './storage.js';

export const PUZZLE_PREFIX = 'clue/puzzle/';
const VERSION = 1;

/** @param {string} key */
const read = (key) => storage.readRecord(key, VERSION);

/** Another puzzle that goes by the same number gets a key of its own. @param {PuzzleName} puzzle */
function keyOf({ grade, seed, clues }) {
  const key = `${PUZZLE_PREFIX}${grade}-${seed}`;
  return (read(key)?.clues ?? clues) === clues ? key : `${key}-${clues}`;
}

/** @param {PuzzleName} puzzle @param {string} edition That of a new attempt. @returns {Attempt} */
export function readAttempt(puzzle, edition) {
  const kept = read(keyOf(puzzle));
  return {
    ...(areNotes(kept?.notes) ? kept : { edition, notes: [], hints: 0, isSolved: false }),
    ...puzzle,
  };
}

/** @param {Attempt} tried */
export const writeAttempt = (tried) => storage.writeRecord(keyOf(tried), VERSION, tried);

/** Last tried first. @returns {Attempt[]} */
export const listAttempts = () =>
  storage
    .keys(PUZZLE_PREFIX)
    .flatMap((key) => read(key) ?? [])
    .sort((a, b) => b.saved - a.saved);

// Half-made forms. Each kind has one place in the storage, so that no reload or stray tap loses one.

import * as storage from './storage.js';

const PREFIX = 'clue/draft/';
/** Drafts of another version are left alone, and the form starts afresh. */
const VERSION = 1;

/**
 * @template {keyof Drafts} Slot
 * @param {Slot} slot @param {string} moment What it belongs to. @param {Drafts[Slot]} draft
 */
export function keepDraft(slot, moment, draft) {
  storage.write(PREFIX + slot, JSON.stringify({ version: VERSION, moment, draft }));
}

/**
 * @template {keyof Drafts} Slot
 * @param {Slot} slot @param {(draft: Drafts[Slot]) => string} momentOf
 * @returns {Drafts[Slot] | null} Only if it belongs to the game as it is now.
 */
export function keptDraft(slot, momentOf) {
  const kept = storage.readJson(PREFIX + slot);
  return kept?.version === VERSION && kept.moment === momentOf(kept.draft) ? kept.draft : null;
}

/** @param {keyof Drafts} slot */
export const dropDraft = (slot) => storage.remove(PREFIX + slot);

// A student's work, as it is stored. Each answer has a key of its own, so a backup only ever adds.

import { update } from '../app/store.js';
import { LEARN_PREFIX } from '../keeping/backup.js';
import * as storage from '../keeping/storage.js';

const VERSION = 1;
const WORK_PREFIX = `${LEARN_PREFIX}work/`;
const SHEET_PREFIX = `${LEARN_PREFIX}sheet/`;

/** A short name for a text. @param {string} text */
export const digest = (text) =>
  [...text]
    .reduce(
      (hash, sign) => Math.imul(hash ^ (sign.codePointAt(0) ?? 0), 0x01000193) >>> 0,
      0x811c9dc5,
    )
    .toString(36);

/** Work belongs to the very exercise, so it stays right if a lesson changes. @param {Exercise} exercise */
export const workKey = (exercise, owner = '') => digest(owner + JSON.stringify(exercise));

/** @param {string} key @returns {Work} */
export const workOn = (key) => storage.readRecord(WORK_PREFIX + key, VERSION) ?? {};

/** @param {string} key @param {Work} work */
export function keepWork(key, work) {
  storage.writeRecord(WORK_PREFIX + key, VERSION, work);
  update();
}

/** @param {string} id @returns {KeptSheet | null} */
export const keptSheet = (id) => storage.readRecord(SHEET_PREFIX + id, VERSION);

/** @param {string} id @param {KeptSheet} sheet */
export function keepSheet(id, sheet) {
  storage.writeRecord(SHEET_PREFIX + id, VERSION, sheet);
  storage.askToPersist();
  update();
}

export const keptSheets = () =>
  storage
    .keys(SHEET_PREFIX)
    .map((key) => key.slice(SHEET_PREFIX.length))
    .flatMap((id) => [keptSheet(id) ?? []].flat().map((sheet) => ({ id, sheet })));

/** The answers stay, so they are back if the sheet is opened again. @param {string} id */
export const forgetSheet = (id) => storage.remove(SHEET_PREFIX + id);

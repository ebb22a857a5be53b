// What this browser keeps of shared tables: its tokens and pencil marks, or on one phone the whole game.

import { newId } from './games.js';
import * as storage from './storage.js';

const PREFIX = 'clue/together/';
const VERSION = 1;
const ON_A_SERVER = 'table-';
const ON_ONE_PHONE = 'pass-';
/** Only these go into a backup. A token would show its cards to whoever has the file. */
export const PASSED_PREFIX = PREFIX + ON_ONE_PHONE;

/** @param {string} code */
export const idOfCode = (code) => ON_A_SERVER + code.replace(/[^a-z]/gi, '').toUpperCase();
export const newPassedId = () => ON_ONE_PHONE + newId();

/** Empty unless the table is on a server. @param {string} id */
export const codeIn = (id) => (/^table-[A-Z]+$/.test(id) ? id.slice(ON_A_SERVER.length) : '');

/** @param {string} id @returns {KeptTable | null} */
export const readKeptTable = (id) => storage.readRecord(PREFIX + id, VERSION);

/** @param {string} id @returns {KeptTable} */
export const keptTable = (id) =>
  readKeptTable(id) ?? { saved: 0, names: [], isOver: false, pace: 'normal', game: 0, seats: {} };

/** @param {string} id @param {Partial<KeptTable>} changes */
export const keepTable = (id, changes) =>
  storage.writeRecord(PREFIX + id, VERSION, { ...keptTable(id), ...changes });

/** @param {string} id */
export const eraseTable = (id) => storage.remove(PREFIX + id);

/** Last played first. */
export const listTables = () =>
  storage
    .keys(PREFIX)
    .map((key) => key.slice(PREFIX.length))
    .flatMap((id) => (readKeptTable(id) ? [{ id, kept: keptTable(id) }] : []))
    .sort((a, b) => b.kept.saved - a.kept.saved);

// Files for the user to keep: one game as a log, or everything as a backup.

import { h } from './dom.js';
import { isSame } from './log.js';
import { PLAY_PREFIXES, listPlays } from './plays.js';
import * as records from './records.js';
import { freeName, isShelf, shelf, shelve } from './shelf.js';
import * as storage from './storage.js';
import { counted } from './text.js';

const KIND = 'clue backup';
const VERSION = 1;
/** Several times what a browser stores for one site. */
const MOST_BACKUP_MIB = 32;
const URL_LIFE_MS = 60_000;
const ENCODING_BY_MARK = new Map([
  ['255,254', 'utf-16le'],
  ['254,255', 'utf-16be'],
]);

/** @param {string} text @param {string} name */
export function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

/** UTF-8, or UTF-16 with its byte-order mark. Nothing is guessed. @param {Blob} file */
export async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = ENCODING_BY_MARK.get(bytes.subarray(0, 2).join()) ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const [before] = new TextDecoder(encoding).decode(bytes).split('\uFFFD');
    const line = before.split('\n').length;
    throw new Error(
      `Line ${line} is not UTF-8. Open the file in your editor and save it as UTF-8.`,
    );
  }
}

/** "2026-03-14-2105", by the local clock. @param {number} time */
export function stamp(time) {
  const date = new Date(time);
  const parts = [date.getMonth() + 1, date.getDate(), date.getHours(), date.getMinutes()];
  const [month, day, hour, minute] = parts.map((part) => String(part).padStart(2, '0'));
  return `${date.getFullYear()}-${month}-${day}-${hour}${minute}`;
}

/** @param {import('./session.js').State} state */
export function exportGame({ game, view, isBehind }) {
  const text = isBehind ? JSON.stringify(records.wholeLog(game), null, 2) : view.file;
  download(text, `clue-${stamp(game.started)}${game.number ? `-game-${game.number}` : ''}.json`);
}

/** Games go in as they are stored, so that even an unreadable one is kept. */
export function backUp() {
  const games = Object.fromEntries(records.all().map(({ id, text }) => [id, text]));
  const keys = PLAY_PREFIXES.flatMap(storage.keys);
  const played = Object.fromEntries(keys.map((key) => [key, storage.read(key)]));
  const backup = { kind: KIND, version: VERSION, games, shelf: shelf(), played };
  download(JSON.stringify(backup), `clue-backup-${stamp(Date.now())}.json`);
}

/** @param {any} entries @param {(key: string) => boolean} isKey */
const isTexts = (entries, isKey) =>
  entries?.constructor === Object &&
  Object.entries(entries).every(([key, text]) => isKey(key) && typeof text === 'string');

/** @param {string} text @returns {{games: Record<string, string>, shelf: Shelf, played: Record<string, string>}} */
function readBackup(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Error('This file is damaged, or is no backup. Nothing was restored.');
  }
  if (backup?.kind !== KIND)
    throw new Error('This file is no backup. For the log of one game, tap Import.');
  if (backup.version !== VERSION)
    throw new Error('This backup is of a later version of the page. Nothing was restored.');
  const hasGames =
    isTexts(backup.games, (id) => /^\w+$/.test(id)) &&
    isTexts(backup.played, (key) => PLAY_PREFIXES.some((prefix) => key.startsWith(prefix)));
  if (!hasGames || !isShelf(backup.shelf)) {
    const part = hasGames ? 'decks and groups' : 'games';
    throw new Error(`The ${part} in this backup are damaged. Nothing was restored.`);
  }
  return backup;
}

/** Returns whether it was new here. One that differs from its namesake is kept beside it. @param {[string, string]} entry */
function restoreGame([id, text]) {
  const game = records.parse(text);
  /** @param {Game} one */
  const gist = (one) => [one.started, records.wholeLog(one), Boolean(one.isDeleted)];
  /** @param {records.Found} here */
  const isIt = (here) =>
    here.text === text || (game && here.game && isSame(gist(game), gist(here.game)));
  const all = records.all();
  if (all.some(isIt)) return false;
  const isTaken = all.some((here) => here.id === id);
  storage.write(records.PREFIX + (isTaken ? records.newId() : id), text);
  return true;
}

/** Returns how many were new here. @template {'decks' | 'groups'} Kind @param {Kind} kind @param {Shelf[Kind]} items */
function restoreShelf(kind, items) {
  /** @param {{name: string}} item */
  const isHere = (item) =>
    shelf()[kind].some(
      (own) => own.name.startsWith(item.name) && isSame({ ...own, name: item.name }, item),
    );
  const missing = items.filter((item) => !isHere(item));
  for (const item of missing) {
    const name = freeName(kind, item.name);
    shelve(kind, name, { ...item, name });
  }
  return missing.length;
}

/** Adds what is not here, and replaces nothing. Returns what it did, as a sentence. @param {File} file */
export async function restore(file) {
  if (file.size > MOST_BACKUP_MIB * 2 ** 20)
    throw new Error(`This file is larger than the limit of ${MOST_BACKUP_MIB} MiB.`);
  const backup = readBackup(await readText(file));
  const plays = listPlays().length;
  for (const [key, text] of Object.entries(backup.played))
    if (storage.read(key) === null) storage.write(key, text);
  const kept = Object.entries(backup.games).filter(restoreGame).length;
  const games = counted(kept + listPlays().length - plays, 'game');
  const decks = counted(restoreShelf('decks', backup.shelf.decks), 'deck');
  const groups = counted(restoreShelf('groups', backup.shelf.groups), 'group');
  storage.askToPersist();
  return `Restored ${games}, ${decks} and ${groups}. What was here already is unchanged.`;
}

// Everything that is stored, in one file. Restoring it adds what is missing, and loses nothing.

import { isSame } from '../app/log.js';
import { t } from '../app/messages.js';
import { goTo } from '../app/navigation.js';
import { notify } from '../app/notices.js';
import { state } from '../app/store.js';
import { isSameGame, startsWith } from './copies.js';
import { download, stamp } from './files.js';
import { GAME_PREFIX, addVersion, allGames, listGames, newId, parseGame } from './games.js';
import { PLAY_PREFIX, RESULT_PREFIX, listPlays, playIn } from './plays.js';
import { arePresets, freeName, keepPreset, presets } from './presets.js';
import { PUZZLE_PREFIX } from './puzzles.js';
import { changeSettings, settings } from './settings.js';
import * as storage from './storage.js';
import { PASSED_PREFIX } from './tables.js';

const KIND = 'clue backup';
const VERSION = 1;
/** The classroom's own code is loaded only when it is opened. */
export const LEARN_PREFIX = 'clue/learn/';
const PLAYED = [PLAY_PREFIX, RESULT_PREFIX, PUZZLE_PREFIX, PASSED_PREFIX, LEARN_PREFIX];

/** @typedef {{games: Record<string, string>, shelf: Presets, played: Record<string, string>}} Backup */

/** Games go in as they are stored, so that even an unreadable one is kept. */
export function backupText() {
  const games = Object.fromEntries(allGames().map(({ id, text }) => [id, text]));
  const played = Object.fromEntries(
    PLAYED.flatMap(storage.keys).map((key) => [key, storage.read(key)]),
  );
  return JSON.stringify({ kind: KIND, version: VERSION, games, shelf: presets(), played });
}

export function backUp() {
  download(backupText(), `clue-backup-${stamp(Date.now())}.json`);
  putOffBackup();
}

export const putOffBackup = () => changeSettings({ backedUp: Date.now() });

/** Finished real games since the last backup, or since one was last declined. */
export const gamesAtRisk = () =>
  listGames().filter(({ game }) => game.isOver && game.saved > (settings().backedUp ?? 0)).length;

/** Also one that was cut short. @param {string} text */
export const isBackup = (text) => new RegExp(`"kind"\\s*:\\s*"${KIND}"`).test(text);

/** @param {any} entries @param {(key: string) => boolean} isKey */
const isTexts = (entries, isKey) =>
  entries?.constructor === Object &&
  Object.entries(entries).every(([key, text]) => isKey(key) && typeof text === 'string');

/** @param {string} text @returns {Backup} */
function readBackup(text) {
  const backup = storage.parseJson(text);
  if (backup?.kind === KIND && backup.version !== VERSION)
    throw new Error(t('keeping-later-backup'));
  const isWhole =
    isTexts(backup?.games, (id) => /^\w+$/.test(id)) &&
    isTexts(backup.played, (key) => PLAYED.some((prefix) => key.startsWith(prefix))) &&
    arePresets(backup.shelf);
  if (!isWhole) throw new Error(t('keeping-damaged-backup'));
  return backup;
}

/** Gives whether it brought anything new. @param {[string, string]} entry */
function restoreGame([id, text]) {
  const game = parseGame(text);
  const all = allGames();
  if (all.some((here) => here.text === text)) return false;
  const isTaken = all.some((here) => here.id === id);
  const versions = all.filter(
    (here) => game && here.game && (here.id === id || isSameGame(here.game.log, game.log)),
  );
  if (game && versions.length > 0) return addVersion(game, versions).isNew;
  storage.write(GAME_PREFIX + (isTaken ? newId() : id), text);
  return true;
}

/** @param {Play | null} play @returns {unknown[]} */
const eventsOf = (play) => storage.parseJson(play?.save ?? null)?.events ?? [];

/** Of a game on one phone. @param {string | null} text @returns {number} */
const revisionIn = (text) => storage.parseJson(storage.parseJson(text)?.save)?.revision;

/** Gives whether it is a game that brought anything new. @param {[string, string]} entry */
function restorePlayed([key, text]) {
  const isPlay = key.startsWith(PLAY_PREFIX);
  const brought = playIn(storage.parseJson(text));
  const own = playIn(storage.readJson(key));
  const isPassed = key.startsWith(PASSED_PREFIX);
  if (
    storage.read(key) === null ||
    (isPassed && revisionIn(text) > revisionIn(storage.read(key)))
  ) {
    storage.write(key, text);
    return isPlay || isPassed;
  }
  if (!brought || !own || startsWith(eventsOf(own), eventsOf(brought))) return false;
  if (listPlays().some(({ play }) => play.save === brought.save)) return false;
  // Two that have gone different ways are both kept.
  storage.write(startsWith(eventsOf(brought), eventsOf(own)) ? key : PLAY_PREFIX + newId(), text);
  return true;
}

/** Gives how many were new here. @template {'decks' | 'groups'} Kind @param {Kind} kind @param {Presets[Kind]} items */
function restorePresets(kind, items) {
  /** @param {{name: string}} item */
  const isHere = (item) =>
    presets()[kind].some(
      (own) => own.name.startsWith(item.name) && isSame({ ...own, name: item.name }, item),
    );
  const missing = items.filter((item) => !isHere(item));
  for (const item of missing) {
    const name = freeName(kind, item.name);
    keepPreset(kind, name, { ...item, name });
  }
  return missing.length;
}

/** @param {string} text */
export function restore(text) {
  const backup = readBackup(text);
  const hasNewWork = Object.keys(backup.played).some(
    (key) => key.startsWith(LEARN_PREFIX) && storage.read(key) === null,
  );
  const games =
    Object.entries(backup.games).filter(restoreGame).length +
    Object.entries(backup.played).filter(restorePlayed).length;
  const decks = restorePresets('decks', backup.shelf.decks);
  const groups = restorePresets('groups', backup.shelf.groups);
  storage.askToPersist();
  goTo('games', { replaces: state.address.screen === 'games' });
  notify(
    'done',
    games + decks + groups === 0
      ? hasNewWork
        ? t('keeping-work-restored')
        : t('keeping-nothing-new')
      : t('keeping-restored', { games, decks, groups }),
  );
}

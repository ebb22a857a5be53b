// Opens a file of any kind: a log, a save of `clue play`, or a backup.

import { Refusal, ask, askStart } from '../app/backend.js';
import { t } from '../app/messages.js';
import { goTo } from '../app/navigation.js';
import { attempt, notify } from '../app/notices.js';
import { importPlay } from '../play/opening.js';
import { icon } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { isBackup, restore } from './backup.js';
import { isSameGame } from './copies.js';
import { readText } from './files.js';
import { addVersion, allGames, freshGame } from './games.js';
import * as storage from './storage.js';

/** Several times what a browser stores for one site. */
const MOST_MIB = 32;

/** Adds it to the games, unless it is there already. @param {LogFile} log */
export function keepLog(log) {
  const versions = allGames().filter(({ game }) => game && isSameGame(game.log, log));
  storage.askToPersist();
  return addVersion(freshGame(log), versions);
}

/** @param {LogFile} log */
export function importLog(log) {
  const { id, isNew } = keepLog(log);
  goTo(id);
  if (!isNew) notify('done', t('keeping-already-here'));
}

/** @param {File} file */
async function importFile(file) {
  if (file.size > MOST_MIB * 2 ** 20) throw new Error(t('keeping-too-large', { most: MOST_MIB }));
  const text = await readText(file);
  if (isBackup(text)) return restore(text);
  // One byte past the limit is enough for the library to refuse it.
  const bytes = new TextEncoder().encode(text).slice(0, (await askStart()).mostBytes + 1);
  try {
    importLog(await ask('import', bytes.buffer));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.kind !== 'saved-game')
      throw new Error(t('keeping-not-a-game', { cause: error.message }));
    await importPlay(text);
  }
}

export function importButton() {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => {
    const file = target.files?.[0];
    if (file) attempt(() => importFile(file));
    target.value = '';
  };
  return h(
    'label',
    { class: 'button' },
    icon('open'),
    t('keeping-open-file'),
    h('input', { type: 'file', class: 'unseen', onchange }),
  );
}

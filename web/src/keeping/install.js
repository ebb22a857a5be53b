// On an iPhone, Safari erases a site's data after seven days without a visit. Only an app on the
// home screen is spared, and it has a storage of its own.

import { t } from '../app/messages.js';
import { goTo, openSheet } from '../app/navigation.js';
import { attempt } from '../app/notices.js';
import { button, mainButton, textInput } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { LEARN_PREFIX, backUp, backupText, gamesAtRisk, putOffBackup, restore } from './backup.js';
import { copyText } from './files.js';
import { allGames } from './games.js';
import { listPlays } from './plays.js';
import { listAttempts } from './puzzles.js';
import { changeSettings, settings } from './settings.js';
import * as storage from './storage.js';
import { listTables } from './tables.js';

/** Only Apple's mobile browsers have this property. */
const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);

export const isInSafari = () => standalone === false;
export const isOnHomeScreen = () => standalone === true;
export const hasGames = () =>
  allGames().length +
    listPlays().length +
    listAttempts().length +
    listTables().length +
    storage.keys(LEARN_PREFIX).length >
  0;

/** Goes to a screen that would keep a game, by way of the offer to install. @param {string} screen */
export function startKeeping(screen) {
  if (isInSafari() && !settings().staysInSafari) openSheet('install', { game: screen });
  else goTo(screen);
}

/** @param {Query} query @returns {Parts} */
export function installSheet({ game: screen }) {
  const stay = () => {
    changeSettings({ staysInSafari: true });
    goTo(screen ?? 'home');
  };
  return {
    title: t('keeping-install-title'),
    body: [
      h('p', {}, t('keeping-install-why')),
      h(
        'ol',
        { class: 'steps' },
        hasGames() && h('li', {}, t('keeping-install-copy')),
        h('li', {}, t('keeping-install-share')),
        h('li', {}, t('keeping-install-open')),
        hasGames() && h('li', {}, t('keeping-install-paste')),
      ),
      hasGames() &&
        textInput(backupText(), () => {}, { readonly: true, 'aria-label': t('keeping-my-games') }),
    ],
    foot: [
      button(t('keeping-stay'), stay),
      hasGames() &&
        mainButton({
          label: t('keeping-copy-games'),
          act: () => attempt(() => copyText(backupText())),
        }),
    ],
  };
}

/** @returns {Parts} */
export const pasteSheet = () => ({
  title: t('keeping-bring-games'),
  body: [
    h('p', {}, t('keeping-paste-how')),
    h('textarea', {
      rows: 3,
      'aria-label': t('keeping-paste-here'),
      placeholder: t('keeping-paste-here'),
      oninput: (event) => attempt(() => restore(event.target.value)),
    }),
  ],
});

/** It asks only when there is something to lose. */
export function backupReminder() {
  const count = gamesAtRisk();
  return (
    count > 0 &&
    h(
      'aside',
      { class: 'reminder', 'aria-label': t('keeping-back-up') },
      h('p', {}, t('keeping-at-risk', { count })),
      h(
        'div',
        { class: 'row' },
        button(t('keeping-not-now'), putOffBackup),
        button(t('keeping-back-up'), backUp),
      ),
    )
  );
}

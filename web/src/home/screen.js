// The first screen: what one can do.

import { askStart } from '../app/backend.js';
import { playerNames } from '../app/log.js';
import { LANGUAGE, LANGUAGES, switchLanguage, t } from '../app/messages.js';
import { goTo, openSheet } from '../app/navigation.js';
import { attempt } from '../app/notices.js';
import { latestGames } from '../app/opening.js';
import { picture, suspectLook } from '../art/pictures.js';
import { readGame } from '../keeping/games.js';
import { importLog } from '../keeping/importing.js';
import {
  backupReminder,
  hasGames,
  installSheet,
  isOnHomeScreen,
  pasteSheet,
  startKeeping,
} from '../keeping/install.js';
import { readKeptTable } from '../keeping/tables.js';
import { button, icon, remark, select } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { ownName } from '../ui/text.js';

/** @param {{art: Look, title: string, about: string, act: () => unknown}} way */
const tile = ({ art, title, about, act }) =>
  button(
    [picture(art), h('span', {}, h('strong', {}, title), ' ', h('small', {}, about)), icon('next')],
    act,
    { class: 'tile' },
  );

function resumeButton() {
  const id = latestGames().find(({ isOver }) => !isOver)?.id;
  const log = id && readGame(id)?.log;
  const names = log ? playerNames(log) : id && readKeptTable(id)?.names;
  const about = names ? names.join(', ') : t('home-against-computer');
  return (
    id &&
    button(
      [h('span', {}, h('strong', {}, t('home-go-on')), ' ', h('small', {}, about)), icon('next')],
      () => goTo(id),
      { class: 'tile resume' },
    )
  );
}

const languageSwitch = () =>
  select(
    t('home-language'),
    LANGUAGES.map((name) => ({ name, title: ownName(name) })),
    LANGUAGE,
    (code) => attempt(() => switchLanguage(code)),
  );

async function openSample() {
  importLog((await askStart()).sample);
}

/** @returns {Drawing} */
export function homeScreen() {
  const ways = [
    tile({
      art: { kind: 'things', art: null, colour: '' },
      title: t('home-keep-track'),
      about: t('home-keep-track-about'),
      act: () => startKeeping('new'),
    }),
    tile({
      art: suspectLook('scarlett', 0),
      title: t('home-together'),
      about: t('home-together-about'),
      act: () => startKeeping('together'),
    }),
    tile({
      art: suspectLook('mustard', 0),
      title: t('home-play'),
      about: t('home-play-about'),
      act: () => startKeeping('play'),
    }),
    tile({
      art: { kind: 'rooms', art: 'study', colour: '' },
      title: t('home-puzzle'),
      about: t('home-puzzle-about'),
      act: () => startKeeping('puzzles'),
    }),
    tile({
      art: { kind: 'rooms', art: 'library', colour: '' },
      title: t('home-learn'),
      about: t('home-learn-about'),
      act: () => startKeeping('learn'),
    }),
  ];
  const main = h(
    'div',
    { class: 'home' },
    h(
      'header',
      {},
      h('h1', { tabindex: -1 }, t('home-name')),
      h('p', {}, t('home-motto')),
      h('img', { src: 'art/mansion.svg', alt: '' }),
    ),
    h(
      'main',
      {},
      resumeButton(),
      ways,
      h(
        'div',
        { class: 'row' },
        button(t('home-sample'), () => attempt(openSample)),
        button(t('games-title'), () => goTo('games')),
      ),
      isOnHomeScreen() && !hasGames() && button(t('keeping-bring-games'), () => openSheet('paste')),
      backupReminder(),
      languageSwitch(),
      remark(t('home-trademark')),
    ),
  );
  return { main, sheets: { install: installSheet, paste: pasteSheet } };
}

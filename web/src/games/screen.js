// All games that this browser keeps, and files.

import { playerNames, titleOf } from '../app/log.js';
import { t } from '../app/messages.js';
import { closeSheet, goTo, openSheet } from '../app/navigation.js';
import { backUp } from '../keeping/backup.js';
import { download } from '../keeping/files.js';
import { allGames, eraseGame, wholeLog, writeGame } from '../keeping/games.js';
import { importButton } from '../keeping/importing.js';
import {
  hasGames,
  installSheet,
  isInSafari,
  isOnHomeScreen,
  pasteSheet,
} from '../keeping/install.js';
import { erasePlay, listPlays, listResults } from '../keeping/plays.js';
import * as storage from '../keeping/storage.js';
import { codeIn, eraseTable, listTables, readKeptTable } from '../keeping/tables.js';
import { button, icon, iconButton, menu, remark } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { drawPage } from '../ui/frames.js';
import { localTime } from '../ui/text.js';

/** @param {{id: string, art: Child, title: string, about: Child, open?: () => unknown}} row */
function gameRow({ id, art, title, about, open }) {
  const text = [art, h('span', {}, h('strong', {}, title), ' ', h('small', {}, about))];
  const options = () => openSheet('game', { game: id });
  return h(
    'li',
    { key: id },
    button(text, open ?? options, { class: 'row-text' }),
    iconButton('more', t('games-options', { title }), options),
  );
}

/** @param {StoredGame} stored */
function realGame({ id, game }) {
  if (!game) return gameRow({ id, art: icon('help'), title: t('games-unreadable'), about: '' });
  const time = localTime(game.started);
  const name = game.number ? t('games-numbered', { time, number: game.number }) : time;
  return gameRow({
    id,
    art: icon('grid'),
    title: game.isCopy ? t('games-copy', { name }) : name,
    about: [
      t('games-about', {
        players: playerNames(game.log).join(', '),
        count: wholeLog(game).events.length,
      }),
      game.winner && [' ', t('position-won', { name: game.winner })],
    ],
    open: game.isDeleted ? undefined : () => goTo(id),
  });
}

/** @param {PageStart} start @param {{id: string, play: Play}} stored */
function playedGame(start, { id, play }) {
  const rules = titleOf(start.rules, storage.parseJson(play.save)?.rules ?? '');
  const about =
    play.hasWon === undefined
      ? t('games-unfinished', { rules })
      : t('games-finished', { rules, hasWon: play.hasWon });
  return gameRow({
    id,
    art: icon('scene'),
    title: localTime(play.saved),
    about,
    open: () => goTo(id),
  });
}

/** @param {{id: string, kept: KeptTable}} stored */
const sharedGame = ({ id, kept }) =>
  gameRow({
    id,
    art: icon('players'),
    title: localTime(kept.saved),
    about: [codeIn(id), ...kept.names].filter(Boolean).join(', '),
    open: () => goTo(id),
  });

/** @param {PageStart} start @param {string} rules */
export function recordOfWins(start, rules) {
  const own = listResults().filter((result) => result.rules === rules);
  const wins = own.filter(({ hasWon }) => hasWon);
  const quick = wins.filter(({ turns, par }) => par && turns <= par).length;
  return (
    own.length > 0 &&
    remark([
      t('games-record', {
        rules: titleOf(start.rules, rules),
        wins: wins.length,
        count: own.length,
      }),
      quick > 0 && [' ', t('games-record-quick', { quick })],
    ])
  );
}

/** @param {Query} query @returns {Parts} */
function optionsSheet({ game: id }) {
  const stored = allGames().find((one) => one.id === id);
  const game = stored?.game;
  /** @param {() => unknown} act */
  const thenClose = (act) => () => {
    act();
    closeSheet();
  };
  const erase = () =>
    confirm(t('games-erase-question')) &&
    (stored ? eraseGame : readKeptTable(id) ? eraseTable : erasePlay)(id);
  const body = menu([
    game && {
      icon: game.isDeleted ? 'undo' : 'delete',
      label: game.isDeleted ? t('games-bring-back') : t('games-delete'),
      act: thenClose(() => writeGame(id, { ...game, isDeleted: !game.isDeleted })),
    },
    stored &&
      !game && {
        icon: 'save',
        label: t('games-download'),
        act: () => download(stored.text, `clue-unread-${id}.json`),
      },
    (!game || game.isDeleted) && { icon: 'delete', label: t('games-erase'), act: thenClose(erase) },
  ]);
  return { title: t('games-this-game'), body };
}

/** @param {PageStart} start @returns {Drawing} */
export function gamesScreen(start) {
  const real = allGames().sort((a, b) => (b.game?.started ?? 0) - (a.game?.started ?? 0));
  /** @param {string} title @param {Shape[]} rows */
  const part = (title, rows) =>
    rows.length > 0 && [h('h2', {}, title), h('ul', { class: 'rows' }, rows)];
  const body = [
    h(
      'div',
      { class: 'row' },
      importButton(),
      hasGames() && button([icon('save'), t('keeping-back-up')], backUp),
    ),
    remark(t('games-files')),
    isInSafari() &&
      button(t('keeping-install-title'), () => openSheet('install', { game: 'games' })),
    isOnHomeScreen() && button(t('keeping-bring-games'), () => openSheet('paste')),
    !hasGames() && h('p', { class: 'empty' }, t('games-none')),
    part(t('games-real'), real.filter(({ game }) => !game?.isDeleted).map(realGame)),
    part(t('home-together'), listTables().map(sharedGame)),
    part(
      t('home-against-computer'),
      listPlays().map((one) => playedGame(start, one)),
    ),
    [...new Set(listResults().map(({ rules }) => rules))]
      .sort()
      .map((rules) => recordOfWins(start, rules)),
    part(t('games-deleted'), real.filter(({ game }) => game?.isDeleted).map(realGame)),
  ];
  return {
    main: drawPage({ title: t('games-title'), body }),
    sheets: { game: optionsSheet, install: installSheet, paste: pasteSheet },
  };
}

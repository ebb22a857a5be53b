// Starting, importing, choosing, deleting and backing up games.

import { Refusal, ask, askStart } from './backend.js';
import { button, fill, h } from './dom.js';
import { backUp, download, exportGame, readText, restore } from './files.js';
import { openLobby } from './lobby.js';
import { playerNames } from './log.js';
import { attempt, notify } from './notices.js';
import { playedGames } from './played.js';
import { importPlay } from './playing.js';
import { choosePuzzle } from './puzzle.js';
import * as records from './records.js';
import * as session from './session.js';
import { editSetup, newGame } from './setup.js';
import { openSheet } from './sheet.js';
import { isPersistent } from './storage.js';
import { counted, localTime } from './text.js';

/** @typedef {{close: () => void, redraw: () => void}} Place The sheet or the welcome screen. */

/** @param {string} label @param {(file: File) => Promise<unknown>} take */
function filePicker(label, take) {
  const picker = h('input', {
    type: 'file',
    hidden: true,
    'aria-label': `${label}: file`,
    onchange: () => {
      const file = picker.files?.[0];
      if (file) attempt(() => take(file));
      picker.value = '';
    },
  });
  return [button(label, () => picker.click()), picker];
}

/** A log, or a save of `clue play`. @param {File} file */
async function importFile(file) {
  const { mostBytes } = await askStart();
  // One byte past the limit is enough for the library to refuse it.
  const text = file.size > mostBytes ? ' '.repeat(mostBytes + 1) : await readText(file);
  try {
    await session.begin(await ask('import', new TextEncoder().encode(text).buffer));
  } catch (error) {
    if (!(error instanceof Refusal && error.kind === 'saved-game')) throw error;
    await importPlay(text);
  }
}

/** @param {Place} place */
function starters({ close }) {
  const sample = async () => session.begin((await askStart()).sample).then(close);
  return h(
    'div',
    { class: 'stack' },
    h(
      'div',
      { class: 'row ways' },
      button('Keep track of a real game', newGame, { class: 'primary' }),
      button('Play', () => attempt(() => openLobby()), { class: 'primary' }),
    ),
    h(
      'div',
      { class: 'row' },
      button('Try a sample game', () => attempt(sample)),
      filePicker('Import a log or save', (file) => importFile(file).then(close)),
      button('Puzzles', () => attempt(choosePuzzle)),
    ),
  );
}

/** @param {Game} game */
function describe(game) {
  const { started, number, log, result } = game;
  const time = localTime(started);
  const events = counted(records.wholeLog(game).events.length, 'event');
  return h(
    'div',
    {},
    h('strong', {}, number ? `Game ${number}, ${time}` : time),
    h('p', {}, `${playerNames(log).join(', ')}. ${events}. ${result ?? ''}`),
  );
}

/** @param {records.Found} found @param {Place} place */
function gameRow({ id, text, game }, { close, redraw }) {
  /** @param {() => void} act */
  const thenRedraw = (act) => () => {
    act();
    session.refresh();
    redraw();
  };
  /** @param {boolean} isDeleted */
  const mark = (isDeleted) =>
    thenRedraw(() => {
      const latest = records.read(id);
      if (latest) records.write(id, { ...latest, isDeleted });
    });
  /** @param {string} label @param {() => unknown} act */
  const action = (label, act) => button(label, act, { 'data-key': `${label} ${id}` });
  const erase = action(
    'Erase',
    thenRedraw(() => confirm('Erase this game for good?') && records.erase(id)),
  );
  /** @param {HTMLElement} about @param {HTMLElement[]} actions */
  const row = (about, ...actions) => h('li', {}, about, h('div', { class: 'actions' }, actions));
  if (!game) {
    const about = h('div', {}, h('strong', {}, 'A game that this version cannot open'));
    return row(
      about,
      erase,
      action('Download', () => download(text, `clue-unread-${id}.json`)),
    );
  }
  if (game.isDeleted) return row(describe(game), erase, action('Restore', mark(false)));
  const open = action('Open', () => attempt(() => session.openGame(id).then(close)));
  return row(describe(game), action('Delete', mark(true)), open);
}

/** @param {Place} place */
function storedGames(place) {
  const all = records.all().sort((a, b) => (b.game?.started ?? 0) - (a.game?.started ?? 0));
  /** @param {string} title @param {boolean} areDeleted */
  const part = (title, areDeleted) => {
    const found = all.filter(({ game }) => Boolean(game?.isDeleted) === areDeleted);
    const rows = found.map((one) => gameRow(one, place));
    return rows.length > 0 ? [h('h2', {}, title), h('ul', { class: 'entries' }, rows)] : [];
  };
  return [...part('Kept in this browser', false), ...part('Deleted', true)];
}

/** @param {Place} place */
function safekeeping({ redraw }) {
  const promise = h('p', { class: 'key promise' });
  isPersistent().then((isKept) => {
    promise.textContent = isKept
      ? 'This browser has promised to keep your games.'
      : 'This browser has not promised to keep your games. Safari erases them after seven days without a visit, so back them up.';
  });
  /** @param {File} file */
  const take = async (file) => {
    const done = await restore(file);
    session.refresh();
    redraw();
    notify('done', done);
  };
  return [
    h(
      'div',
      { class: 'row' },
      button('Back up everything', backUp),
      filePicker('Restore a backup', take),
    ),
    promise,
  ];
}

/** @param {Place} place */
const everything = (place) => [
  starters(place),
  safekeeping(place),
  playedGames(place),
  storedGames(place),
];

export const welcome = () => [
  h('h1', {}, h('img', { src: 'icon.svg', alt: '', width: 32, height: 32 }), ' Clue'),
  h('h2', {}, 'Know all that can be known.'),
  h(
    'p',
    {},
    'Tap in each suggestion at the table. You get every fact that follows, the exact odds, the reasons, and the moment to accuse. Or play here, with the solver at your elbow.',
  ),
  ...everything({ close() {}, redraw: session.refresh }),
  h(
    'p',
    { class: 'key' },
    'Games are kept in this browser alone. Unofficial: Clue and Cluedo are trademarks of Hasbro.',
  ),
];

export function openGames() {
  const { body, close } = openSheet('Games');
  const redraw = () => {
    const disabled = !session.state();
    const exportOpen = () => {
      const state = session.state();
      if (state) exportGame(state);
    };
    const current = h(
      'div',
      { class: 'row' },
      button('Export this game', exportOpen, { disabled }),
      button('Edit its set-up', () => editSetup(), { disabled }),
    );
    fill(body, current, ...everything({ close, redraw }));
  };
  redraw();
}

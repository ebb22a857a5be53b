// Starting, importing, exporting and choosing games.

import { ask } from './backend.js';
import { button, h, playerNames } from './dom.js';
import * as session from './session.js';
import { editSetup } from './setup.js';
import { attempt, closeSheet, openSheet } from './sheet.js';
import * as storage from './storage.js';

/** One byte past the library's limit is enough for it to refuse a file by name. @param {File} file */
async function importFile(file) {
  const { mostBytes } = await ask('start');
  await session.begin(await ask('import', await file.slice(0, mostBytes + 1).arrayBuffer()));
}

/** @param {() => Promise<unknown>} work */
const thenClose = (work) => attempt(() => work().then(closeSheet));

function starters() {
  const picker = h('input', {
    type: 'file',
    hidden: true,
    onchange: () => {
      const file = picker.files?.[0];
      if (file) thenClose(() => importFile(file));
      picker.value = '';
    },
  });
  return h(
    'div',
    { class: 'stack' },
    button('New game', () => editSetup(), { class: 'primary' }),
    button('Try a sample game', () =>
      thenClose(async () => session.begin((await ask('start')).sample)),
    ),
    button('Import a log', () => picker.click()),
    picker,
  );
}

/** @param {() => unknown} refresh */
function storedGames(refresh) {
  const rows = storage.list().map(({ id, text, saved, log }) => {
    const title = log ? playerNames(log).join(', ') : 'A game that this version cannot open';
    const detail =
      log &&
      `${log.events.length} ${log.events.length === 1 ? 'event' : 'events'}, ${new Date(saved).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}`;
    const remove = async () => {
      if (!confirm(`Delete this game for good?\n${title}`)) return;
      storage.remove(id);
      if (id === session.currentId()) await thenClose(() => session.open(undefined));
      else refresh();
    };
    const open = log
      ? button('Open', () => thenClose(() => session.open(id)))
      : button('Download', () => session.download(text, 'clue-unread.json'));
    return h(
      'li',
      {},
      h('div', {}, h('strong', {}, title), h('p', {}, detail)),
      h('div', { class: 'actions' }, open, button('Delete', remove)),
    );
  });
  return rows.length > 0
    ? [h('h2', {}, 'Kept in this browser'), h('ul', { class: 'entries' }, rows)]
    : [];
}

export const welcome = () => [
  h('h2', {}, 'Know all that can be known.'),
  h(
    'p',
    {},
    'Tap in each suggestion at the table. You get every fact that follows, the exact odds, the reasons, and the moment to accuse.',
  ),
  starters(),
  ...storedGames(() => session.open(undefined)),
  h(
    'p',
    { class: 'key' },
    'Games are kept in this browser alone. Unofficial: Clue and Cluedo are trademarks of Hasbro.',
  ),
];

/** @param {PageView | null} view */
export function openGames(view) {
  const current =
    view &&
    h(
      'div',
      { class: 'row' },
      button('Export this game', session.exportGame),
      button('Edit its set-up', () => editSetup(view)),
    );
  openSheet('Games').append(
    ...(current ? [current] : []),
    starters(),
    ...storedGames(() => openGames(view)),
  );
}

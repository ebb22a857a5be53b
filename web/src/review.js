// The game in hindsight.

import { ask } from './backend.js';
import { h } from './dom.js';
import { openAnswer } from './sheet.js';

/** @param {ReviewLine} line */
const line = ({ event, text, detail }) =>
  h(
    'li',
    {},
    h('div', {}, event !== null && h('b', {}, `${event}. `), text, detail && h('p', {}, detail)),
  );

/** @param {ReviewSection} section */
const section = ({ title, aside, lines }) =>
  title
    ? [
        h('h3', {}, title),
        aside && h('p', { class: 'key' }, aside),
        h('ul', { class: 'entries' }, lines.map(line)),
      ]
    : lines.map(({ text }) => h('p', {}, text));

/** @param {PageView} view */
export const openReview = ({ log, tables }) =>
  openAnswer('Review', async () => (await ask('review', { log, tables })).map(section));

/** @param {PageView} view @param {PageNote[]} notes @param {PlayEnding['hands']} [hands] Once the game is over. */
export const checkNotes = ({ log, tables }, notes, hands) =>
  openAnswer('Your notes', async () =>
    (await ask('notes', { log, tables, notes, hands })).map(section),
  );

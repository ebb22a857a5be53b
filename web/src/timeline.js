// The list of events.

import { button, byId, fill, h } from './dom.js';
import { changeEvent } from './entry.js';
import { attempt } from './notices.js';
import { openReview } from './review.js';
import { change, rewind } from './session.js';
import { editSetup } from './setup.js';
import { rescueFocus } from './sheet.js';

/** Longer games are listed around the event in view, to keep the page quick. */
const MOST_LISTED = 200;

/** @param {PageView} view @param {number} number @param {() => unknown} [turnToGrid] Without it, the row cannot be viewed. */
export function eventRow(view, number, turnToGrid) {
  const { log, conflict } = view;
  const event = log.events[number - 1];
  const clashes = conflict?.events.includes(number);
  /** @param {string} label @param {() => unknown} act @param {boolean} [disabled] */
  const action = (label, act, disabled) =>
    button(label, act, {
      disabled,
      'aria-label': `${label} event ${number}`,
      'data-key': `${label} ${number}`,
    });
  const look = () => attempt(() => rewind(number).then(turnToGrid));
  const remove = () => attempt(() => change(view, { delete: number }).then(rescueFocus));
  return h(
    'li',
    { class: clashes ? 'clash' : number > view.at && 'later' },
    h(
      'div',
      {},
      h('b', {}, `${number}. `),
      clashes && h('span', { class: 'tag' }, 'conflict'),
      ` ${view.entries[number - 1]}`,
      event.note && h('p', {}, event.note),
    ),
    h(
      'div',
      { class: 'actions' },
      turnToGrid && [
        action('View', look, number >= (conflict?.at ?? Infinity)),
        action('Insert before', () => changeEvent('insert', number)),
      ],
      action('Edit', () => changeEvent('edit', number)),
      action('Delete', remove),
    ),
  );
}

/** @param {PageView} view @param {() => unknown} turnToGrid */
export function showTimeline(view, turnToGrid) {
  const newest = Math.min(view.entries.length, view.at + MOST_LISTED / 2);
  const numbers = Array.from(
    { length: Math.min(newest, MOST_LISTED) },
    (_, index) => newest - index,
  );
  const note =
    numbers.length === 0
      ? 'Nothing has happened yet.'
      : numbers.length < view.entries.length && 'Rewind to list the other events.';
  fill(
    byId('timeline'),
    h('h2', {}, 'Timeline'),
    h(
      'div',
      { class: 'row' },
      button('Review the game', () => openReview(view)),
      button('Edit the set-up', () => editSetup()),
    ),
    note && h('p', {}, note),
    h(
      'ol',
      { class: 'entries' },
      numbers.map((number) => eventRow(view, number, turnToGrid)),
    ),
  );
}

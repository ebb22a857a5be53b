// The list of events, and a contradiction among them.

import { button, byId, fill, h } from './dom.js';
import { enterEvent } from './entry.js';
import { change, scrub } from './session.js';
import { editSetup } from './setup.js';
import { attempt } from './sheet.js';
import { steps } from './why.js';

/** Longer games are listed around the event in view, to keep the page quick. */
const MOST_LISTED = 200;

/** @param {View} view @param {number} number */
function entry(view, number) {
  const { log, conflict } = view;
  const event = log.events[number - 1];
  const clashes = conflict?.events.includes(number);
  const remove = () =>
    attempt(() => change(log, { ...log, events: log.events.toSpliced(number - 1, 1) }));
  /** @param {string} label @param {() => unknown} act */
  const action = (label, act) =>
    button(label, act, {
      'aria-label': `${label} event ${number}`,
      'data-key': `${label} ${number}`,
    });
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
      !conflict && action('View', () => attempt(() => scrub(number))),
      action('Edit', () => enterEvent(view, event, number)),
      action('Delete', remove),
    ),
  );
}

/** @param {View} view */
export function showTimeline(view) {
  const newest = Math.min(view.entries.length, view.at + MOST_LISTED / 2);
  const numbers = Array.from(
    { length: Math.min(newest, MOST_LISTED) },
    (_, index) => newest - index,
  );
  const note =
    numbers.length === 0
      ? 'Nothing has happened yet.'
      : numbers.length < view.entries.length && 'Rewind the grid to list the other events.';
  fill(
    byId('timeline'),
    h('h2', {}, 'Timeline'),
    note && h('p', {}, note),
    h(
      'ol',
      { class: 'entries' },
      numbers.map((number) => entry(view, number)),
    ),
  );
}

/** @param {View} view */
export function showConflict(view) {
  const { conflict } = view;
  if (!conflict) return fill(byId('conflict'));
  const slips = conflict.slips.map(({ text, event, log }) => {
    const byHand = () =>
      event ? enterEvent(view, view.log.events[event - 1], event) : editSetup(view);
    const label = log ? 'Apply' : 'Edit';
    return h(
      'li',
      {},
      h('div', {}, text),
      button(label, log ? () => attempt(() => change(view.log, log)) : byHand, {
        'aria-label': `${label}: ${text}`,
      }),
    );
  });
  fill(
    byId('conflict'),
    h('h2', { role: 'alert' }, conflict.text),
    h(
      'ol',
      { class: 'entries' },
      conflict.events.map((number) => entry(view, number)),
    ),
    h('details', {}, h('summary', {}, 'Why they cannot all be true'), steps(conflict)),
    slips.length > 0 && [
      h('h3', {}, 'Likely slips ', h('span', { class: 'tag' }, 'guess')),
      h('ul', { class: 'entries' }, slips),
    ],
    h('p', { class: 'key' }, `The grid shows the game before event ${conflict.at}.`),
  );
  scrollTo(0, 0);
}

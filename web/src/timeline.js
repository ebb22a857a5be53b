// The list of events, and a contradiction among them.

import { actions, answer, guesses } from './audit.js';
import { button, byId, fill, h } from './dom.js';
import { enterEvent } from './entry.js';
import { change, currentView, scrub, undo } from './session.js';
import { attempt, rescueFocus, toast } from './sheet.js';
import { steps } from './why.js';

/** Longer games are listed around the event in view, to keep the page quick. */
const MOST_LISTED = 200;

/** The next row slides under the thumb, so a second tap this soon is not meant for it. */
const DOUBLE_TAP_MS = 500;
let deletedAt = -Infinity;

/** @param {PageView} view @param {number} number */
function remove({ log }, number) {
  if (performance.now() - deletedAt < DOUBLE_TAP_MS) return;
  deletedAt = performance.now();
  attempt(async () => {
    await change(log, { delete: number });
    toast(
      currentView()?.changed,
      button('Put back', () => attempt(undo)),
    );
    rescueFocus();
  });
}

/** @param {PageView} view @param {number} number @param {() => unknown} [turnToGrid] */
function entry(view, number, turnToGrid) {
  const { log, conflict } = view;
  const event = log.events[number - 1];
  const clashes = conflict?.events.includes(number);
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
      !conflict && action('View', () => attempt(() => scrub(number).then(turnToGrid))),
      action('Edit', () => enterEvent(view, event, number)),
      action('Delete', () => remove(view, number)),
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
      : numbers.length < view.entries.length && 'Rewind the grid to list the other events.';
  fill(
    byId('timeline'),
    h('h2', {}, 'Timeline'),
    note && h('p', {}, note),
    h(
      'ol',
      { class: 'entries' },
      numbers.map((number) => entry(view, number, turnToGrid)),
    ),
  );
}

/** @param {PageView} view */
export function showConflict(view) {
  const { conflict } = view;
  if (!conflict) return fill(byId('conflict'));
  const slips = conflict.slips.map(({ text, chance, choices }, slip) => {
    /** @param {PageChoice} choice @param {number} index */
    const apply = ({ label }, index) => {
      const name = choices.length === 1 ? 'Apply' : label;
      return button(name, () => answer(view, { repair: [slip, index] }), {
        'aria-label': `${name}: ${text}`,
      });
    };
    return h('li', {}, h('div', {}, h('b', {}, `${chance} `), text), actions(choices.map(apply)));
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
      ...guesses(slips),
    ],
    button('I cannot tell', () => answer(view, { cannotTell: null })),
    h('p', { class: 'key' }, `The grid shows the game before event ${conflict.at}.`),
  );
  scrollTo(0, 0);
}

// Events that cannot all be true, and the guesses at the slip.

import { actions, answer, guesses } from './audit.js';
import { button, byId, fill, guessTag, h } from './dom.js';
import { editSetup } from './setup.js';
import { eventRow } from './timeline.js';
import { steps } from './why.js';

/** @param {PageView} view @param {PageSlip} slip @param {number} place */
function slipRow(view, { text, chance, choices }, place) {
  /** @param {PageChoice} choice @param {number} index */
  const apply = ({ label }, index) => {
    const name = choices.length === 1 ? 'Apply' : label;
    return button(name, () => answer(view, { repair: [place, index] }), {
      'aria-label': `${name}: ${text}`,
    });
  };
  return h('li', {}, h('div', {}, h('b', {}, `${chance} `), text), actions(choices.map(apply)));
}

/** @param {PageView} view */
export function showConflict(view) {
  const { conflict } = view;
  if (!conflict) return fill(byId('conflict'));
  const slips = conflict.slips.map((slip, place) => slipRow(view, slip, place));
  fill(
    byId('conflict'),
    h('h2', {}, 'These cannot all be true'),
    h(
      'ol',
      { class: 'entries' },
      conflict.events.map((number) => eventRow(view, number)),
    ),
    h('details', {}, h('summary', {}, 'Why not'), steps(conflict)),
    slips.length > 0 && [h('h3', {}, 'Likely slips ', guessTag()), ...guesses(slips)],
    h(
      'div',
      { class: 'row' },
      button('I cannot tell', () => answer(view, { cannotTell: null })),
      button('Edit the set-up', () => editSetup()),
    ),
    h('p', { class: 'key' }, `The grid below stops before event ${conflict.at}.`),
  );
}

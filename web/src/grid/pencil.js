// Marking the grid in pencil, and having the marks checked.

import { reviewSection } from '../advice/sheets.js';
import { answerFor, whenAnswered } from '../app/answers.js';
import { ask } from '../app/backend.js';
import { cellOf } from '../app/log.js';
import { t } from '../app/messages.js';
import { openSheet } from '../app/navigation.js';
import { state, update } from '../app/store.js';
import { oneOf } from '../ui/chips.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { marksIn, withMark } from './marks.js';

/** @param {Pad} pad @param {PageNote[]} notes @param {string} card @param {string} holder */
export function pencil({ view, write }, notes, card, holder) {
  if (cellOf(view, card, holder)?.told) openSheet('why', { card, holder });
  else write(withMark(notes, { card, holder, has: state.pencil === 'yes' }));
}

export const pencilTools = () =>
  h(
    'div',
    { class: 'pencil-tools' },
    oneOf(
      t('grid-pencil'),
      [
        { name: 'no', title: t('grid-pencil-no') },
        { name: 'yes', title: t('grid-pencil-yes') },
      ],
      state.pencil,
      (tool) => update({ pencil: tool }),
    ),
    button(t('grid-check'), () => openSheet('check')),
  );

/** It judges the marks. What they have missed is a hint, and counts as one. @param {Pad} pad @returns {Parts} */
export function checkSheet({ view, notes, hands, countHint }) {
  const hint = state.address.query.card === 'hint';
  const request = {
    log: view.log,
    tables: view.tables,
    notes: marksIn(view, notes ?? []),
    hands,
    hint,
  };
  const answer = answerFor(view, ['notes', notes, hint], () => ask('notes', request));
  const takeHint = () => {
    countHint?.();
    openSheet('check', { card: 'hint' });
  };
  return {
    title: t('grid-marks'),
    body: whenAnswered(answer, ({ sections }) => sections.map(reviewSection)),
    foot: answer.value?.hasHint && button(t('grid-hint'), takeHint),
  };
}

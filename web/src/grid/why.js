// The reasons for a mark.

import { answerFor, whenAnswered } from '../app/answers.js';
import { ask } from '../app/backend.js';
import { t } from '../app/messages.js';
import { fold } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/** @param {Pick<PageWhy, 'steps' | 'depths'>} argument */
export const argumentSteps = ({ steps, depths }) =>
  h(
    'ol',
    { class: 'steps' },
    steps.map((text, index) => h('li', { '--depth': depths[index] }, text)),
  );

/** @param {PageWhy} why */
export const reasons = (why) => [
  h('p', {}, why.summary),
  argumentSteps(why),
  why.mark !== 'maybe' &&
    why.events.length > 0 &&
    fold(
      t('grid-rests-on'),
      h(
        'ol',
        { class: 'steps' },
        why.entries.map((text, index) => h('li', { value: why.events[index] }, text)),
      ),
    ),
];

/** @param {PageView} view @param {Query} query @returns {Parts} */
export function whySheet(view, { card, holder }) {
  const answer = answerFor(view, ['why', card, holder], () =>
    ask('why', { log: view.log, tables: view.tables, at: view.at, cards: [card], holder }),
  );
  return { title: answer.value?.claim ?? card, body: whenAnswered(answer, reasons) };
}

// Behind the recommendation: first its reason, and then the figures.

import { answerFor, whenAnswered } from '../app/answers.js';
import { ask } from '../app/backend.js';
import { t } from '../app/messages.js';
import { openSheet } from '../app/navigation.js';
import { cardRow, portrait } from '../art/pictures.js';
import { beginEntry } from '../entry/actions.js';
import { fold, guessHeading, mainButton, menu, meters, remark } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { adviceFor } from './asking.js';

/** @param {Table} table @param {(advice: PageAdvice) => Child} draw */
const withAdvice = (table, draw) =>
  table.view.noAdvice ? h('p', {}, table.view.noAdvice) : whenAnswered(adviceFor(table), draw);

/** @param {Table} table @returns {Parts} */
export function reasonSheet(table) {
  const { view } = table;
  /** @param {PageAdvice} advice */
  const draw = ({ recommendation: best, reminders, confirm }) => {
    /** @type {PartialEvent} */
    const event = { type: 'suggest', by: view.log.me, cards: best?.cards };
    return (
      best && [
        h('p', { class: 'lead' }, best.text),
        best.cards.length > 0 && cardRow(view, best.cards),
        h('p', {}, best.reason),
        best.action === 'check' && remark(confirm?.text),
        reminders.map(remark),
        best.action === 'suggest' &&
          menu([
            { icon: 'edit', label: t('advice-enter-it'), act: () => beginEntry(event) },
            {
              icon: 'lens',
              label: t('entry-suppose'),
              act: () => beginEntry(event, { isSupposed: true }),
            },
          ]),
      ]
    );
  };
  const foot = mainButton({ label: t('advice-show-figures'), act: () => openSheet('figures') });
  return { title: t('advice-reason'), body: withAdvice(table, draw), foot };
}

/** @param {Table} table @returns {Parts} */
export function figuresSheet(table) {
  /** @param {PageAdvice} advice */
  const draw = ({ choices, leading, rivals, rests_on }) => [
    guessHeading(choices[0]?.chance ? t('advice-choices') : t('advice-choices-alone')),
    meters(choices, 'guess'),
    remark(rests_on),
    leading.length > 0 && [
      guessHeading(t('advice-leading')),
      remark(t('advice-leading-about')),
      meters(leading, 'guess'),
    ],
    rivals.length > 0 && [
      guessHeading(t('advice-rivals')),
      rivals.map(({ player, text }) =>
        h('div', { class: 'row-text' }, portrait(table.view, player), h('span', {}, text)),
      ),
    ],
  ];
  return { title: t('advice-figures'), body: withAdvice(table, draw) };
}

/** @param {ReviewSection} section */
export const reviewSection = ({ title, aside, lines }) => [
  title && h('h3', {}, title),
  remark(aside),
  lines.map(({ event, text, detail }) =>
    h(
      'p',
      {},
      event !== null && h('b', {}, t('advice-at-entry', { event }), ' '),
      text,
      detail && h('small', {}, ' ', detail),
    ),
  ),
];

/** @param {PageView} view @returns {Parts} */
export function reviewSheet(view) {
  const answer = answerFor(view, 'review', () =>
    ask('review', { log: view.log, tables: view.tables }, { isSlow: true }),
  );
  /** The details follow the outcome, which has no title. @param {ReviewSection[]} sections */
  const draw = (sections) => {
    const end = sections.findIndex(({ title }) => !title) + 1;
    return [
      sections.slice(0, end).map(reviewSection),
      fold(t('advice-review-details'), sections.slice(end).map(reviewSection)),
    ];
  };
  return { title: t('advice-review'), body: whenAnswered(answer, draw) };
}

// Entries that may be wrong: a conflict, a check of a proof, and the audit.

import { answerFor, whenAnswered } from '../app/answers.js';
import { ask } from '../app/backend.js';
import { allCards, cellOf } from '../app/log.js';
import { t } from '../app/messages.js';
import { closeSheet, openSheet } from '../app/navigation.js';
import { attempt } from '../app/notices.js';
import { cardRow } from '../art/pictures.js';
import { argumentSteps } from '../grid/why.js';
import { editSetup } from '../setup/actions.js';
import { chips } from '../ui/chips.js';
import { button, fold, meters, remark } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { scrollToOnce } from '../ui/focus.js';
import { percent } from '../ui/text.js';
import { changeGame, enter } from './session.js';
import { storyRow } from './story.js';

/** Of guesses, and of one guess's choices. The rest are a tap away. */
const SHOWN = 3;
const RATES = [0, 0.01, 0.02, 0.05, 0.1];

/** @param {PageView} view @param {PageCommand} command */
const answer = (view, command) => attempt(() => changeGame(view, command));

/** @param {Shape[]} items @param {(some: Shape[]) => Shape} group */
const firstFew = (items, group) => [
  group(items.slice(0, SHOWN)),
  items.length > SHOWN &&
    fold(t('table-more-guesses', { count: items.length - SHOWN }), group(items.slice(SHOWN))),
];

/** @param {Shape[]} buttons */
const answers = (buttons) =>
  h(
    'div',
    { class: 'answers' },
    firstFew(buttons, (some) => h('div', { class: 'row' }, some)),
  );

/** @param {Shape[]} rows */
const guesses = (rows) => firstFew(rows, (some) => h('ul', { class: 'guesses' }, some));

/** @param {{text: string, chance: string}} slip @param {Shape} buttons */
const guessRow = ({ text, chance }, buttons) =>
  h('li', {}, h('p', {}, text, ' ', h('b', {}, chance)), buttons);

/** @param {PageView} view @param {PageCheck} check @param {number} index */
export function checkAnswers(view, { confirm, choices, shows }, index) {
  /** @param {number} choice */
  const correct = async (choice) => {
    await changeGame(view, { correct: [index, choice] });
    if (shows) openSheet('shown', { holder: shows[0], card: JSON.stringify(shows[1]) });
  };
  return answers([
    button(confirm, () => answer(view, { confirm: index })),
    ...choices.map((label, choice) => button(label, () => attempt(() => correct(choice)))),
  ]);
}

/** Somebody who passed by mistake owes me a look at the card. @param {PageView} view @param {Query} query @returns {Parts} */
export function shownCardSheet(view, { holder, card }) {
  const cards = allCards(view).filter(
    (one) => card?.includes(JSON.stringify(one)) && cellOf(view, one, holder)?.mark !== 'no',
  );
  /** @param {string} shown */
  const choose = (shown) => {
    enter({ put: { event: { type: 'reveal', player: holder, card: shown } } });
    closeSheet();
  };
  return {
    title: t('entry-which-card', { name: holder }),
    body: cardRow(view, cards, choose),
    foot: button(t('entry-not-seen'), closeSheet),
  };
}

/** The likely fix comes first. @param {PageView} view */
export function conflictPanel(view) {
  const { conflict } = view;
  if (!conflict) return null;
  // A guess that would leave the conflict standing is offered only for want of a better one.
  const whole = conflict.slips.filter(({ needsAnother }) => !needsAnother);
  /** @param {PageSlip} slip */
  const row = (slip) => {
    const place = conflict.slips.indexOf(slip);
    const labels = slip.choices.length === 1 ? [t('table-apply')] : slip.choices;
    return guessRow(
      slip,
      answers(
        labels.map((label, index) => button(label, () => answer(view, { repair: [place, index] }))),
      ),
    );
  };
  return h(
    'div',
    { id: 'conflict', key: conflict.text, after: scrollToOnce },
    conflict.slips.length > 0 && [
      h('h2', {}, t('table-likely-slips')),
      guesses((whole.length > 0 ? whole : conflict.slips).map(row)),
    ],
    h(
      'div',
      { class: 'row' },
      button(t('table-cannot-tell'), () => answer(view, { cannotTell: null })),
      button(t('table-edit-setup'), () => editSetup()),
    ),
    fold(
      t('table-conflicting'),
      h(
        'ol',
        { class: 'rows' },
        conflict.events.map((number) => storyRow(view, number)),
      ),
    ),
    fold(t('reasons-why-not-all'), argumentSteps(conflict)),
    remark(t('table-grid-stops', { number: conflict.at })),
  );
}

/** @param {PageView} view */
export function auditPanel(view) {
  const audit = answerFor(view, 'audit', () => ask('audit', { log: view.log }, { isSlow: true }));
  const rate = audit.value?.rate ?? view.log.slip_rate;
  return [
    chips(t('table-slip-rate'), {
      options: RATES.map(String),
      isOn: (option) => Number(option) === rate,
      choose: (option) => answer(view, { slipRate: Number(option) }),
      label: (option) => percent(Number(option)),
      layout: 'line',
    }),
    whenAnswered(audit, ({ summary, envelopes, heading, checks }) => [
      remark(summary.join(' ')),
      meters(envelopes.slice(0, SHOWN), 'guess'),
      checks.length > 0 && [
        h('h3', {}, heading),
        guesses(checks.map((check, index) => guessRow(check, checkAnswers(view, check, index)))),
      ],
    ]),
  ];
}

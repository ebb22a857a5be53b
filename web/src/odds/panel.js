// The likeliest envelopes, and how the odds have moved.

import { adviceFor } from '../advice/asking.js';
import { answerFor, whenAnswered } from '../app/answers.js';
import { ask } from '../app/backend.js';
import { isWholeGame } from '../app/log.js';
import { t } from '../app/messages.js';
import { state, update } from '../app/store.js';
import { cardRow } from '../art/pictures.js';
import { auditPanel } from '../table/slips.js';
import { guessHeading, meters, remark, toggled } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { drawCharts } from './charts.js';

const ENVELOPES_SHOWN = 5;

/** @param {PageEnvelope[]} best */
export const envelopeMeters = (best) =>
  meters(
    best
      .slice(0, ENVELOPES_SHOWN)
      .map(({ cards, p, chance }) => ({ label: cards.join(', '), p, chance })),
    'exact',
  );

/** What is in it is worked out only while it is unfolded. @param {string} name @param {string} title @param {() => Child} draw */
function lazyFold(name, title, draw) {
  const isOpen = state.unfolded.includes(name);
  /** @param {{target: HTMLDetailsElement}} event */
  const ontoggle = ({ target }) =>
    target.open !== isOpen && update({ unfolded: toggled(state.unfolded, name) });
  return h('details', { open: isOpen, ontoggle }, h('summary', {}, title), isOpen && draw());
}

/** @param {Table} table @param {PageView} view */
export function oddsPanel(table, view) {
  const advice =
    view === table.view && !view.noAdvice && !view.solved ? adviceFor(table).value : undefined;
  const points = () =>
    answerFor(table.view, 'chart', () => ask('chart', { log: view.log }, { isSlow: true }));
  return [
    h('h2', {}, view.solved ? t('advice-in-the-envelope') : t('odds-exact')),
    view.solved
      ? cardRow(view, view.envelopes[0].cards)
      : [
          envelopeMeters(view.envelopes),
          remark([t('odds-exact-about', { deals: view.deals }), ' ', view.caveats.join(' ')]),
        ],
    advice &&
      advice.shortlist.length > 0 && [
        guessHeading(t('odds-likely')),
        meters(advice.shortlist, 'guess'),
        remark(advice.cut),
      ],
    view.seen.length > 0 && [
      h('h2', {}, t('odds-seen')),
      view.seen.map((text) => h('p', {}, text)),
    ],
    lazyFold('chart', t('odds-chart'), () =>
      whenAnswered(points(), (whole) => drawCharts(view, whole)),
    ),
    isWholeGame(view) && lazyFold('audit', t('odds-audit'), () => auditPanel(view)),
  ];
}

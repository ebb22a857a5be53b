// The one answer at the top of a real game. A warning takes its place, and never stands under it.

import { adviceFor } from '../advice/asking.js';
import { answerFor } from '../app/answers.js';
import { ask } from '../app/backend.js';
import { t } from '../app/messages.js';
import { openSheet, turnTo } from '../app/navigation.js';
import { state } from '../app/store.js';
import { button, icon } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { drawTop, isWide } from '../ui/frames.js';
import { checkAnswers } from './slips.js';

/** @typedef {Parameters<typeof drawTop>[0]} Top */

/** @param {string} label @param {string} sheet */
const link = (label, sheet) =>
  button([label, icon('next')], () => openSheet(sheet), { class: 'link' });

/** @param {Table} table @returns {Top | undefined} */
function trouble({ view, past, trouble, isBehind }) {
  if (isBehind && trouble)
    return { tone: 'warning', title: t('table-stale'), text: t('table-stale-text') };
  if (past)
    return {
      tone: 'past',
      title: t('table-past', { at: past.at, count: view.entries.length }),
      text: view.entries[past.at - 1] ?? t('table-nothing-yet'),
    };
  if (view.conflict)
    return {
      tone: 'warning',
      title: t('table-conflict'),
      text: [
        t('table-conflict-text'),
        state.address.tab &&
          !isWide() &&
          button([t('table-conflict-link'), icon('next')], () => turnTo(''), { class: 'link' }),
      ],
    };
}

/** @param {PageView} view @returns {Top | undefined} */
function warning(view) {
  if (view.solved || view.over) return;
  const { value } = answerFor(view, 'warning', () =>
    ask('warning', { log: view.log }, { isSlow: true }),
  );
  if (value?.check)
    return {
      tone: 'warning',
      title: t('table-warning'),
      text: value.text,
      more: checkAnswers(view, value.check, 0),
    };
}

/** @param {Table} table @returns {Top} */
function recommendation(table) {
  const { view, game } = table;
  const { kind, headline, detail } = view.banner;
  const check = view.caution?.check;
  if (view.step.enters?.type === 'hand' && view.entries.length === 0)
    return { tone: '', title: t('table-first'), text: t('table-first-text') };
  if (view.over)
    return { tone: 'over', title: headline, text: [detail, link(t('table-summary'), 'summary')] };
  if (game.isTeaching)
    return {
      tone: '',
      title: t('table-teaching'),
      text: [t('table-teaching-text'), !view.noAdvice && link(t('table-ask-advice'), 'reason')],
    };
  if (view.noAdvice && check)
    return {
      tone: 'warning',
      title: t('table-warning'),
      text: [detail, ' ', view.caution?.text],
      more: checkAnswers(view, check, 0),
    };
  if (view.noAdvice) return { tone: kind, title: headline, text: detail };
  const { value, error, retry } = adviceFor(table);
  const best = value?.recommendation;
  if (error)
    return {
      tone: 'warning',
      title: t('table-no-advice'),
      text: error.message,
      more: h('div', { class: 'row' }, button(t('app-retry'), retry)),
    };
  if (!best)
    return {
      tone: '',
      title: t('table-thinking'),
      text: h('span', { class: 'pending' }, t('app-working')),
    };
  if (best.action === 'check' && check)
    return {
      tone: 'check',
      title: best.text,
      text: best.reason,
      more: checkAnswers(view, check, 0),
    };
  const tone = best.action !== 'accuse' ? '' : view.solved ? 'proven' : 'gamble';
  return { tone, title: best.title, text: [best.text, link(t('table-why'), 'reason')] };
}

/** @param {Table} table */
export function drawHeadline(table) {
  const urgent = trouble(table);
  const usual = urgent ?? recommendation(table);
  return drawTop({ ...(urgent ?? warning(table.view) ?? usual), canHide: true });
}

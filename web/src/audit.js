// Slips: what a proof rests on, a warning, and the odds that allow for them.

import { ask } from './backend.js';
import { chips } from './chips.js';
import { button, byId, fill, guessTag, h, meter } from './dom.js';
import { attempt, failure } from './notices.js';
import { change } from './session.js';
import { afterPaint } from './timing.js';

/** Of guesses, and of one guess's choices. The rest are a tap away. */
const SHOWN = 3;
const RATES = [0, 0.01, 0.02, 0.05, 0.1];

/** @param {PageView} view @param {PageCommand} command */
export const answer = (view, command) => attempt(() => change(view, command));

/**
 * The first few items, and the rest folded away.
 * @param {HTMLElement[]} items @param {(some: HTMLElement[]) => HTMLElement} group
 */
const firstFew = (items, group) => [
  group(items.slice(0, SHOWN)),
  items.length > SHOWN &&
    h('details', {}, h('summary', {}, `${items.length - SHOWN} more`), group(items.slice(SHOWN))),
];

/** @param {HTMLElement[]} buttons */
export const actions = (buttons) =>
  firstFew(buttons, (some) => h('div', { class: 'actions' }, some));

/** @param {HTMLElement[]} rows */
export const guesses = (rows) => firstFew(rows, (some) => h('ul', { class: 'entries' }, some));

/** @param {PageView} view @param {PageCheck} check @param {number} index */
function answers(view, { confirm, choices }, index) {
  const corrections = choices.map((label, choice) =>
    button(label, () => answer(view, { correct: [index, choice] })),
  );
  return actions([button(confirm, () => answer(view, { confirm: index })), ...corrections]);
}

/** @param {PageView} view @param {PageCaution | null} caution */
function drawCaution(view, caution) {
  const parts = caution && [
    h('p', {}, caution.text),
    ...(caution.check ? answers(view, caution.check, 0) : []),
  ];
  fill(byId('caution'), parts && h('div', {}, parts));
}

/** @type {PageView | null} */
let shown = null;

/** Whether it is of the whole game, and that is possible. @param {PageView} view */
const isWhole = (view) => !view.conflict && view.at === view.entries.length;

/** What the proof rests on, or else a warning if there is one. @param {PageView | null} view */
export function showCaution(view) {
  shown = view;
  if (!view) return fill(byId('caution'));
  drawCaution(view, view.caution);
  if (view.solved || !isWhole(view)) return;
  afterPaint(async () => {
    // A server that does not answer is told of with the next entry.
    const warning =
      view === shown &&
      (await ask('warning', { log: view.log }, { isSlow: true }).catch(() => null));
    if (warning && view === shown) drawCaution(view, warning);
  });
}

const contents = h('div', {});
export const auditPanel = h(
  'details',
  { ontoggle: () => showAudit() },
  h('summary', {}, 'Allowing for slips ', guessTag()),
  contents,
);

/** @param {PageView} view @param {PageAudit} audit */
function parts(view, { summary, envelopes, heading, checks }) {
  const rows = checks.map((check, index) =>
    h(
      'li',
      {},
      h('div', {}, h('b', {}, `${check.chance} `), check.text),
      answers(view, check, index),
    ),
  );
  return [
    h('p', { class: 'key' }, summary.join(' ')),
    h(
      'ol',
      { class: 'meters guess' },
      envelopes.slice(0, SHOWN).map(({ label, chance, p }) => meter(label, chance, p)),
    ),
    rows.length > 0 && [h('h3', {}, heading), ...guesses(rows)],
  ];
}

/** It comes first, so that the answer below never moves it. @param {PageView} view @param {number} [rate] */
const rateChoice = (view, rate) =>
  chips('How often people pass by mistake', {
    options: RATES.map(String),
    isOn: (option) => Number(option) === rate,
    choose: (option) => answer(view, { slipRate: Number(option) }),
    label: (option) => `${Math.round(Number(option) * 100)}%`,
    layout: 'line',
  });

/** It is worked out only while it is unfolded, and always for the whole game. */
export async function showAudit() {
  const view = shown;
  auditPanel.hidden = !view || !isWhole(view);
  if (!view || !auditPanel.open || auditPanel.hidden) return;
  // Its buttons name checks by their place, so they must not outlive their view.
  fill(contents, rateChoice(view, view.log.slip_rate), h('p', {}, 'Working it out…'));
  const found = await ask('audit', { log: view.log }).then(
    (audit) => [rateChoice(view, audit.rate), ...parts(view, audit)],
    (error) => [failure(error, showAudit)],
  );
  if (view === shown) fill(contents, ...found);
}

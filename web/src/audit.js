// Slips: what a proof rests on, a warning, and the odds that allow for them.

import { ask } from './backend.js';
import { button, byId, chips, fill, h, meter } from './dom.js';
import { change, currentView } from './session.js';
import { attempt, toast } from './sheet.js';

/** Of guesses, and of one guess's choices. The rest are a tap away. */
const SHOWN = 3;
const RATES = [0, 0.01, 0.02, 0.05, 0.1];

/** The next question takes the place of the last, so a second tap this soon is not meant for it. */
const DOUBLE_TAP_MS = 600;
let answeredAt = -Infinity;

/** Carries out an answer, and says what it changed. @param {PageView} view @param {PageCommand} command */
export function answer({ log }, command) {
  if (performance.now() - answeredAt < DOUBLE_TAP_MS) return;
  answeredAt = performance.now();
  attempt(async () => {
    await change(log, command);
    toast(currentView()?.changed);
  });
}

/**
 * The first few items, and the rest folded away.
 * @param {HTMLElement[]} items @param {(some: HTMLElement[]) => HTMLElement} group
 */
export const firstFew = (items, group) => [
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
function showCaution(view, caution) {
  fill(
    byId('caution'),
    caution && [
      h('p', {}, caution.text),
      ...(caution.check ? answers(view, caution.check, 0) : []),
      caution.course && h('p', {}, caution.course),
    ],
  );
}

/** What the proof rests on, or else a warning if there is one. @param {PageView} view */
export function showVerdictsCaution(view) {
  showCaution(view, view.caution);
  if (view.solved || view.conflict || view.at < view.entries.length) return;
  // After the grid is painted, so that a tap does not wait for it.
  const look = async () => {
    const warning = view === currentView() && (await ask('warning', { log: view.log }));
    if (warning && view === currentView()) showCaution(view, warning);
  };
  requestAnimationFrame(() => setTimeout(() => attempt(look)));
}

const contents = h('div', {});
export const auditPanel = h(
  'details',
  { ontoggle: () => showAudit() },
  h('summary', {}, 'Allowing for slips ', h('span', { class: 'tag' }, 'guess')),
  contents,
);

/** @param {PageView} view @param {PageAudit} audit */
function parts(view, { rate, summary, envelopes, heading, checks }) {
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
    chips(
      'How often people pass by mistake',
      RATES.map(String),
      (option) => Number(option) === rate,
      (option) => answer(view, { slipRate: Number(option) }),
      (option) => `${Math.round(Number(option) * 100)}%`,
    ),
  ];
}

/** It is worked out only while it is unfolded, and always for the whole game. */
export function showAudit() {
  const view = currentView();
  auditPanel.hidden = !view || Boolean(view.conflict) || view.at < view.entries.length;
  if (!view || !auditPanel.open || auditPanel.hidden) return;
  const describe = (/** @type {Error} */ error) => [h('p', {}, error.message)];
  attempt(async () => {
    const found = await ask('audit', { log: view.log }).then(
      (audit) => parts(view, audit),
      describe,
    );
    if (view === currentView()) fill(contents, ...found);
  });
}

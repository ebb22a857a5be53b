// A student's own clauses filling the grid of a game, beside the engine's.

import { answerFor } from '../app/answers.js';
import { update } from '../app/store.js';
import { button, field, remark } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { askClassroom, whenWorkedOut } from './asking.js';
import { scrolling } from './editor.js';

/** @type {Record<Mark, string>} */
const MARKS = { yes: '✓', no: '✗', maybe: '' };

/** By exercise. @type {Map<string, {answer: string, seed: number, at: number}>} */
const watchings = new Map();

/** @param {string} title @param {Watched} game @param {Mark[][]} marks @param {Mark[][]} [truth] */
function markedGrid(title, { holders, cards }, marks, truth) {
  /** @param {Mark} mark @param {Mark | undefined} right */
  const cell = (mark, right = mark) =>
    h(
      'td',
      { class: mark === right ? mark : mark === 'maybe' ? 'missed' : 'unproven' },
      MARKS[mark] || (mark !== right && '?'),
    );
  return h(
    'table',
    { class: truth ? 'marks own' : 'marks' },
    h('caption', {}, title),
    h(
      'tr',
      {},
      h('td', {}),
      holders.map((name) => h('th', { scope: 'col', 'aria-label': name }, name.slice(0, 1))),
    ),
    cards.map((card, row) =>
      h(
        'tr',
        {},
        h('th', { scope: 'row' }, h('span', { class: !truth && 'unseen' }, card)),
        marks[row].map((mark, column) => cell(mark, truth?.[row][column])),
      ),
    ),
  );
}

/** @param {Watched} game @param {{at: number}} watching */
function drawFrame(game, watching) {
  const { text, own, engine } = game.frames[watching.at];
  const go = (/** @type {string} */ at) => {
    watching.at = Number(at);
    update();
  };
  return [
    field(`Event ${watching.at + 1} of ${game.frames.length}`, String(watching.at), go, {
      type: 'range',
      min: 0,
      max: game.frames.length - 1,
    }),
    h('p', { class: 'event' }, text),
    own
      ? scrolling(
          'Both grids',
          h(
            'div',
            { class: 'both-grids' },
            markedGrid('Your clauses', game, own, engine),
            markedGrid('The engine', game, engine),
          ),
        )
      : h(
          'p',
          { class: 'feedback wrong' },
          'From here on your clauses contradict each other, though the game is possible.',
        ),
    own &&
      remark(
        `The columns are ${game.holders.join(', ')}. A question mark is a mark that your clauses miss, and a red one is not proven.`,
      ),
  ];
}

/** @param {Answering} answering */
export function watchPanel({ key, answer }) {
  const watching = watchings.get(key);
  const start = () => {
    watchings.set(key, { answer, seed: (watching?.seed ?? 0) + 1, at: 0 });
    update();
  };
  const game =
    watching &&
    answerFor(watching, 'watch', () =>
      askClassroom('watch', { answer: watching.answer, seed: watching.seed }),
    );
  return [
    h(
      'div',
      { class: 'row' },
      button(watching ? 'Watch another game' : 'Watch my clauses follow a game', start),
    ),
    game && whenWorkedOut(game, (one) => drawFrame(one, watching)),
  ];
}

// Building a proof by tapping clauses.

import { answerFor } from '../app/answers.js';
import { Refusal } from '../app/backend.js';
import { attempt } from '../app/notices.js';
import { update } from '../app/store.js';
import { button, icon, remark } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { askClassroom } from './asking.js';
import { drawGraph } from './graph.js';

/** By exercise: the clause that was tapped first, and why two could not be resolved. @type {Map<string, {first?: number, refusal?: string}>} */
const taps = new Map();
/** What stays on the screen while the next lines are read. @type {Map<string, ProofSoFar>} */
const lastShown = new Map();

/** @param {Answering} answering @param {Addition} addition */
async function addLines({ posed: { exercise }, key, answer, write }, addition) {
  taps.delete(key);
  try {
    write((await askClassroom('prove', { exercise, answer, addition })).answer);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    taps.set(key, { refusal: `${error.message}.` });
  }
}

/** @param {Answering} answering @param {number} number */
function tapClause(answering, number) {
  const { first } = taps.get(answering.key) ?? {};
  if (first !== undefined && first !== number)
    return attempt(() => addLines(answering, { resolvent: [first, number] }));
  taps.set(answering.key, { first: first === number ? undefined : number });
  update();
}

/** @param {Answering} answering */
export function proofBuilder(answering) {
  const { posed, key, answer, write } = answering;
  const read = answerFor(posed, ['prove', answer], () =>
    askClassroom('prove', { exercise: posed.exercise, answer, addition: null }),
  );
  if (read.value) lastShown.set(key, read.value);
  const { boxes = [], numbers = [], fault, done } = lastShown.get(key) ?? {};
  const { first, refusal } = taps.get(key) ?? {};
  /** @param {string} label @param {Addition} addition */
  const adding = (label, addition) =>
    button(label, () => attempt(() => addLines(answering, addition)), { disabled: Boolean(fault) });
  /** @param {GraphBox} box @param {number} index */
  const clause = ({ label, from }, index) =>
    button(
      [
        h('code', {}, label),
        from.length > 0 &&
          h('small', {}, `from ${from.map((part) => numbers[part]).join(' and ')}`),
      ],
      () => tapClause(answering, numbers[index]),
      { class: 'chip', disabled: Boolean(fault), 'aria-pressed': numbers[index] === first },
    );
  const trouble =
    refusal ?? (fault && `${fault} Take it back, or correct it, to go on.`) ?? read.error?.message;
  return [
    h(
      'div',
      { class: 'row adding' },
      adding('Add the premises', 'premises'),
      adding('Add the query', 'query'),
      adding('Add the negated query', 'negatedQuery'),
    ),
    boxes.length > 1 && !done && !fault && remark('Tap two clauses to resolve them.'),
    h('div', { class: 'clauses' }, boxes.map(clause)),
    fault && h('pre', {}, answer.trimEnd().split('\n').slice(boxes.length).join('\n')),
    h('div', { role: 'status' }, trouble && h('p', { class: 'feedback wrong' }, trouble)),
    done && drawGraph('Your proof', boxes, false),
    answer.trim() !== '' &&
      h(
        'div',
        { class: 'row' },
        button([icon('undo'), 'Take back the last line'], () =>
          write(answer.trimEnd().replace(/.*$/, '')),
        ),
      ),
  ];
}

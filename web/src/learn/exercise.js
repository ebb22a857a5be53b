// One exercise: what it asks, the answer so far, and the feedback.

import { answerFor } from '../app/answers.js';
import { button, remark } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { askClassroom, whenWorkedOut } from './asking.js';
import { answerForm } from './forms.js';
import { keepWork, workKey, workOn } from './progress.js';
import { watchPanel } from './watching.js';

/** @type {Record<ExerciseKind, string>} */
const INSTRUCTIONS = {
  table: 'Tap each empty box to make it true, and again to make it false.',
  classify: 'Is this true under every assignment, under some, or under none?',
  model: 'Choose values that make all of these true.',
  counterexample: 'Choose values that make the premises true and the query false.',
  translate: 'Write this as a formula. Any formula that means the same is right.',
  cnf: 'Write this in CNF, at once or with one step on each line.',
  proof: 'Prove the query by contradiction.',
  sound: 'Whatever the letters stand for, does this rule lead only to what is entailed?',
  complete: 'Does this method say yes to every query that is entailed?',
  encode: 'Write what the rules and each event say.',
};

/** Judgements last only while the answer is the same. @type {Map<string, {answer: string}>} */
const checks = new Map();

/** @param {Posed} posed */
function givens({ exercise: { kind, text, formula, premises, query }, method, variables }) {
  const [first, second] = kind === 'sound' ? ['From', 'Conclude'] : ['Premises', 'Query'];
  const row = (/** @type {string} */ title, /** @type {string[]} */ formulas) => [
    h('dt', {}, title),
    formulas.map((one) => h('dd', {}, h('code', {}, one))),
  ];
  const isWorded = kind === 'translate' || kind === 'proof';
  return [
    text && h('blockquote', {}, text),
    method && h('blockquote', {}, method),
    formula && h('p', { class: 'given' }, h('code', {}, formula)),
    isWorded &&
      h(
        'ul',
        { class: 'meanings' },
        variables.map(
          ([name, words]) => words && h('li', {}, h('code', {}, name), ` says that ${words}.`),
        ),
      ),
    premises && h('dl', {}, row(first, premises), query && row(second, [query])),
  ];
}

/** @param {Posed} posed @param {string} key @param {{answer: string}} check */
function feedback({ exercise }, key, check) {
  const { answer } = check;
  const judged = answerFor(check, 'judge', async () => {
    const judgement = await askClassroom('judge', { exercise, answer });
    if (workOn(key).answer === answer) keepWork(key, { answer, isRight: judgement.right === true });
    return judgement;
  });
  return whenWorkedOut(judged, ({ right, remarks }) =>
    h(
      'div',
      { class: `feedback ${right === null ? 'open' : right ? 'right' : 'wrong'}`, after: showOnce },
      h(
        'strong',
        {},
        right === null ? 'Your answer is saved.' : right ? 'That is right.' : 'Not yet.',
      ),
      remarks.map((text) => h(text.includes('\n') ? 'pre' : 'p', {}, text)),
    ),
  );
}

/** @type {WeakSet<Element>} */
const shown = new WeakSet();

/** @param {Element} element */
function showOnce(element) {
  if (!shown.has(element)) element.scrollIntoView({ block: 'nearest' });
  shown.add(element);
}

/** @param {Posed} posed @param {string} owner @param {string} heading */
function drawPosed(posed, owner, heading) {
  const key = workKey(posed.exercise, owner);
  const { answer = posed.outline, isRight } = workOn(key);
  const check = checks.get(key);
  /** @type {Answering} */
  const answering = { posed, key, answer, write: (text) => keepWork(key, { answer: text }) };
  const checkIt = () => {
    checks.set(key, { answer });
    keepWork(key, { answer, isRight });
  };
  return [
    h('h2', {}, heading, posed.title, ' ', isRight && h('span', { class: 'tag done' }, 'done')),
    h('p', {}, INSTRUCTIONS[posed.exercise.kind]),
    givens(posed),
    answerForm(answering),
    h('div', { class: 'row' }, button('Check my answer', checkIt, { class: 'check' })),
    h('div', { 'aria-live': 'polite' }, check?.answer === answer && feedback(posed, key, check)),
    posed.exercise.kind === 'encode' && watchPanel(answering),
  ];
}

/**
 * @param {Exercise} exercise It must be the same object each time that it is drawn.
 * @param {{seed?: number, owner?: string, heading?: string, points?: number}} [how] `owner` keeps one sheet's work apart.
 */
export function drawExercise(exercise, { seed = 0, owner = '', heading = '', points } = {}) {
  const posed = answerFor(exercise, seed, () => askClassroom('pose', { exercise, seed }));
  return h(
    'section',
    { class: 'exercise' },
    whenWorkedOut(posed, (one) => drawPosed(one, owner, heading)),
    points !== undefined && remark(`It is worth ${points} ${points === 1 ? 'point' : 'points'}.`),
  );
}

// Answers that a screen needs from the library. They are asked for by being drawn.

import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { NoAnswer } from './backend.js';
import { t } from './messages.js';
import { state, update } from './store.js';

/** About a frame, which leaves the browser the time to show the effect of a tap. */
const FRAME_MS = 16;

/** @type {WeakMap<object, Map<string, Answer<any>>>} */
const answers = new WeakMap();

/** @param {() => unknown} work */
export const afterPaint = (work) => setTimeout(work, FRAME_MS);

/**
 * An answer lives as long as what it is `about`, so an old one never passes for new.
 * @template T
 * @param {object} about @param {unknown} question @param {() => Promise<T>} load
 * @returns {Answer<T>}
 */
export function answerFor(about, question, load) {
  const known = answers.get(about) ?? new Map();
  const key = JSON.stringify(question);
  answers.set(about, known);
  /** @type {Answer<T>} */
  const answer = known.get(key) ?? { retry: () => (known.delete(key), update()) };
  answer.frame = state.frame;
  if (known.has(key)) return answer;
  known.set(key, answer);
  afterPaint(async () => {
    if (answer.frame !== state.frame) return known.delete(key);
    await load().then(
      (value) => (answer.value = value),
      (error) => (answer.error = error),
    );
    update();
  });
  return answer;
}

/** @template T @param {Answer<T>} answer @param {(value: T) => Child} draw @returns {Child} */
export function whenAnswered({ value, error, retry }, draw) {
  if (value !== undefined) return draw(value);
  if (!error) return h('p', { class: 'pending' }, t('app-working'));
  return h(
    'div',
    {},
    h('p', {}, error.message),
    error instanceof NoAnswer && button(t('app-retry'), retry),
  );
}

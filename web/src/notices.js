// Errors and other notices, and the sign of waiting. They show wherever the user is looking.

import { NoAnswer } from './backend.js';
import { button, byId, h } from './dom.js';

/** @typedef {'error' | 'storage' | 'server' | 'refused' | 'done'} Topic */

/** These answer a tap, so they go on the sheet if one is open. @type {Topic[]} */
const ANSWERS = ['error', 'done'];

/**
 * Shows a message in place of any earlier one on the same topic, or without one, removes that.
 * @param {Topic} topic @param {string} [message] @param {HTMLElement} [action]
 */
export function notify(topic, message, action) {
  const old = document.querySelector(`[data-topic="${topic}"]`);
  if (message && old?.getAttribute('data-message') === message) return;
  old?.remove();
  if (!message) return;
  const onSheet = ANSWERS.includes(topic) && document.querySelector('#sheet[open] .notices');
  const dismiss = button('Dismiss', () => notify(topic));
  (onSheet || byId('notices')).prepend(
    h(
      'div',
      { class: 'notice', 'data-topic': topic, 'data-message': message },
      h('p', {}, message),
      h('div', { class: 'actions' }, action, dismiss),
    ),
  );
}

/** @type {Set<unknown>} */
const awaited = new Set();

/** @param {unknown} what @param {boolean} isAwaited */
export function setWaiting(what, isAwaited) {
  if (isAwaited) awaited.add(what);
  else awaited.delete(what);
  byId('waiting').toggleAttribute('hidden', awaited.size === 0);
}

/** @param {unknown} error @param {() => unknown} retry Offered if it may help. */
export function report(error, retry) {
  const again = error instanceof NoAnswer ? button('Retry', retry) : undefined;
  notify('error', error instanceof Error ? error.message : String(error), again);
}

/** Runs what a tap asked for, and shows that it takes time or has gone wrong. @param {() => unknown} work */
export async function attempt(work) {
  const token = {};
  ANSWERS.forEach((topic) => notify(topic));
  setWaiting(token, true);
  try {
    await work();
  } catch (error) {
    report(error, () => attempt(work));
  } finally {
    setWaiting(token, false);
  }
}

/** For a panel whose contents could not be worked out. @param {Error} error @param {() => unknown} retry */
export const failure = (error, retry) =>
  h('div', {}, h('p', {}, error.message), error instanceof NoAnswer && button('Retry', retry));

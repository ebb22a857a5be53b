// Errors and other notices, and the sign of waiting.

import { iconButton, moveButton } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { NoAnswer } from './backend.js';
import { t } from './messages.js';
import { state, update } from './store.js';

/**
 * Shows a message in place of any earlier one on its topic. Without one, removes that.
 * @param {Topic} topic @param {string} [message] @param {Move} [action]
 */
export function notify(topic, message, action) {
  if (!message && !state.notices[topic]) return;
  update({ notices: { ...state.notices, [topic]: message ? { message, action } : undefined } });
}

/** Removes those that answered an earlier tap. */
export function clearAnswers() {
  notify('error');
  notify('done');
}

/** @param {unknown} error @param {() => unknown} retry Offered if it may help. */
export function report(error, retry) {
  const again = error instanceof NoAnswer ? { label: t('app-retry'), act: retry } : undefined;
  notify('error', error instanceof Error ? error.message : String(error), again);
}

/** Runs what a tap asked for, and shows that it takes time or has gone wrong. @param {() => unknown} work */
export function attempt(work) {
  clearAnswers();
  return withWaiting(work);
}

/** The same for work that follows from a tap, whose notices stay. @param {() => unknown} work */
export async function withWaiting(work) {
  update({ awaited: state.awaited + 1 });
  try {
    await work();
  } catch (error) {
    report(error, () => attempt(work));
  } finally {
    update({ awaited: state.awaited - 1 });
  }
}

/** @param {string} key @param {Notice} notice @param {() => unknown} [dismiss] */
export const drawNotice = (key, { message, action }, dismiss) =>
  h(
    'div',
    { class: `notice ${key}`, key },
    h('p', {}, message),
    action && moveButton(action),
    dismiss && iconButton('close', t('app-dismiss'), dismiss),
  );

export const drawNotices = () =>
  Object.entries(state.notices).map(
    ([topic, notice]) =>
      notice && drawNotice(topic, notice, () => notify(/** @type {Topic} */ (topic))),
  );

// The one dialog, the cover that hides the screen, and alerts.

import { button, byId, fill, h } from './dom.js';

const sheet = /** @type {HTMLDialogElement} */ (byId('sheet'));
const cover = /** @type {HTMLDialogElement} */ (byId('cover'));
cover.addEventListener('click', () => cover.close());
sheet.addEventListener('click', (event) => event.target === sheet && sheet.close());

// The sheet is modal by these two rules and not by showModal(), which restyles the whole grid on
// closing, just when a tap should be answered at once.
addEventListener('keydown', ({ key }) => key === 'Escape' && !cover.open && sheet.close());
addEventListener('focusin', ({ target }) => {
  if (sheet.open && !cover.open && !sheet.contains(/** @type {Node} */ (target)))
    byId('sheet-title').focus();
});

export const hideScreen = () => cover.showModal();
export const closeSheet = () => sheet.close();

/** Opens the sheet, and returns its body to be filled. @param {string} title */
export function openSheet(title) {
  const body = h('div', { class: 'body' });
  const heading = h('h2', { id: 'sheet-title', tabindex: -1 }, title);
  fill(
    sheet,
    h('div', { class: 'top' }, heading, button('Hide', hideScreen), button('Close', closeSheet)),
    h('div', { role: 'alert' }),
    body,
  );
  if (!sheet.open) sheet.show();
  heading.focus();
  return body;
}

/**
 * Shows a message where the user is looking, in place of any earlier one on the same `topic`.
 * Without a message it only removes that one.
 * @param {string} topic @param {string} [message] @param {HTMLElement} [action]
 */
export function notify(topic, message, action) {
  document.querySelector(`[data-topic="${topic}"]`)?.remove();
  if (!message) return;
  const dismiss = button('Dismiss', () => notify(topic));
  const place =
    (topic === 'error' && sheet.open && sheet.querySelector('[role=alert]')) || byId('alerts');
  place.append(
    h('div', { class: 'alert', 'data-topic': topic }, h('p', {}, message), action, dismiss),
  );
}

/** Runs `work`, and shows what goes wrong in it. @param {() => Promise<unknown>} work */
export async function attempt(work) {
  try {
    notify('error');
    await work();
  } catch (error) {
    notify('error', error instanceof Error ? error.message : String(error));
  }
}

// The one dialog, the cover that hides the screen, and alerts.

import { button, byId, fill, h } from './dom.js';
import { recall, remember } from './storage.js';

const TOAST_MS = 10_000;

const sheet = /** @type {HTMLDialogElement} */ (byId('sheet'));
const cover = /** @type {HTMLDialogElement} */ (byId('cover'));
cover.addEventListener('click', () => cover.close());
cover.addEventListener('close', () => remember('hidden', undefined));
if (recall('hidden')) cover.showModal();
sheet.addEventListener('click', (event) => event.target === sheet && sheet.close());

// The sheet is modal by these two rules and not by showModal(), which restyles the whole grid on
// closing, just when a tap should be answered at once.
addEventListener('keydown', ({ key }) => key === 'Escape' && !cover.open && sheet.close());
addEventListener('focusin', ({ target }) => {
  if (sheet.open && !cover.open && !sheet.contains(/** @type {Node} */ (target)))
    byId('sheet-title').focus();
});

export function hideScreen() {
  cover.showModal();
  remember('hidden', true);
}

export const closeSheet = () => sheet.close();

/** Makes a phone's back gesture close the sheet rather than leave the page. */
function watchForBack() {
  const watcher = typeof CloseWatcher === 'undefined' ? null : new CloseWatcher();
  if (watcher) watcher.onclose = closeSheet;
  sheet.addEventListener('close', () => watcher?.destroy(), { once: true });
}

sheet.addEventListener('close', () => sheet.open || rescueFocus());

/** For when the control that had the focus is gone. */
export function rescueFocus() {
  if (document.activeElement === document.body || sheet.contains(document.activeElement))
    byId('add').focus({ preventScroll: true });
}

/**
 * Opens the sheet, and returns its body to be filled.
 * @param {string} title @param {() => unknown} [discard] Runs if it is closed by its own button.
 */
export function openSheet(title, discard) {
  const body = h('div', { class: 'body' });
  const heading = h('h2', { id: 'sheet-title', tabindex: -1 }, title);
  const close = () => {
    discard?.();
    closeSheet();
  };
  fill(
    sheet,
    h('div', { class: 'top' }, heading, button('Hide', hideScreen), button('Close', close)),
    h('div', { role: 'alert' }),
    body,
  );
  if (!sheet.open) {
    sheet.show();
    watchForBack();
  }
  heading.focus();
  return body;
}

let toastTimer = 0;

/**
 * Says for a while what a tap has done, within reach of the thumb. Without a message it stops.
 * @param {string | null} [message] @param {HTMLElement} [action]
 */
export function toast(message, action) {
  clearTimeout(toastTimer);
  if (!message && !byId('toast').firstChild) return;
  fill(byId('toast'), message && h('div', {}, h('p', {}, message), action));
  if (message) toastTimer = setTimeout(() => toast(), TOAST_MS);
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

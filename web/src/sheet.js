// The one dialog, and the cover that hides the screen.

import { button, byId, fill, h } from './dom.js';
import { failure } from './notices.js';
import { recall, remember } from './storage.js';
import { afterPaint } from './timing.js';

/**
 * @typedef {object} Sheet
 * @property {HTMLElement} title
 * @property {HTMLElement} head Stays above the body.
 * @property {HTMLElement} body Scrolls.
 * @property {HTMLElement} foot Stays below it.
 * @property {() => void} close Does nothing once another sheet has taken its place.
 */

const sheet = /** @type {HTMLDialogElement} */ (byId('sheet'));
const cover = /** @type {HTMLDialogElement} */ (byId('cover'));
cover.addEventListener('click', () => cover.close());
cover.addEventListener('close', () => cover.open || remember('hidden', undefined));
if (recall('hidden')) cover.showModal();
sheet.addEventListener('click', (event) => event.target === sheet && closeSheet());

// The sheet is modal by these two rules and not by showModal(), which restyles the whole grid on
// closing, just when a tap should be answered at once.
addEventListener('keydown', ({ key }) => key === 'Escape' && !cover.open && closeSheet());
addEventListener('focusin', ({ target }) => {
  if (sheet.open && !cover.open && !sheet.contains(/** @type {Node} */ (target)))
    byId('sheet-title').focus();
});

export function hideScreen() {
  cover.showModal();
  remember('hidden', true);
}

/** Makes a phone's back gesture close the sheet rather than leave the page. @type {{destroy(): void} | null} */
let backWatcher = null;

function closeSheet() {
  if (!sheet.open) return;
  backWatcher?.destroy();
  remember('form', undefined);
  sheet.close();
  // Its controls must not be taken for those of the page, but clearing them can wait.
  afterPaint(() => sheet.open || sheet.replaceChildren());
}

sheet.addEventListener('close', () => sheet.open || rescueFocus());

/** For when the control that had the focus is gone. */
export function rescueFocus() {
  if (document.activeElement === document.body) byId('add').focus({ preventScroll: true });
}

/** @param {string} name @returns {Sheet} */
export function openSheet(name) {
  const title = h('h2', { id: 'sheet-title', tabindex: -1 }, name);
  const head = h('div', { class: 'head' });
  const body = h('div', { class: 'body' });
  const foot = h('div', { class: 'foot' });
  const top = h(
    'div',
    { class: 'top' },
    title,
    button('Hide', hideScreen),
    button('Close', closeSheet),
  );
  const notices = h('div', { class: 'notices', role: 'alert' });
  fill(sheet, top, h('div', { class: 'anchor' }, notices), head, body, foot);
  remember('form', undefined);
  if (!sheet.open) {
    sheet.show();
    if (typeof CloseWatcher !== 'undefined')
      backWatcher = Object.assign(new CloseWatcher(), { onclose: closeSheet });
  }
  title.focus();
  return { title, head, body, foot, close: () => void (body.isConnected && closeSheet()) };
}

/** A sheet that only tells something. @param {string} name @param {() => Promise<import('./dom.js').Child[]>} tell */
export function openAnswer(name, tell) {
  const opened = openSheet(name);
  opened.body.tabIndex = 0;
  const load = async () => {
    fill(opened.body, h('p', {}, 'Working it out…'));
    fill(opened.body, ...(await tell().catch((error) => [failure(error, load)])));
  };
  load();
  return opened;
}

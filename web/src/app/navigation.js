// Going from one address to another, so that Back undoes each step.

import { hashOf, parseAddress, screenKey, withoutSheet } from './address.js';
import { clearAnswers, notify } from './notices.js';
import { state, update } from './store.js';

/** The browser goes back in its own time, and what it is asked next has to wait for that. */
let settled = Promise.resolve();
/** @type {(() => void) | null} */
let onOwnStepBack = null;

/** @param {Address} address @param {'pushState' | 'replaceState'} how */
function show(address, how) {
  update({ address });
  settled = settled.then(() => {
    const isOverScreen =
      'sheet' in address.query && (how === 'pushState' || history.state?.isOverScreen);
    history[how]({ isOverScreen }, '', hashOf(address));
  });
}

/**
 * A screen takes the place of an open sheet, so that Back does not bring that up again.
 * @param {string} screen @param {{query?: Query, replaces?: boolean}} [how]
 */
export function goTo(screen, { query = {}, replaces = 'sheet' in state.address.query } = {}) {
  clearAnswers();
  show({ screen, tab: '', query }, replaces ? 'replaceState' : 'pushState');
}

/** For work that waits. Gives a function that says whether the screen has been left since. */
export function watchScreen() {
  const key = screenKey(state.address);
  return () => screenKey(state.address) !== key;
}

export const goHome = () => goTo('home');

/** Back leads to the first tab, and not through all that were visited. @param {string} tab */
export function turnTo(tab) {
  const address = withoutSheet(state.address);
  if (tab !== address.tab) show({ ...address, tab }, address.tab ? 'replaceState' : 'pushState');
}

/** @param {string} sheet @param {Query} [about] */
export function openSheet(sheet, about) {
  const { query } = withoutSheet(state.address);
  const how = 'sheet' in state.address.query ? 'replaceState' : 'pushState';
  clearAnswers();
  show({ ...state.address, query: { ...query, sheet, ...about } }, how);
}

export function closeSheet() {
  if (!('sheet' in state.address.query)) return;
  const address = withoutSheet(state.address);
  notify('error');
  update({ address });
  settled = settled.then(async () => {
    if (history.state?.isOverScreen) {
      await new Promise((resolve) => {
        onOwnStepBack = () => resolve(null);
        history.back();
      });
    }
    history.replaceState(null, '', hashOf(address));
  });
}

export function followHistory() {
  update({ address: parseAddress(location.hash) });
  addEventListener('popstate', () => {
    const own = onOwnStepBack;
    onOwnStepBack = null;
    if (own) return own();
    clearAnswers();
    update({ address: parseAddress(location.hash) });
  });
}

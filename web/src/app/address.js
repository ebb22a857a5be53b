// An address names a screen, its tab and the sheet over it: `#GAME/story?sheet=why&card=Rope`.

/** These belong to a sheet, and go with it. */
const SHEET_KEYS = ['sheet', 'card', 'holder', 'event', 'game'];

/** @param {string} hash @returns {Address} */
export function parseAddress(hash) {
  const [path, query] = hash.replace(/^#/, '').split('?');
  const [screen, tab = ''] = path.split('/');
  return { screen, tab, query: Object.fromEntries(new URLSearchParams(query)) };
}

/** @param {Address} address */
export function hashOf({ screen, tab, query }) {
  const rest = String(new URLSearchParams(query));
  return `#${screen}${tab && `/${tab}`}${rest && `?${rest}`}`;
}

/** @param {Address} address @returns {Address} */
export function withoutSheet(address) {
  const kept = Object.entries(address.query).filter(([key]) => !SHEET_KEYS.includes(key));
  return { ...address, query: Object.fromEntries(kept) };
}

/** It changes only when something else has to be opened. @param {Address} address */
export const screenKey = (address) => hashOf({ ...withoutSheet(address), tab: '' });

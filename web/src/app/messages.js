// The page's sentences. They are written in locales/, and the library has read them for us.

/** @typedef {string | {variable: string, variants?: Record<string, MessagePart[]>}} MessagePart */
/** @typedef {Record<string, string | number | boolean | undefined>} Variables */

export const LANGUAGES = ['en', 'fr', 'de', 'es', 'it', 'nl'];
const PSEUDO = 'en-XA';
const CHOICE = 'clue/language';

function chosen() {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    return null;
  }
}

const wishes = [
  new URLSearchParams(globalThis.location?.search).get('lang'),
  chosen(),
  ...(globalThis.navigator?.languages ?? []).map((locale) => locale.split('-')[0]),
];
export const LANGUAGE = wishes.find((code) => [...LANGUAGES, PSEUDO].includes(code ?? '')) ?? 'en';
const PLURALS = new Intl.PluralRules(LANGUAGE);

/** @type {Record<string, MessagePart[]>} */
let messages = {};

export async function loadMessages() {
  messages = await (await fetch(`messages/${LANGUAGE}.json`)).json();
  document.documentElement.lang = LANGUAGE;
}

/** Throws, and changes nothing, if the language cannot be fetched. @param {string} code */
export async function switchLanguage(code) {
  await fetch(`messages/${code}.json`).catch(() => Promise.reject(new Error(t('app-no-language'))));
  const address = new URL(location.href);
  try {
    localStorage.setItem(CHOICE, code);
    address.searchParams.delete('lang');
  } catch {
    address.searchParams.set('lang', code);
  }
  history.replaceState(history.state, '', address);
  location.reload();
}

/** @param {MessagePart[]} parts @param {Variables} variables @returns {string} */
export function formatMessage(parts, variables) {
  /** @param {MessagePart} part */
  const text = (part) => {
    if (typeof part === 'string') return part;
    const value = variables[part.variable];
    if (!part.variants) return String(value);
    const key = typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
    const keys = [key, typeof value === 'number' ? PLURALS.select(value) : key, '*'];
    const chosen = keys.find((one) => Object.hasOwn(part.variants ?? {}, one)) ?? '*';
    return formatMessage(part.variants[chosen], variables);
  };
  return parts.map(text).join('');
}

/** @param {string} id @param {Variables} [variables] */
export const t = (id, variables = {}) => formatMessage(messages[id] ?? [id], variables);

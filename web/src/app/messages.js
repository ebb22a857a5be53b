// The page's sentences. They are written in locales/, and the library has read them for us.

/** @typedef {string | {variable: string, variants?: Record<string, MessagePart[]>}} MessagePart */
/** @typedef {Record<string, string | number | boolean | undefined>} Variables */

export const LANGUAGE = new URLSearchParams(globalThis.location?.search).get('lang') ?? 'en';
const PLURALS = new Intl.PluralRules('en');

/** @type {Record<string, MessagePart[]>} */
let messages = {};

export async function loadMessages() {
  const response = await fetch(`messages/${encodeURIComponent(LANGUAGE)}.json`);
  if (!response.ok) location.search = '';
  messages = await response.json();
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

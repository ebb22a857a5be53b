// Names in any script: keeping them in their place, and measuring them.

import { LANGUAGE } from '../app/messages.js';

const RIGHT_TO_LEFT = ['Arabic', 'Hebrew', 'Syriac', 'Thaana', 'Nko', 'Adlam']
  .map((script) => `\\p{Script=${script}}`)
  .join('');
const WORD = `[${RIGHT_TO_LEFT}][${RIGHT_TO_LEFT}\\p{M}\\u200c\\u0640]*`;
const RUN = new RegExp(`${WORD}(?: ${WORD})*`, 'gu');

/** Left alone, two such names with only a comma between them would swap places. @param {string} text */
export const isolated = (text) => text.replace(RUN, '\u2067$&\u2069');

/** The first letter, with its accents. @param {string} name */
export const initial = (name) => name.match(/\P{M}\p{M}*/u)?.[0].toUpperCase() ?? '';

/** @type {CanvasRenderingContext2D | null} */
let ruler = null;

/** In pixels. @param {string[]} texts @param {string} font A weight and a size. */
export function widest(texts, font) {
  ruler ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement('canvas').getContext('2d')
  );
  ruler.font = `${font} system-ui, sans-serif`;
  return Math.ceil(Math.max(0, ...texts.map((text) => ruler?.measureText(text).width ?? 0)));
}

/** The browser's own variants of the language come first. */
const LOCALES = [
  ...(globalThis.navigator?.languages ?? []).filter((locale) => locale.startsWith(`${LANGUAGE}-`)),
  LANGUAGE,
];

/** @param {number} share */
export const percent = (share) => share.toLocaleString(LOCALES, { style: 'percent' });

/** A language's name for itself. @param {string} code */
export function ownName(code) {
  const name = new Intl.DisplayNames(code, { type: 'language' }).of(code) ?? code;
  return name[0].toUpperCase() + name.slice(1);
}

/** @param {number} time */
export const localTime = (time) =>
  new Date(time).toLocaleString(LOCALES, { dateStyle: 'medium', timeStyle: 'short' });

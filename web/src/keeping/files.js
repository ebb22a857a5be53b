// Files that go to the user, and come from them.

import { t } from '../app/messages.js';
import { notify } from '../app/notices.js';

const URL_LIFE_MS = 60_000;
const ENCODING_BY_MARK = new Map([
  ['255,254', 'utf-16le'],
  ['254,255', 'utf-16be'],
]);

/** @param {string} text @param {string} name */
export function download(text, name, type = 'application/json') {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

/** UTF-8, or UTF-16 with its byte-order mark. Nothing is guessed. @param {Blob} file */
export async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = ENCODING_BY_MARK.get(bytes.subarray(0, 2).join()) ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const [before] = new TextDecoder(encoding).decode(bytes).split('\uFFFD');
    throw new Error(t('keeping-not-utf8', { line: before.split('\n').length }));
  }
}

/** "2026-03-14-2105", by the local clock. @param {number} time */
export function stamp(time) {
  const date = new Date(time);
  const parts = [date.getMonth() + 1, date.getDate(), date.getHours(), date.getMinutes()];
  const [month, day, hour, minute] = parts.map((part) => String(part).padStart(2, '0'));
  return `${date.getFullYear()}-${month}-${day}-${hour}${minute}`;
}

/** Without its extension. @param {Game} game */
export const fileName = ({ started, number }) =>
  `clue-${stamp(started)}${number ? `-game-${number}` : ''}`;

/** A page that is served over plain HTTP gets no clipboard, so the text is also selected. @param {string} text */
export async function copyText(text) {
  /** @type {HTMLInputElement | null} */ (document.querySelector('[readonly]'))?.select();
  if (!navigator.clipboard) throw new Error(t('keeping-selected'));
  await navigator.clipboard.writeText(text);
  notify('done', t('keeping-copied'));
}

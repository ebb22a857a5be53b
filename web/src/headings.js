// Names for narrow columns and buttons: each one fits, and no two read the same.

import { characters, widthOf } from './text.js';

/** Stands for what is left out of the middle of a name. */
const GAP = '’';

/** @param {string[]} one @param {string[]} other */
function sharedStart(one, other) {
  const differs = one.findIndex((character, index) => character !== other[index]);
  return differs < 0 ? one.length : differs;
}

/** As many of the characters as fit, and at least one. @param {string[]} parts @param {(text: string) => boolean} fits */
function cut(parts, fits) {
  let count = parts.length;
  while (count > 1 && !fits(parts.slice(0, count).join(''))) count -= 1;
  return parts.slice(0, count);
}

/**
 * The start of the name, or if others start so too, its initial and the part that differs.
 * @param {string} name @param {string[]} others @param {(text: string) => boolean} fits
 */
function shorten(name, others, fits) {
  const whole = characters(name);
  const start = cut(whole, fits);
  const shared = Math.max(0, ...others.map((other) => sharedStart(whole, characters(other))));
  if (start.length === whole.length) return name;
  const wordsEnd = whole.lastIndexOf(' ', start.length);
  if (start.length > shared)
    return (wordsEnd > shared ? start.slice(0, wordsEnd) : start).join('').trim();
  const differs = Math.min(shared, whole.length - 1);
  const wordStart = whole.lastIndexOf(' ', differs - 1) + 1;
  const isWordShort =
    wordStart > 0 && fits(whole[0] + GAP + whole.slice(wordStart, differs + 1).join(''));
  const rest = whole.slice(isWordShort ? wordStart : differs).filter((part) => part !== ' ');
  const forms = [whole[0] + GAP, whole[0], ''].map((lead) => [lead + rest[0], ...rest.slice(1)]);
  return cut(forms.find(([least]) => fits(least)) ?? rest, fits).join('');
}

/** @param {string[]} names @param {number} width In pixels. @param {string} font */
export function shortened(names, width, font) {
  /** @param {string} text */
  const fits = (text) => widthOf(text, font) <= width;
  const others = (/** @type {number} */ own) => names.filter((_, index) => index !== own);
  const short = names.map((name, index) => shorten(name, others(index), fits));
  const isShared = (/** @type {string} */ text) =>
    short.filter((other) => other.toLowerCase() === text.toLowerCase()).length > 1;
  return short.map((text, index) =>
    isShared(text) ? cut(characters(`${index + 1}${text}`), fits).join('') : text,
  );
}

// Names for the grid's narrow columns.

import { holderName } from './dom.js';

const SHORT_PLACES = new Map([
  ['envelope', 'Env'],
  ['undealt', 'Pile'],
]);
// "Miss Scarlett" is better known by her last name.
const TITLE = /^(Miss|Mrs?\.?|Dr\.?|Colonel|Professor) /;

/**
 * Each holder's heading in at most `letters` letters. If two would read the same, the whole names
 * are turned upright instead.
 * @param {string[]} keys @param {number} letters
 */
export function headings(keys, letters) {
  const whole = keys.map(holderName);
  const cut = whole.map((name, index) => {
    if ([...name].length <= letters) return name;
    return SHORT_PLACES.get(keys[index]) ?? [...name.replace(TITLE, '')].slice(0, letters).join('');
  });
  const isUpright = new Set(cut.map((name) => name.toLowerCase())).size < keys.length;
  return { names: isUpright ? whole : cut, isUpright };
}

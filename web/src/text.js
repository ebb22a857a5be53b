// Names in any script: keeping them in their place, measuring them and cutting them.

const RIGHT_TO_LEFT = ['Arabic', 'Hebrew', 'Syriac', 'Thaana', 'Nko', 'Adlam']
  .map((script) => `\\p{Script=${script}}`)
  .join('');
const WORD = `[${RIGHT_TO_LEFT}][${RIGHT_TO_LEFT}\\p{M}\\u200c\\u0640]*`;
const RUN = new RegExp(`${WORD}(?: ${WORD})*`, 'gu');

/** Left alone, two such names with only a comma between them would swap places. @param {string} text */
export const isolated = (text) => text.replace(RUN, '\u2067$&\u2069');

/** What a reader takes for one character each. @param {string} text */
export function characters(text) {
  if (!Intl.Segmenter) return text.match(/\P{M}\p{M}*/gu) ?? [];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement('canvas').getContext('2d')
);

/** In pixels. @param {string} text @param {string} font A weight and a size. */
export function widthOf(text, font) {
  ruler.font = `${font} system-ui, sans-serif`;
  return ruler.measureText(text).width;
}

/** @param {string[]} texts @param {string} font */
export const widest = (texts, font) =>
  Math.ceil(Math.max(0, ...texts.map((text) => widthOf(text, font))));

/** @param {number} count @param {string} one @param {string} [many] */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @param {number} time */
export const localTime = (time) =>
  new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

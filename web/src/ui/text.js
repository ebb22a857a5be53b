// Names in any script: keeping them in their place, and measuring them.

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

/** @param {number} time */
export const localTime = (time) =>
  new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

// The cards of a deck, laid out to be tapped. No name breaks within a word.

import { allCards } from '../app/log.js';
import { cardPicture } from '../art/pictures.js';
import { h, memo } from '../ui/dom.js';
import { widest } from '../ui/text.js';

/** These go with entry.css. */
const FONT = '500 12.5px';
const WIDEST_SHEET = 600;
const MARGINS = 38;
const PADDING = 9;
/** Each layout, with what it needs beside the longest word. The last has two columns. */
const LAYOUTS = { pictured: 33, compact: 24, plain: 0, wide: -Infinity };

const longestWord = memo((/** @type {PageView} */ view) =>
  widest(
    allCards(view).flatMap((card) => card.split(/[ -]/)),
    FONT,
  ),
);

/** @param {PageView} view @param {Shape[]} groups */
export function cardGroups(view, groups) {
  const spare = (Math.min(innerWidth, WIDEST_SHEET) - MARGINS) / 3 - PADDING - longestWord(view);
  const [layout] = Object.entries(LAYOUTS).find(([, needed]) => needed <= spare) ?? [];
  return h('div', { class: `cards ${layout}` }, groups);
}

/** @param {PageView} view @param {string} card */
export const cardLabel = (view, card) => [cardPicture(view, card), h('span', {}, card)];

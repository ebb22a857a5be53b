// How the grid's width is shared out, and what its columns are headed.

import { shortened } from './headings.js';
import { allCards } from './log.js';
import { widest, widthOf } from './text.js';

/** These go with grid.css. */
const CARD_FONT = '600 13px';
const HEADING_FONT = '700 12px';
const CARD_PADDING = 8;
const HEADING_GAP = 3;
/** Room for ">99". */
const NARROWEST_COLUMN = 28;
/** One long word may not take more of the width. */
const MOST_FOR_CARDS = 0.45;

/** @typedef {PageHolder & {index: number, heading: string}} Column */

/** Names break between words only, and only if the columns need the room. @param {PageView} view @param {number} spare @param {number} width */
function cardColumn(view, spare, width) {
  const cards = allCards(view);
  const whole = widest(cards, CARD_FONT) + CARD_PADDING;
  const word =
    widest(
      cards.flatMap((card) => card.split(' ')),
      CARD_FONT,
    ) + CARD_PADDING;
  return Math.min(whole <= spare ? whole : word, Math.floor(width * MOST_FOR_CARDS));
}

/** @param {PageView} view @param {number} width */
export function layOut(view, width) {
  const holders = view.holders
    .map((holder, index) => ({ ...holder, index }))
    .filter(({ kind }) => kind !== 'face_up');
  const cardWidth = cardColumn(view, width - holders.length * NARROWEST_COLUMN, width);
  const columnWidth = Math.max((width - cardWidth) / holders.length, NARROWEST_COLUMN);
  const room = columnWidth - HEADING_GAP;
  const names = holders.map(({ name, short }) =>
    widthOf(name, HEADING_FONT) <= room ? name : short,
  );
  const headings = shortened(names, room, HEADING_FONT);
  /** @type {Column[]} */
  const columns = holders.map((holder, index) => ({ ...holder, heading: headings[index] }));
  // The envelope comes first, so that it stays in sight when many players need scrolling.
  columns.unshift(...columns.splice(view.log.players.length, 1));
  return { columns, cardWidth, columnWidth };
}

// How the grid's width is shared out. No name is ever cut: one that is too wide stands upright.

import { allCards, envelopeColumn } from '../app/log.js';
import { isWide } from '../ui/frames.js';
import { widest } from '../ui/text.js';

/** These go with grid.css. */
const CARD_FONT = '500 13px';
const HEADING_FONT = '600 12px';
const CARD_PADDING = 12;
const PICTURE = 28;
const HEADING_GAP = 4;
const NARROWEST_COLUMN = 24;
const ENVELOPE_COLUMN = 38;
const COMFORTABLE_COLUMN = 32;
const WIDE_PANEL = 420;
/** One long word may not take more of the width. */
const MOST_FOR_CARDS = 0.45;

export const gridWidth = () => (isWide() ? WIDE_PANEL : Math.min(innerWidth, 720));

/** The envelope comes first, so that it stays in sight when many players need scrolling. @param {PageView} view */
export function gridColumns(view) {
  const columns = view.holders
    .map((holder, index) => ({ ...holder, index }))
    .filter(({ kind }) => kind !== 'face_up');
  columns.unshift(...columns.splice(envelopeColumn(view), 1));
  return columns;
}

/** Pictures give way first, and then a card's name breaks between its words. @param {PageView} view @param {number} width */
export function gridLayout(view, width) {
  const [first, ...others] = gridColumns(view);
  const cards = allCards(view);
  const whole = widest(cards, CARD_FONT) + CARD_PADDING;
  const word =
    widest(
      cards.flatMap((card) => card.split(/[ -]/)),
      CARD_FONT,
    ) + CARD_PADDING;
  const spare = (/** @type {number} */ column) => width - ENVELOPE_COLUMN - others.length * column;
  const hasPictures = whole + PICTURE <= spare(COMFORTABLE_COLUMN);
  const cardWidth = hasPictures
    ? whole + PICTURE
    : Math.min(whole <= spare(NARROWEST_COLUMN) ? whole : word, Math.floor(width * MOST_FOR_CARDS));
  const column = Math.max((width - cardWidth - ENVELOPE_COLUMN) / others.length, NARROWEST_COLUMN);
  const isUpright =
    widest(
      others.flatMap(({ short }) => short.split(' ')),
      HEADING_FONT,
    ) >
    column - HEADING_GAP;
  const envelope = isUpright ? ENVELOPE_COLUMN : Math.max(ENVELOPE_COLUMN, Math.min(column, 64));
  return {
    hasPictures,
    isUpright,
    namesEnvelope: isUpright || widest([first.short], HEADING_FONT) <= envelope - HEADING_GAP,
    cardWidth,
    envelope,
    whole: Math.max(width, cardWidth + ENVELOPE_COLUMN + others.length * column),
  };
}

// Pawns, cards and dice. Each suspect has a shape as well as a colour.

import { h, svg } from './dom.js';

/** Within a circle of radius 1. */
const SHAPES = [
  'M0-.85a.85.85 0 1 0 .001 0z',
  'M0-1L1 0 0 1-1 0z',
  'M0-1L.98.75H-.98z',
  'M-.75-.75h1.5v1.5h-1.5z',
  'M0-1.05L.32-.38 1-.3.5.2.62.92 0 .56-.62.92-.5.2-1-.3-.32-.38z',
  'M-.33-.9h.66v.57h.57v.66h-.57v.57h-.66v-.57h-.57v-.66h.57z',
  'M0 1L-.98-.75H.98z',
  'M-.5-.85h1L1 0 .5.85h-1L-1 0z',
  'M-.9.7V0a.9.9 0 0 1 1.8 0v.7z',
  'M-.85-.85h1.7L.25 0l.6.85h-1.7L-.25 0z',
];
/** A suspect whose name has none of these words gets the colour at their place. */
const COLOURS = Object.entries({
  scarlet: '#d8342c',
  plum: '#8e44ad',
  peacock: '#2474d2',
  green: '#2e9e4f',
  mustard: '#e9b824',
  white: '#fbfbf6',
  orchid: '#e573b5',
  peach: '#f5a271',
  brunette: '#7a4e2d',
  gray: '#8d949a',
  rose: '#ee8fa9',
});
/** On a card of 24 by 24. */
const DOOR = 'M5 22V9a7 7 0 0 1 14 0v13zM12 2v20M9.5 13v2M14.5 13v2M3 22h18';
const LENS = 'M10 3a7 7 0 1 0 .01 0zM15 15l6.5 6.5M6.5 10a3.5 3.5 0 0 1 3.5-3.5';
/** By a word of their names. */
const WEAPONS = Object.entries({
  candle: 'M10 9h4v10h-4zM6 22c0-2 2-3 6-3s6 1 6 3zM12 2c2 2 2 4.5 0 4.5S10 4 12 2z',
  'knife|dagger': 'M21 3l-1.5 5.5L10 17l-3-3 8.5-9.5zM5 12l7 7M8.5 15.5L3 21',
  pip: 'M3 18L13 8c2-2 4-2 6-2h2v4h-2c-1.5 0-2 0-3 1L6 21zM5 16l3 3M18.5 5v6',
  revolver: 'M22 7H6L4 5M22 7v3h-8v2H9l-1.5 7H3l2-9 1-3M13 12c0 4-4 3-4.5 2.5',
  rope: 'M12 2v3M10 5h4v6h-4zM10 7h4M10 9h4M11 11c-7 6-4 11 1 11s8-5 1-11',
  'wrench|spanner':
    'M17 3a5 5 0 0 0-5.5 6.5L3 18a2 2 0 0 0 3 3l8.5-8.5A5 5 0 0 0 21 7l-3 3-3-1-1-3z',
});
/** For each face, the pips on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {string} name @param {number} look */
export function pawnShape(name, look) {
  const named = COLOURS.find(([word]) => name.toLowerCase().includes(word));
  const [, colour] = named ?? COLOURS[look % COLOURS.length];
  return svg('path', { class: 'piece', d: SHAPES[look % SHAPES.length], fill: colour });
}

/** @param {string} name @param {number} look */
export const pawnIcon = (name, look) =>
  svg(
    'svg',
    { class: 'icon', viewBox: '-1.2 -1.2 2.4 2.4', 'aria-hidden': true },
    pawnShape(name, look),
  );

/** @param {PageView} view @param {string} card @returns {[string, ...Element[]]} Its class, and its parts. */
function cardParts({ categories }, card) {
  const place = categories.findIndex(({ rows }) => rows.some((row) => row.card === card));
  const { isRooms, rows } = categories[place];
  const name = h('span', {}, card);
  if (place === 0 && !isRooms)
    return [
      'who',
      pawnIcon(
        card,
        rows.findIndex((row) => row.card === card),
      ),
      name,
    ];
  const d = isRooms
    ? DOOR
    : (WEAPONS.find(([word]) => new RegExp(word, 'i').test(card))?.[1] ?? LENS);
  const glyph = svg(
    'svg',
    { class: 'icon glyph', viewBox: '0 0 24 24', 'aria-hidden': true },
    svg('path', { d }),
  );
  return [isRooms ? 'where' : 'what', glyph, name];
}

/**
 * @param {PageView} view @param {string[]} cards
 * @param {{lit?: string[], show?: (card: string) => unknown}} [how] With `show`, the lit ones can be tapped.
 */
export function cardRow(view, cards, { lit = [], show } = {}) {
  /** @param {string} card */
  const draw = (card) => {
    const [kind, ...parts] = cardParts(view, card);
    const isLit = lit.includes(card);
    const look = { class: `card ${kind}${isLit ? ' lit' : ''}` };
    if (!show || !isLit) return h('div', look, parts);
    return h(
      'button',
      {
        ...look,
        'aria-label': `Show ${card}`,
        'data-key': `show ${card}`,
        onclick: () => show(card),
      },
      parts,
    );
  };
  return h(
    'ul',
    { class: 'hand' },
    cards.map((card) => h('li', {}, draw(card))),
  );
}

/** @param {number} face */
export const die = (face) =>
  svg(
    'svg',
    { class: 'die', viewBox: '0 0 12 12', role: 'img', 'aria-label': `A die showing ${face}` },
    svg('rect', { x: 0.5, y: 0.5, width: 11, height: 11, rx: 2.2 }),
    PIPS[face - 1].map((pip) =>
      svg('circle', { cx: 3 + 3 * (pip % 3), cy: 3 + 3 * Math.floor(pip / 3), r: 1.05 }),
    ),
  );

// The pictures of cards, players and dice.

import { allCards } from '../app/log.js';
import { button, icon } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { initial } from '../ui/text.js';

/** For suspects without a portrait, by their place. art.css has each one's colour. */
const COLOURS = 'scarlett plum peacock green mustard white peach brunette rose gray orchid'.split(
  ' ',
);
/** For each face, the pips on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {string | null | undefined} art @param {number} place */
export const suspectLook = (art, place) =>
  /** @type {Look} */ ({
    kind: 'suspects',
    art: art ?? null,
    colour: art ?? COLOURS[place % COLOURS.length],
  });

/** @param {PageView} view @param {string} card @returns {Look | undefined} */
export function cardLook({ categories }, card) {
  for (const { role, rows } of categories) {
    const place = rows.findIndex((row) => row.card === card);
    if (place < 0) continue;
    const { art } = rows[place];
    return role === 'suspects'
      ? suspectLook(art, place)
      : { kind: role ?? 'things', art, colour: '' };
  }
}

/** A card without a picture of its own has a plain one of its kind. @param {Look} look */
export const pictureLink = ({ kind, art }) => `art/${kind}/${art ?? 'unknown'}.svg`;

/** @param {Look | undefined} look */
export const picture = (look) =>
  look &&
  h('img', { class: `picture ${look.kind} ${look.colour}`, src: pictureLink(look), alt: '' });

/** @param {PageView} view @param {string} card */
export const cardPicture = (view, card) => picture(cardLook(view, card));

/** @param {PageView} view @param {string} name A player, or a suspect whom nobody plays. */
export function pawnLook(view, name) {
  const holder = view.holders.find(({ key }) => key === name);
  const look = cardLook(view, holder ? (holder.pawn ?? '') : name);
  return look?.kind === 'suspects' ? look : undefined;
}

/** A player's portrait, or their initial if their pawn is not known. @param {PageView} view @param {string} key */
export function portrait(view, key) {
  const { kind = 'player' } = view.holders.find((holder) => holder.key === key) ?? {};
  if (kind !== 'player')
    return h('span', { class: `badge ${kind}` }, icon(kind === 'envelope' ? 'envelope' : 'pile'));
  return (
    picture(pawnLook(view, key)) ??
    h('span', { class: 'badge', 'aria-hidden': true, 'data-initial': initial(key) })
  );
}

/** @param {PageView} view @param {string} card @param {() => unknown} [choose] */
export function playingCard(view, card, choose) {
  const look = cardLook(view, card);
  const face = [picture(look), h('span', {}, card)];
  const style = { class: `card ${look?.kind} ${look?.colour}` };
  return choose ? button(face, choose, style) : h('div', style, face);
}

/** @param {PageView} view @param {string[]} cards @param {(card: string) => unknown} [choose] */
export const cardRow = (view, cards, choose) =>
  h(
    'ul',
    { class: 'hand' },
    cards.map((card, index) =>
      h(
        'li',
        { key: card, '--index': index },
        playingCard(view, card, choose && (() => choose(card))),
      ),
    ),
  );

/** @param {PageView} view @param {string[]} cards */
export const openedEnvelope = (view, cards) =>
  h(
    'div',
    { class: 'opened-envelope' },
    cardRow(view, cards),
    h('img', { src: 'art/envelope.svg', alt: '' }),
  );

/** @param {number} face */
export const die = (face) =>
  h(
    'svg',
    { class: 'die', viewBox: '0 0 12 12', 'aria-hidden': true },
    h('rect', { x: 0.5, y: 0.5, width: 11, height: 11, rx: 2.2 }),
    PIPS[face - 1].map((pip) =>
      h('circle', { cx: 3 + 3 * (pip % 3), cy: 3 + 3 * Math.floor(pip / 3), r: 1.05 }),
    ),
  );

/** @type {Map<string, HTMLImageElement>} */
const loaded = new Map();

/** So that no tap has to wait for one. @param {PageView} view */
export function loadPictures(view) {
  for (const look of allCards(view).flatMap((card) => cardLook(view, card) ?? [])) {
    const src = pictureLink(look);
    if (!loaded.has(src)) loaded.set(src, Object.assign(new Image(), { src }));
  }
}

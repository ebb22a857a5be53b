// Draws the mansion, its rooms and its pawns. Lengths are in squares.

import { t } from '../app/messages.js';
import { cardLook, pawnLook, pictureLink } from '../art/pictures.js';
import { h } from '../ui/dom.js';
import { initial, widest } from '../ui/text.js';

const NAME_SIZE = 0.88;
const PICTURE_SIZE = 2.3;
const PAWN_RADIUS = 0.72;
/** By a room's picture. Any other room has one of them by its place. */
const FLOORS = {
  kitchen: 'tiles',
  conservatory: 'garden',
  ballroom: 'parquet',
  dining: 'boards',
  billiard: 'green',
  library: 'boards',
  lounge: 'red',
  hall: 'tiles',
  study: 'blue',
};

/** @param {string} name @param {number} size @param {string} d */
const pattern = (name, size, d) =>
  h(
    'pattern',
    { id: `floor-${name}`, class: name, width: size, height: size, patternUnits: 'userSpaceOnUse' },
    h('rect', { width: size, height: size }),
    h('path', { d }),
  );

const DEFINITIONS = h(
  'defs',
  {},
  pattern('corridor', 1, 'M0 0h1v.06H.06V1H0z'),
  pattern('tiles', 1.4, 'M0 0h.7v.7H0zM.7.7h.7v.7H.7z'),
  pattern('garden', 1, 'M.5 0L1 .5.5 1 0 .5z'),
  pattern('parquet', 1.2, 'M0 0l.6.6L1.2 0v.3l-.6.6L0 .3z'),
  pattern(
    'boards',
    2,
    'M0 0h2v.06H0zM0 .5h2v.06H0zM0 1h2v.06H0zM0 1.5h2v.06H0zM.4 0h.06v.5H.4zM1.4 1h.06v.5H1.4z',
  ),
  ['green', 'red', 'blue'].map((name) => pattern(name, 0.8, 'M.4.2l.2.2-.2.2-.2-.2z')),
  h('clipPath', { id: 'pawn-edge' }, h('circle', { r: PAWN_RADIUS })),
);

/** @param {string} text @param {number} width */
const sizeFor = (text, width) =>
  Math.min(NAME_SIZE, ((width - 0.7) * 100) / widest([text], '700 100px'));

/**
 * @param {PageView} view @param {RoomShape} room @param {number} index
 * @param {{isLit?: boolean, passage?: string | null, choose?: () => unknown}} how
 */
export function drawRoom(
  view,
  { name, label = name, centre: { x, y }, width, floor, walls, doors },
  index,
  { isLit, passage, choose },
) {
  const look = cardLook(view, name) ?? { kind: 'rooms', art: null, colour: '' };
  const all = Object.values(FLOORS);
  const kind =
    Object.entries(FLOORS).find(([art]) => art === look.art)?.[1] ?? all[index % all.length];
  const stairs = `→ ${passage}`;
  return h(
    'g',
    { class: isLit ? 'room lit' : 'room', 'data-room': name, onclick: choose },
    h('path', { d: floor, fill: `url(#floor-${kind})` }),
    h('path', { class: 'light', d: floor }),
    h('path', { class: 'walls', d: walls }),
    h('path', { class: 'door', d: doors }),
    h('image', {
      href: pictureLink(look),
      x: x - PICTURE_SIZE / 2,
      y: y - PICTURE_SIZE + 0.1,
      width: PICTURE_SIZE,
      height: PICTURE_SIZE,
    }),
    h('text', { x, y: y + 0.5, 'font-size': sizeFor(label, width) }, label),
    passage &&
      h(
        'text',
        { class: 'passage', x, y: y + 1.5, 'font-size': 0.78 * sizeFor(stairs, width) },
        stairs,
      ),
  );
}

/** @param {PageView} view @param {string} name @param {Point} point @param {Attributes} more */
export function drawPawn(view, name, { x, y }, more) {
  const look = pawnLook(view, name);
  const size = 2 * PAWN_RADIUS;
  return h(
    'g',
    {
      key: name,
      transform: `translate(${x} ${y})`,
      'data-pawn': name,
      ...more,
      class: `pawn ${look?.colour ?? ''} ${more.class ?? ''}`,
    },
    h('circle', { r: PAWN_RADIUS }),
    look
      ? h(
          'g',
          { 'clip-path': 'url(#pawn-edge)' },
          h('image', {
            href: pictureLink(look),
            x: -PAWN_RADIUS,
            y: -PAWN_RADIUS,
            width: size,
            height: size,
          }),
        )
      : h('text', {}, initial(name)),
  );
}

/** Lists beside it do all that a tap on it does. @param {Floor} floor @param {Child[]} parts */
export const drawMansion = ({ width, height, corridor, lanes }, ...parts) =>
  h(
    'svg',
    {
      class: 'mansion',
      viewBox: `-.4 -.4 ${width + 0.8} ${height + 0.8}`,
      role: 'img',
      'aria-label': t('board-picture'),
    },
    DEFINITIONS,
    h('path', { d: corridor, fill: 'url(#floor-corridor)' }),
    h('path', { class: 'lanes', d: lanes }),
    parts,
  );

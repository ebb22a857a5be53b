// The table of a game that is played: the board with its pawns, my cards, and who sits where.

import { cardRow, pawnIcon, pawnShape } from './art.js';
import { h, svg } from './dom.js';
import { RING, drawFloor, drawRoom, middle, onRing, ringFloor, squareFloor } from './floor.js';

/** @typedef {import('./floor.js').Floor} Floor @typedef {import('./floor.js').Point} Point */

/** In squares. */
const PAWN_SIZE = 0.62;
const PAWN_SPACING = 1.3;
const PAWNS_A_ROW = 4;
/** How far round the ring a step is drawn, in turns. */
const STEP_ON_RING = 0.02;
export const STEP_MS = 90;

/** @param {PlayBoard} board */
const floorOf = ({ squares, places }) => (squares ? squareFloor(squares) : ringFloor(places));

/** @param {PlayBoard} board @param {Floor} floor @param {PlayPawn[]} pawns @param {PlayPawn} pawn @returns {Point | undefined} */
function pointOf(board, floor, pawns, pawn) {
  const { spot } = pawn;
  if (!spot) return;
  if (spot.type === 'square') return middle(spot.square);
  if (spot.type === 'bound') {
    const outer = board.places.filter(({ hasCard }) => hasCard);
    const turns =
      Math.max(
        0,
        outer.findIndex(({ name }) => name === spot.name),
      ) / outer.length;
    return onRing(turns - spot.steps * STEP_ON_RING, RING.hallway);
  }
  const there = pawns.filter(
    (other) => other.spot?.type === 'place' && other.spot.name === spot.name,
  );
  const row = Math.floor(there.indexOf(pawn) / PAWNS_A_ROW);
  const inRow = Math.min(PAWNS_A_ROW, there.length - row * PAWNS_A_ROW);
  const across = (there.indexOf(pawn) % PAWNS_A_ROW) - (inRow - 1) / 2;
  const { x, y } = floor.rooms.find(({ name }) => name === spot.name)?.centre ?? { x: 0, y: 0 };
  return { x: x + across * PAWN_SPACING, y: y + 0.75 + row * PAWN_SPACING };
}

/** @param {Point} point */
const placed = ({ x, y }) => `translate(${x}px, ${y}px) scale(${PAWN_SIZE})`;

/** Where each pawn was last drawn, for it to walk from. @type {Map<string, Point>} */
const lastPoints = new Map();

/** @param {PlayPawn} pawn @param {Point} point @param {PlayWalk | null | undefined} walk */
function drawPawn({ name, look, about, isMine }, point, walk) {
  const halo = isMine && svg('circle', { class: 'halo', r: 1.45 });
  const piece = svg(
    'g',
    { class: about ? 'man' : 'man idle', 'data-pawn': name },
    halo,
    pawnShape(name, look),
  );
  piece.style.transform = placed(point);
  const from = lastPoints.get(name);
  lastPoints.set(name, point);
  if (from && walk?.pawn === name && !matchMedia('(prefers-reduced-motion: reduce)').matches) {
    const way = [from, ...walk.path.map(middle), point];
    piece.animate(
      way.map((step) => ({ transform: placed(step) })),
      STEP_MS * Math.max(way.length, 5),
    );
  }
  return piece;
}

/** @param {Scene} scene @param {PlayBoard} board */
function drawBoard({ pawns, choices, walk, act }, board) {
  const floor = floorOf(board);
  const rooms = floor.rooms.map((room, index) => {
    const { passage } = board.places[index];
    const way = choices?.go.find(({ name }) => name === room.name);
    if (way)
      return drawRoom(room, index, { ...way, passage, choose: () => act({ go: room.name }) });
    if (choices?.passage !== room.name) return drawRoom(room, index, { passage });
    const label = `Take the passage to the ${room.name}`;
    return drawRoom(room, index, { passage, isLit: true, label, choose: () => act('passage') });
  });
  // Mine is drawn last, on top.
  const pieces = [...pawns].reverse().map((pawn) => {
    const point = pointOf(board, floor, pawns, pawn);
    return point && drawPawn(pawn, point, walk);
  });
  return drawFloor(floor, { role: 'group', 'aria-label': 'The board' }, rooms, pieces);
}

/** @param {Scene} scene */
function seats({ table, pawns }) {
  /** @param {PlayPawn} pawn */
  const seat = ({ name, look, about, isOut }) =>
    h(
      'li',
      { class: isOut ? 'out' : name === table.turn && !table.ending && 'in-turn' },
      pawnIcon(name, look),
      h('div', {}, h('strong', {}, name), h('p', {}, about)),
    );
  return h(
    'ul',
    { class: 'seats', 'aria-label': 'The players' },
    pawns.filter(({ about }) => about).map(seat),
  );
}

/** Without a board, the last named cards lie on the table. @param {Scene} scene */
function cloth({ table, laid, choices }) {
  /** @param {string} about @param {string[]} [cards] */
  const draw = (about, cards) =>
    h('div', { class: 'cloth' }, h('p', {}, about), cards && cardRow(table.view, cards));
  if (choices?.asked.length) return draw('You are asked for one of these.', choices.asked);
  if (!laid) return draw(table.aim);
  return draw(
    laid.seen.length > 0 ? `Last named. Shown: ${laid.seen.join(', ')}` : 'Last named',
    laid.named,
  );
}

/**
 * @typedef {object} Scene
 * @property {PlayTable} table
 * @property {PlayPawn[]} pawns Ahead of the table's, while a turn plays out.
 * @property {PlayChoices | null} choices
 * @property {PlayWalk | null} [walk]
 * @property {PlayBeat} [laid]
 * @property {(action: PlayAction) => unknown} act
 */

/** @param {Scene} scene */
export function drawScene(scene) {
  const { table, choices, act } = scene;
  const hand = cardRow(table.view, table.view.form.myHand ?? [], {
    lit: choices?.show,
    show: (card) => act({ show: card }),
  });
  return [
    table.board ? drawBoard(scene, table.board) : cloth(scene),
    h('div', { class: 'mine', role: 'group', 'aria-label': 'My cards', tabindex: 0 }, hand),
    seats(scene),
  ];
}

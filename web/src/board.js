// The board in SVG: rooms, corridor, pawns and a route. A tap names a place.

import { svg } from './dom.js';
import { characters } from './text.js';

/** @typedef {[number, number]} Square A row and a column. */
/** @typedef {{reach: string[], route: RouteJson | null, choose: (place: string) => unknown}} Marks */

/** In squares. */
const PAWN_RADIUS = 0.46;
const DOOR_LENGTH = 0.35;

/** @param {Square[]} squares */
const outline = (squares) => squares.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join('');

/** @param {Square} square */
const middle = ([row, column]) => ({ x: column + 0.5, y: row + 0.5 });

/** @param {Square[]} squares */
function centre(squares) {
  const mean = (/** @type {number} */ axis) =>
    squares.reduce((sum, square) => sum + square[axis], 0) / squares.length;
  return middle([mean(0), mean(1)]);
}

/** A stroke across the wall between the two squares. @param {[Square, Square]} door */
function doorway([inside, outside]) {
  const { x, y } = centre([inside, outside]);
  const across = (outside[0] - inside[0]) * DOOR_LENGTH;
  const along = (outside[1] - inside[1]) * DOOR_LENGTH;
  return `M${x - across} ${y - along}L${x + across} ${y + along}`;
}

/** @param {PageRoom} room @param {Marks} marks */
function drawRoom({ name, floor, doors }, { reach, choose }) {
  const { x, y } = centre(floor);
  const words = name.split(' ');
  const lines = words.map((word, index) =>
    svg('tspan', { x, y: y + index - (words.length - 1) / 2 }, word),
  );
  return svg(
    'g',
    { class: reach.includes(name) ? 'room in-reach' : 'room', onclick: () => choose(name) },
    svg('path', { class: 'floor', d: outline(floor) }),
    svg('path', { class: 'door', d: doors.map(doorway).join('') }),
    svg('text', {}, lines),
  );
}

/** @param {PagePawn} pawn */
function drawPawn({ name, isMine, square }) {
  const { x, y } = middle(square);
  return svg(
    'g',
    { class: isMine ? 'pawn mine' : 'pawn' },
    svg('circle', { cx: x, cy: y, r: PAWN_RADIUS }),
    svg('text', { x, y }, characters(name)[0]),
  );
}

/** @param {RouteJson | null} route */
function drawRoute(route) {
  const start = Array.isArray(route?.from) ? [route.from] : [];
  const points = [...start, ...(route?.path ?? [])].map(middle);
  const end = points.at(-1);
  return [
    svg('polyline', { class: 'way', points: points.map(({ x, y }) => `${x},${y}`).join(' ') }),
    end &&
      route?.step !== 'enter' &&
      svg('circle', { class: 'stop', cx: end.x, cy: end.y, r: 0.3 }),
  ];
}

/** @param {PageBoard} board @param {Marks} marks */
export function drawBoard(board, marks) {
  const squares = board.corridor.map((square) =>
    svg('path', {
      class: 'square',
      d: outline([square]),
      'data-square': String(square),
      onclick: () => marks.choose(String(square)),
    }),
  );
  return svg(
    'svg',
    {
      class: 'board',
      viewBox: `0 0 ${board.columns} ${board.rows}`,
      role: 'img',
      'aria-label': 'The board, with the pawns and the advised way',
    },
    squares,
    board.rooms.map((room) => drawRoom(room, marks)),
    board.pawns.map(drawPawn),
    drawRoute(marks.route),
  );
}

// The board of a real game, with its pawns and the advised route. A tap names a place.

import { svg } from './dom.js';
import { drawFloor, drawRoom, middle, outline, squareFloor } from './floor.js';
import { characters } from './text.js';

/** @typedef {{reach: string[], route: RouteJson | null, choose: (place: string) => unknown}} Marks */

/** In squares. */
const PAWN_RADIUS = 0.46;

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
  const floor = squareFloor(board);
  const rooms = floor.rooms.map((room, index) =>
    drawRoom(room, index, {
      isLit: marks.reach.includes(room.name),
      choose: () => marks.choose(room.name),
    }),
  );
  const about = { role: 'img', 'aria-label': 'The board, with the pawns and the advised way' };
  return drawFloor(floor, about, squares, rooms, board.pawns.map(drawPawn), drawRoute(marks.route));
}

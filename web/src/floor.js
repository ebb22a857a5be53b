// A board of squares, or a ring of rooms, without its pawns. Lengths are in squares.

import { svg } from './dom.js';
import { widthOf } from './text.js';

/**
 * @typedef {[number, number]} Square A row and a column.
 * @typedef {{x: number, y: number}} Point
 *
 * @typedef {object} Room
 * @property {string} name
 * @property {Point} centre
 * @property {number} width
 * @property {string} floor A path.
 * @property {string} walls
 * @property {string} doors
 *
 * @typedef {{width: number, height: number, ground: SVGElement[], rooms: Room[]}} Floor
 * @typedef {{isLit?: boolean, passage?: string | null, label?: string, choose?: () => unknown}} Look
 */

const NAME_SIZE = 0.95;
const DOOR_WIDTH = 0.8;
/** Far enough apart for neighbours to differ. */
const HUE_STEP = 137;
export const RING = { size: 24, rooms: 9.3, hallway: 5, centre: 2.7, width: 5.4, height: 3.7 };

/** @param {Square[]} squares */
export const outline = (squares) =>
  squares.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join('');

/** @param {Square} square @returns {Point} */
export const middle = ([row, column]) => ({ x: column + 0.5, y: row + 0.5 });

/** @param {Square[]} squares */
function centre(squares) {
  const mean = (/** @type {number} */ axis) =>
    squares.reduce((sum, square) => sum + square[axis], 0) / squares.length;
  return middle([mean(0), mean(1)]);
}

/** Every edge that has the room on one side only. @param {Square[]} squares */
function walls(squares) {
  const inside = new Set(squares.map(String));
  /** @param {Square} square */
  const edges = ([row, column]) => [
    inside.has(`${row - 1},${column}`) ? '' : `M${column} ${row}h1`,
    inside.has(`${row + 1},${column}`) ? '' : `M${column} ${row + 1}h1`,
    inside.has(`${row},${column - 1}`) ? '' : `M${column} ${row}v1`,
    inside.has(`${row},${column + 1}`) ? '' : `M${column + 1} ${row}v1`,
  ];
  return squares.flatMap(edges).join('');
}

/** A stroke along the wall between the two squares. @param {[Square, Square]} door */
function doorway([inside, outside]) {
  const { x, y } = centre([inside, outside]);
  const across = ((outside[0] - inside[0]) * DOOR_WIDTH) / 2;
  const along = ((outside[1] - inside[1]) * DOOR_WIDTH) / 2;
  return `M${x - across} ${y - along}L${x + across} ${y + along}`;
}

/** @param {PageBoard} board @returns {Floor} */
export function squareFloor({ rows, columns, corridor, rooms }) {
  /** @param {PageRoom} room */
  const room = ({ name, floor, doors }) => ({
    name,
    centre: centre(floor),
    width: new Set(floor.map(([, column]) => column)).size,
    floor: outline(floor),
    walls: walls(floor),
    doors: doors.map(doorway).join(''),
  });
  const ground = [svg('path', { class: 'corridor', d: outline(corridor) })];
  return { width: columns, height: rows, ground, rooms: rooms.map(room) };
}

/** @param {number} turns Clockwise from the top. @param {number} radius @returns {Point} */
export const onRing = (turns, radius) => ({
  x: RING.size / 2 + radius * Math.sin(2 * Math.PI * turns),
  y: RING.size / 2 - radius * Math.cos(2 * Math.PI * turns),
});

/** The rooms in their order, around the place that has no card. @param {PlayPlace[]} places @returns {Floor} */
export function ringFloor(places) {
  const outer = places.filter(({ hasCard }) => hasCard);
  const hub = onRing(0, 0);
  /** @param {PlayPlace} place @returns {Room} */
  const room = (place) => {
    const { x, y } = place.hasCard ? onRing(outer.indexOf(place) / outer.length, RING.rooms) : hub;
    const { width, height, centre: radius } = RING;
    const shape = place.hasCard
      ? `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`
      : `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .001 0z`;
    return { name: place.name, centre: { x, y }, width, floor: shape, walls: shape, doors: '' };
  };
  const rooms = places.map(room);
  const spokes = rooms.map(({ centre: { x, y } }) => `M${x} ${y}L${hub.x} ${hub.y}`).join('');
  const ground = [
    svg('circle', { class: 'lane', cx: hub.x, cy: hub.y, r: RING.rooms }),
    svg('path', { class: 'lane', d: spokes }),
    svg('circle', { class: 'lane wide', cx: hub.x, cy: hub.y, r: RING.hallway }),
  ];
  return { width: RING.size, height: RING.size, ground, rooms };
}

/** @param {string} text @param {number} width */
const sizeFor = (text, width) =>
  Math.min(NAME_SIZE, ((width - 0.6) * 100) / widthOf(text, '600 100px'));

/** With `label`, it is a button. @param {Room} room @param {number} index @param {Look} look */
export function drawRoom(room, index, { isLit, passage, label, choose }) {
  const { x, y } = room.centre;
  const size = sizeFor(room.name, room.width);
  const stairs = `⇢ ${passage}`;
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    choose?.();
  };
  const control = label
    ? { role: 'button', tabindex: 0, 'aria-label': label, onkeydown }
    : { 'aria-hidden': true };
  const drawn = svg(
    'g',
    {
      class: isLit ? 'room lit' : 'room',
      '--hue': (20 + index * HUE_STEP) % 360,
      onclick: choose,
      ...control,
    },
    svg('path', { class: 'floor', d: room.floor }),
    svg('path', { class: 'walls', d: room.walls }),
    svg('path', { class: 'door', d: room.doors }),
    svg('text', { x, y: y - 0.6, 'font-size': size }, room.name),
  );
  const about = {
    role: 'img',
    'aria-label': `A passage leads from the ${room.name} to the ${passage}`,
  };
  const place = { x, y: y - 1.5, 'font-size': 0.75 * sizeFor(stairs, room.width) };
  return svg(
    'g',
    {},
    drawn,
    passage && svg('text', { class: 'passage', ...place, ...about }, stairs),
  );
}

/** @param {Floor} floor @param {Record<string, string>} attributes @param {import('./dom.js').Child[]} parts */
export const drawFloor = ({ width, height, ground }, attributes, ...parts) =>
  svg(
    'svg',
    { class: 'board', viewBox: `-.3 -.3 ${width + 0.6} ${height + 0.6}`, ...attributes },
    ground,
    ...parts,
  );

// A board of squares, or a ring of rooms, without its pawns. Lengths are in squares.

/**
 * @typedef {[number, number]} Square A row and a column.
 */

const DOOR_WIDTH = 0.84;
/** In squares. */
const PAWN_SPACING = 1.45;
const PAWNS_A_ROW = 3;
/** How far round the ring a step is drawn, in turns. */
const STEP_ON_RING = 0.02;
const RING = { size: 24, rooms: 9.3, hallway: 5, centre: 2.7, width: 5.4, height: 4.6 };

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
  return {
    width: columns,
    height: rows,
    corridor: outline(corridor),
    lanes: '',
    rooms: rooms.map(room),
  };
}

/** @param {number} turns Clockwise from the top. @param {number} radius @returns {Point} */
const onRing = (turns, radius) => ({
  x: RING.size / 2 + radius * Math.sin(2 * Math.PI * turns),
  y: RING.size / 2 - radius * Math.cos(2 * Math.PI * turns),
});

/** The rooms in their order, around the place that has no card. @param {PlayPlace[]} places @returns {Floor} */
export function ringFloor(places) {
  const outer = places.filter(({ hasCard }) => hasCard);
  const hub = onRing(0, 0);
  /** @param {PlayPlace} place @returns {RoomShape} */
  const room = (place) => {
    const { x, y } = place.hasCard ? onRing(outer.indexOf(place) / outer.length, RING.rooms) : hub;
    const { width, height, centre: radius } = RING;
    const shape = place.hasCard
      ? `M${x - width / 2} ${y - height / 2}h${width}v${height}h${-width}z`
      : `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .001 0z`;
    const { name, label } = place;
    return { name, label, centre: { x, y }, width, floor: shape, walls: shape, doors: '' };
  };
  const rooms = places.map(room);
  const spokes = rooms.map(({ centre: { x, y } }) => `M${x} ${y}L${hub.x} ${hub.y}`).join('');
  const circle = (/** @type {number} */ radius) =>
    `M${hub.x} ${hub.y - radius}a${radius} ${radius} 0 1 0 .001 0z`;
  const lanes = circle(RING.rooms) + spokes + circle(RING.hallway);
  return { width: RING.size, height: RING.size, corridor: '', lanes, rooms };
}

/** Where a pawn is drawn. Those in a room stand in rows. @param {PlayPlace[]} places Of a ring. @param {Floor} floor @param {{spot: PlaySpot | null}[]} pawns @param {{spot: PlaySpot | null}} pawn @returns {Point | undefined} */
export function pointOf(places, floor, pawns, pawn) {
  const { spot } = pawn;
  if (!spot) return;
  if (spot.type === 'square') return middle(spot.square);
  if (spot.type === 'bound') {
    const outer = places.filter(({ hasCard }) => hasCard);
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
  return { x: x + across * PAWN_SPACING, y: y - 1 + row * 2 * PAWN_SPACING };
}

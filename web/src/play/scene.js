// The table of a game that is played: the board with its pawns, who sits where, and my cards.

import { playerNames } from '../app/log.js';
import { t } from '../app/messages.js';
import { cardRow, playingCard, portrait } from '../art/pictures.js';
import { drawMansion, drawPawn, drawRoom } from '../board/drawing.js';
import { middle, pointOf, ringFloor, squareFloor } from '../board/layout.js';
import { h, memo } from '../ui/dom.js';
import { isWide } from '../ui/frames.js';
import { STEP_MS, hurry } from './beats.js';
import { choicesOf, makeMove } from './moves.js';

/** @type {WeakSet<PlayWalk>} */
const walked = new WeakSet();
/** Where each pawn was last drawn, for it to walk from. @type {Map<string, Point>} */
const lastPoints = new Map();

/** @param {Element} piece @param {string} name @param {Point} point @param {PlayWalk | null | undefined} walk */
function walkTo(piece, name, point, walk) {
  const from = lastPoints.get(name);
  lastPoints.set(name, point);
  if (!from || walk?.pawn !== name || walked.has(walk)) return;
  walked.add(walk);
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const way = [from, ...walk.path.map(middle), point];
  piece.animate(
    way.map(({ x, y }) => ({ transform: `translate(${x}px, ${y}px)` })),
    STEP_MS * Math.max(way.length, 5),
  );
}

const floorOf = memo((/** @type {PlayBoard} */ { squares, places }) =>
  squares ? squareFloor(squares) : ringFloor(places),
);

/** @param {Playing} playing @param {PlayBoard} board */
function drawBoard(playing, board) {
  const {
    table: { view },
    pawns,
    walk,
  } = playing;
  const choices = choicesOf(playing);
  const floor = floorOf(board);
  const rooms = floor.rooms.map((room, index) => {
    const way = choices?.go.find(({ name }) => name === room.name);
    const isPassage = choices?.passage === room.name;
    const choose = way
      ? () => makeMove(playing, { go: room.name })
      : isPassage
        ? () => makeMove(playing, 'passage')
        : undefined;
    return drawRoom(view, room, index, {
      passage: board.places[index].passage,
      isLit: way?.isLit ?? isPassage,
      choose,
    });
  });
  // Mine is drawn last, on top.
  const pieces = [...pawns]
    .sort((a, b) => Number(a.isMine) - Number(b.isMine))
    .map((pawn) => {
      const point = pointOf(board.places, floor, pawns, pawn);
      return (
        point &&
        drawPawn(view, pawn.name, point, {
          class: pawn.isMine ? 'mine' : pawn.about ? '' : 'idle',
          after: (piece) => walkTo(piece, pawn.name, point, walk),
        })
      );
    });
  return drawMansion(floor, rooms, pieces);
}

/** @param {Playing} playing */
function seats({ table, pawns }) {
  /** @param {Pawn} pawn */
  const seat = ({ name, about, isOut, isAway }) =>
    h(
      'li',
      {
        class: `row-text ${isOut ? 'out' : name === table.turn && !table.ending ? 'in-turn' : ''}`,
      },
      portrait(table.view, name),
      h(
        'span',
        {},
        h('strong', {}, name),
        ' ',
        h('small', {}, about),
        isAway && h('span', { class: 'tag away' }, t('together-away')),
      ),
    );
  return h(
    'ul',
    { class: 'seats', 'aria-label': t('play-seats') },
    pawns.filter(({ about }) => about).map(seat),
  );
}

/** Without a board, the last named cards lie on the table. @param {Playing} playing */
const cloth = ({ table, named }) =>
  h(
    'div',
    { class: 'cloth' },
    named
      ? [h('p', {}, t('play-last-named')), cardRow(table.view, named)]
      : [h('p', {}, t('play-sealed')), h('img', { src: 'art/envelope.svg', alt: '' })],
  );

/** @param {Playing} playing */
export function cardsAndSeats(playing) {
  const { view } = playing.table;
  const faceUp = view.log.face_up ?? [];
  return h(
    'div',
    { class: 'beside' },
    view.log.me && [h('h2', {}, t('play-my-cards')), cardRow(view, view.form.myHand ?? [])],
    faceUp.length > 0 && [h('h2', {}, t('play-face-up')), cardRow(view, faceUp)],
    seats(playing),
  );
}

/** On a wide screen the board has the middle to itself. @param {Playing} playing */
export function drawScene(playing) {
  const { board } = playing.table;
  return [
    board ? drawBoard(playing, board) : cloth(playing),
    !(board && isWide()) && cardsAndSeats(playing),
  ];
}

/** A card that is turned over for me alone. @param {Playing} playing @param {PlaySeen[]} seen */
export function shownToMe(playing, seen) {
  const { view } = playing.table;
  /** @param {PlaySeen} one */
  const shown = ({ holder, card }) => {
    const isPlayer = playerNames(view.log).includes(holder);
    return h(
      'div',
      {},
      h(
        'p',
        { class: 'row-text' },
        portrait(view, holder),
        isPlayer ? t('play-shows-you', { holder }) : t('play-you-look'),
      ),
      playingCard(view, card),
    );
  };
  return h(
    'div',
    { id: 'shown', role: 'status', onclick: () => hurry(playing) },
    h('div', {}, seen.map(shown)),
    h('p', {}, t('play-not-in-envelope', { count: seen.length })),
  );
}

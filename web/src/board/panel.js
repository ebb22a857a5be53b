// At a real table: where I stand, what I rolled, and where to go.

import { adviceFor, saidOf, sayOfTurn } from '../advice/asking.js';
import { whenAnswered } from '../app/answers.js';
import { roomsOf } from '../app/log.js';
import { t } from '../app/messages.js';
import { attempt } from '../app/notices.js';
import { beginEntry } from '../entry/actions.js';
import { asSeenIn, enter } from '../table/session.js';
import { chips } from '../ui/chips.js';
import { fold, meters, moveButton, plainChoices, remark, select, toggled } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { drawMansion, drawPawn, drawRoom } from './drawing.js';
import { middle, outline, pointOf, squareFloor } from './layout.js';

const START = 'start';

/** The dice and the board stay drawn while an answer is awaited. @type {{id: string, turn: PageTurn | null} | undefined} */
let last;

/** @param {RouteJson | null | undefined} route */
function drawWay(route) {
  const start = Array.isArray(route?.from) ? [route.from] : [];
  const points = [...start, ...(route?.path ?? [])].map(middle);
  const end = points.at(-1);
  return [
    h('polyline', { class: 'way', points: points.map(({ x, y }) => `${x},${y}`).join(' ') }),
    end && route?.step !== 'enter' && h('circle', { class: 'stop', cx: end.x, cy: end.y, r: 0.34 }),
  ];
}

/** @param {PageView} view @param {PageBoard} board @param {PageAdvice | undefined} advice @param {(place: string) => unknown} choose */
function drawBoard(view, board, advice, choose) {
  const floor = squareFloor(board);
  const reach = (advice?.route && advice.reach) ?? [];
  return drawMansion(
    floor,
    board.corridor.map((square) =>
      h('path', {
        class: 'square',
        d: outline([square]),
        'data-square': String(square),
        onclick: () => choose(String(square)),
      }),
    ),
    floor.rooms.map((room, index) =>
      drawRoom(view, room, index, {
        passage: board.rooms[index].passage,
        isLit: reach.includes(room.name),
        choose: () => choose(room.name),
      }),
    ),
    drawWay(advice?.route),
    board.pawns.map((pawn) => {
      const point = pointOf([], floor, board.pawns, pawn);
      return point && drawPawn(view, pawn.name, point, { class: pawn.isMine ? 'mine' : '' });
    }),
  );
}

/** @param {Table} table @param {Said} said */
function placeChoice(table, { from, roll }) {
  const rooms = roomsOf(table.view);
  const options = [
    { name: '', title: t('board-as-entered') },
    { name: START, title: t('board-at-start') },
    ...plainChoices(rooms),
    ...(from && from !== START && !rooms.includes(from)
      ? [{ name: from, title: t('board-on-square') }]
      : []),
  ];
  return select(t('board-where'), options, from ?? '', (place) =>
    sayOfTurn(table, { from: place || undefined, roll }),
  );
}

/** Enters whatever ends the move. @param {PageView} view @param {PageAdvice | undefined} advice @returns {Move} */
function endOfMove(view, advice) {
  const player = view.log.me ?? '';
  const to = advice?.route && advice.go?.square;
  const best = advice?.recommendation;
  if (to)
    return {
      label: t('board-stopped'),
      act: () =>
        attempt(() => asSeenIn(view) && enter({ put: { event: { type: 'move', player, to } } })),
    };
  return {
    label: t('advice-enter-it'),
    act:
      best?.action === 'suggest' &&
      (() => beginEntry({ type: 'suggest', by: player, cards: best.cards })),
  };
}

/** @param {Table} table */
export function movePanel(table) {
  const { id, view } = table;
  if (view.noAdvice) return h('p', {}, view.noAdvice);
  const answer = adviceFor(table);
  const advice = answer.value;
  if (advice) last = { id, turn: advice.turn };
  if (last?.id !== id) return whenAnswered(answer, () => null);
  const { turn } = last;
  const said = saidOf(table);
  const reach = chips(t('board-reach'), {
    options: roomsOf(view),
    isOn: (room) => Boolean(said.cards?.includes(room)),
    choose: (room) => sayOfTurn(table, { cards: toggled(said.cards ?? [], room) }),
  });
  const reminders = h(
    'div',
    { role: 'status' },
    remark(advice?.refusal ?? advice?.reminders.join(' ')),
  );
  if (!turn) return [reach, reminders];
  const chances = advice?.turn?.chances ?? [];
  return [
    chips(t('board-rolled'), {
      options: turn.throws.map(String),
      isOn: (total) => Number(total) === said.roll,
      choose: (total) => sayOfTurn(table, { from: said.from, roll: Number(total) }),
      more: () => ({ class: 'chip roll' }),
    }),
    turn.board &&
      drawBoard(view, turn.board, advice, (from) => sayOfTurn(table, { from, roll: said.roll })),
    h('div', { class: 'row' }, moveButton(endOfMove(view, advice?.refusal ? undefined : advice))),
    placeChoice(table, said),
    fold(t('board-own-reach'), reach),
    reminders,
    said.roll !== undefined &&
      advice?.route &&
      fold(t('board-in-words'), h('p', {}, advice.route.text)),
    chances.length > 0 && [h('h2', {}, t('board-chances')), meters(chances, 'exact')],
  ];
}

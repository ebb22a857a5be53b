// Where I stand, what I rolled, and where to go.

import { drawBoard } from './board.js';
import { button, chips, h, meter, select } from './dom.js';
import { change } from './session.js';
import { attempt } from './sheet.js';

/** @typedef {{from?: string, roll?: number, cards?: string[]}} Turn What I have said of this turn. */

const START = 'start';

/** @param {string[]} rooms @param {Turn} turn @param {(turn: Turn) => unknown} ask */
function placeChoice(rooms, { from, roll }, ask) {
  const isSquare = from && from !== START && !rooms.includes(from);
  const options = [
    ['', 'Where the game last put me'],
    [START, 'My start square'],
    ...rooms.map((room) => [room, room]),
    ...(isSquare ? [[from, `The square ${from}`]] : []),
  ];
  return select('I am in', options, from ?? '', (place) => ask({ from: place || undefined, roll }));
}

/** @param {PageView} view @param {[number, number]} to */
function recordButton(view, to) {
  const event = /** @type {const} */ ({ type: 'move', player: view.log.me ?? '', to });
  return button('I stopped there', () => attempt(() => change(view.log, { put: { event } })));
}

/**
 * The controls come first, so that an answer never moves them.
 * @param {PageView} view @param {PageAdvice} advice @param {string[]} rooms
 * @param {Turn} turn @param {(turn: Turn) => unknown} ask @param {string} [refusal]
 */
export function routeParts(view, advice, rooms, turn, ask, refusal) {
  const { route, go } = advice;
  if (!advice.turn) return route && h('p', {}, route.text);
  const { throws, chances, board } = advice.turn;
  const { from, roll } = turn;
  const reach = route ? (advice.reach ?? []) : [];
  const isInRoom = route && go && !go.square && advice.suggestions.length > 0;
  const best = isInRoom && h('strong', {}, ` Suggest ${advice.suggestions[0].cards.join(', ')}.`);
  const isLatest = view.at === view.entries.length;
  return [
    h('h2', {}, 'Where to go'),
    placeChoice(rooms, turn, ask),
    chips(
      'I rolled',
      throws.map(String),
      (total) => Number(total) === roll,
      (total) => ask({ from, roll: Number(total) }),
    ),
    h('p', { class: 'route', role: 'status' }, refusal ?? [route?.text, best]),
    board && drawBoard(board, { reach, route, choose: (place) => ask({ from: place, roll }) }),
    go?.square && isLatest && !refusal && recordButton(view, go.square),
    chances.length > 0 &&
      h('p', { class: 'key' }, 'The chance that a roll gets there, best room first'),
    h(
      'ul',
      { class: 'meters' },
      chances.map(({ label, chance, p }) => meter(label, chance, p)),
    ),
  ];
}

// Where I stand, what I rolled, and where to go.

import { drawBoard } from './board.js';
import { chips } from './chips.js';
import { button, h, meter, select } from './dom.js';
import { enterEvent } from './entry.js';
import { attempt } from './notices.js';
import { asSeenIn, enter } from './session.js';
import { recall, remember } from './storage.js';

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

/** One button for whatever ends the move. @param {import('./advice.js').Asking} asking */
function moveButton({ view, advice, refusal }) {
  const me = view.log.me ?? '';
  const go = view.at === view.entries.length && !refusal && advice?.route && advice.go;
  const to = go && go.square;
  const cards = go && !advice.accuse && advice.suggestions[0]?.cards;
  const stop = () => {
    asSeenIn(view);
    if (to) enter({ put: { event: { type: 'move', player: me, to } } });
  };
  if (to) return button('I stopped there', () => attempt(stop), { class: 'wide' });
  const suggest = () => cards && enterEvent({ type: 'suggest', by: me, cards });
  return button('Suggest that', suggest, { class: 'wide', disabled: !cards });
}

/** @param {import('./advice.js').Asking} asking */
function routeText({ advice, refusal, error }) {
  if (!advice) return error ? 'There is no advice; see below.' : 'Working it out…';
  const { route, go, suggestions } = advice;
  const isInRoom = route && go && !go.square && !advice.accuse && suggestions.length > 0;
  return (
    refusal ?? [
      route?.text,
      isInRoom && h('strong', {}, ` Suggest ${suggestions[0].cards.join(', ')}.`),
    ]
  );
}

/**
 * Its height never changes.
 * @param {import('./advice.js').Asking} asking @param {PageTurn} table @param {string[]} rooms
 * @param {(turn: Turn) => unknown} tell
 */
export function routeParts(asking, { throws, board }, rooms, tell) {
  const { from, roll } = asking.turn;
  const route = asking.advice?.route ?? null;
  const reach = (route && asking.advice?.reach) ?? [];
  /** @param {{target: HTMLDetailsElement}} event */
  const ontoggle = ({ target }) => remember('boardless', target.open ? undefined : true);
  const parts = [
    h('summary', { 'data-key': 'route' }, h('h2', {}, 'Where to go')),
    placeChoice(rooms, asking.turn, tell),
    chips('I rolled', {
      options: throws.map(String),
      isOn: (total) => Number(total) === roll,
      choose: (total) => tell({ from, roll: Number(total) }),
    }),
    h('p', { class: 'route', role: 'status', tabindex: 0 }, routeText(asking)),
    moveButton(asking),
    board && drawBoard(board, { reach, route, choose: (place) => tell({ from: place, roll }) }),
  ];
  return h('details', { open: !recall('boardless'), ontoggle }, parts);
}

/** @param {PageAdvice} advice */
export function reachMeters({ turn }) {
  const meters = (turn?.chances ?? []).map(({ label, chance, p }) => meter(label, chance, p));
  return (
    meters.length > 0 && [
      h('h2', {}, 'The chance that a roll gets there'),
      h('p', { class: 'key' }, 'The best room comes first.'),
      h('ul', { class: 'meters' }, meters),
    ]
  );
}

// Advice, and the guesses about rivals that it rests on.

import { ask } from './backend.js';
import { button, byId, chips, fill, h, meter, percent, toggled } from './dom.js';
import { enterEvent } from './entry.js';
import { attempt } from './sheet.js';

/** The rooms in reach, which hold for one position only. @type {string[]} */
let rooms = [];
/** @type {View | null} */
let advised = null;

/** @param {View} view @param {Advice} advice */
function parts(view, advice) {
  const allRooms = view.categories[view.categories.length - 1].rows.map(({ card }) => card);
  const suggestions = advice.suggestions.slice(0, 3).map(({ cards, reason }) => {
    const use = button('Use', () => enterEvent(view, { type: 'suggest', by: view.log.me, cards }), {
      'aria-label': `Use ${cards.join(', ')}`,
    });
    return h('li', {}, h('div', {}, h('strong', {}, cards.join(', ')), h('p', {}, reason)), use);
  });
  const likely = view.categories.flatMap(({ rows }) => {
    const open = rows.filter(({ cells }) => cells[view.log.players.length].mark === 'maybe');
    return open.sort((a, b) => advice.likely[b.card] - advice.likely[a.card]).slice(0, 2);
  });
  const rivals = advice.rivals.map(({ player, wins_next_turn, text }) => [
    meter(player, percent(wins_next_turn), wins_next_turn),
    h('li', { class: 'key' }, text),
  ]);
  const seen = advice.seen.map((sentence) => h('li', {}, sentence));
  return [
    h('h2', {}, 'What to suggest'),
    h('ol', { class: 'entries' }, suggestions),
    chips(
      'Only in these rooms',
      allRooms,
      (room) => rooms.includes(room),
      (room) => refresh(view, toggled(rooms, room)),
    ),
    h('h2', {}, 'Likely in the envelope ', h('span', { class: 'tag' }, 'guess')),
    h('p', { class: 'key' }, 'From how the others play. The grid has the exact odds.'),
    h(
      'ul',
      { class: 'meters guess' },
      likely.map(({ card }) => meter(card, percent(advice.likely[card]), advice.likely[card])),
    ),
    rivals.length > 0 && h('h2', {}, 'Who wins next turn ', h('span', { class: 'tag' }, 'guess')),
    rivals.length > 0 && h('ul', { class: 'meters guess' }, rivals),
    seen.length > 0 && [h('h2', {}, 'What they have seen of my hand'), h('ul', {}, seen)],
  ];
}

/** @param {View} view @param {string[]} inReach */
function refresh(view, inReach) {
  rooms = inReach;
  if (!byId('advice').firstChild)
    fill(byId('advice'), h('h2', {}, 'Advice'), h('p', {}, 'Working it out…'));
  attempt(async () => {
    const advice = await ask('advice', { log: view.log, at: view.at, cards: inReach });
    if (advised !== view || rooms !== inReach) return;
    fill(byId('advice'), parts(view, advice));
    const bet =
      advice.accuse &&
      h('p', { class: 'banner bet' }, h('strong', {}, 'Worth a guess'), ' ', advice.verdict);
    if (bet) byId('verdict').lastElementChild?.replaceWith(bet);
  });
}

/** @param {View} view */
export function showAdvice(view) {
  if (advised === view) return;
  advised = view;
  const excuse =
    (!view.log.me && 'You are watching this game, so there is no advice.') ||
    (view.conflict && 'Mend the conflict first.') ||
    (view.solved && view.verdict);
  if (excuse) fill(byId('advice'), h('h2', {}, 'Advice'), h('p', {}, excuse));
  else refresh(view, []);
}

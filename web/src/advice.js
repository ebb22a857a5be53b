// Advice, and the guesses about rivals that it rests on.

import { ask } from './backend.js';
import { showShortlist } from './chart.js';
import { button, byId, chips, fill, h, meter, playerNames, toggled } from './dom.js';
import { enterEvent } from './entry.js';
import { routeParts } from './route.js';
import { currentId } from './session.js';
import { attempt } from './sheet.js';
import { list } from './storage.js';

/** @typedef {import('./route.js').Turn} Turn */

/** Each costs a reading of its own on every request. */
const GAMES_REMEMBERED = 5;

/** The latest other games with one of this game's rivals, oldest first. @param {LogFile} log */
function earlierGames(log) {
  const rivals = playerNames(log).filter((name) => name !== log.me && !/^Player \d+$/.test(name));
  const others = list().filter((game) => game.id !== currentId());
  const logs = others.flatMap((game) => (game.log ? [game.log] : []));
  const shared = logs.filter((other) => playerNames(other).some((name) => rivals.includes(name)));
  return shared.slice(0, GAMES_REMEMBERED).reverse();
}

/** It holds for one position only. @type {Turn} */
let turn = {};
/** @type {PageView | null} */
let advised = null;

/** @param {PageView} view @param {PageAdvice} advice @param {string} [refusal] */
function parts(view, advice, refusal) {
  const rooms = turn.cards ?? [];
  const allRooms = view.categories
    .flatMap(({ isRooms, rows }) => (isRooms ? rows : []))
    .map(({ card }) => card);
  const suggestions = advice.suggestions.slice(0, 3).map(({ cards, reason }) => {
    const use = button('Use', () => enterEvent(view, { type: 'suggest', by: view.log.me, cards }), {
      'aria-label': `Use ${cards.join(', ')}`,
    });
    return h('li', {}, h('div', {}, h('strong', {}, cards.join(', ')), h('p', {}, reason)), use);
  });
  /** @param {PageMeter} measured */
  const bar = ({ label, chance, p }) => meter(label, chance, p);
  const rivals = advice.threats.flatMap((threat, index) =>
    threat ? [bar(threat), h('li', { class: 'key' }, advice.rivals[index].text)] : [],
  );
  const seen = advice.seen.map((sentence) => h('li', {}, sentence));
  return [
    ...[routeParts(view, advice, allRooms, turn, (said) => refresh(view, said), refusal)].flat(),
    h('h2', {}, advice.reach ? 'What to suggest' : 'What to suggest, if I get to the room'),
    h('ol', { class: 'entries' }, suggestions),
    h('p', { class: 'key' }, advice.accuse_instead ? advice.verdict : advice.order),
    chips(
      'Only in these rooms',
      allRooms,
      (room) => rooms.includes(room),
      (room) => refresh(view, { cards: toggled(rooms, room) }),
    ),
    h('h2', {}, 'Likely in the envelope ', h('span', { class: 'tag' }, 'guess')),
    h('p', { class: 'key' }, 'From how the others play. The grid has the exact odds.'),
    h('ul', { class: 'meters guess' }, advice.leading.map(bar)),
    rivals.length > 0 && h('h2', {}, 'Who wins next turn ', h('span', { class: 'tag' }, 'guess')),
    rivals.length > 0 && h('ul', { class: 'meters guess' }, rivals),
    seen.length > 0 && [h('h2', {}, 'What they have seen of my hand'), h('ul', {}, seen)],
  ];
}

/** @param {PageView} view @param {Turn} said */
function refresh(view, said) {
  turn = said;
  if (!byId('advice').firstChild)
    fill(byId('advice'), h('h2', {}, 'Advice'), h('p', {}, 'Working it out…'));
  attempt(async () => {
    const position = { log: view.log, at: view.at, history: earlierGames(view.log) };
    /** @type {string | undefined} */
    let refusal;
    // A roll may come before its place, so a refusal leaves the controls as they are.
    const advice = await ask('advice', { ...position, ...said }).catch((error) => {
      refusal = error.message;
      return ask('advice', position);
    });
    if (advised !== view || turn !== said) return;
    fill(byId('advice'), ...parts(view, advice, refusal));
    showShortlist(view, advice);
    const bet =
      advice.accuse &&
      h('p', { class: 'banner bet' }, h('strong', {}, 'Worth a guess'), ' ', advice.verdict);
    if (bet) byId('verdict').lastElementChild?.replaceWith(bet);
  });
}

/** @param {PageView} view */
export function showAdvice(view) {
  if (advised === view) return;
  advised = view;
  if (view.noAdvice) fill(byId('advice'), h('h2', {}, 'Advice'), h('p', {}, view.noAdvice));
  else refresh(view, {});
}

// Advice, and the guesses about rivals that it rests on.

import { Refusal, ask } from './backend.js';
import { showShortlist } from './chart.js';
import { chips } from './chips.js';
import { button, byId, fill, guessTag, h, meter, toggled } from './dom.js';
import { enterEvent } from './entry.js';
import { playerNames } from './log.js';
import { failure } from './notices.js';
import { list } from './records.js';
import { reachMeters, routeParts } from './route.js';
import { state } from './session.js';
import { afterPaint } from './timing.js';

/**
 * @typedef {import('./route.js').Turn} Turn
 *
 * @typedef {object} Asking
 * @property {PageView} view
 * @property {Turn} turn It holds for this view only.
 * @property {PageAdvice} [advice] Only ever the answer for this view and turn.
 * @property {string} [refusal] Why the advice ignores what I said of the turn.
 * @property {Error} [error]
 */

/** Each costs a reading of its own on every request. */
const GAMES_REMEMBERED = 5;
const SUGGESTIONS_SHOWN = 3;

/** @type {Asking | null} */
let asking = null;
/** The dice and the board stay drawn while an answer is awaited. @type {{id?: string, turn: PageTurn | null}} */
let table = { turn: null };
let onAdvice = () => {};
/** It is asked for even when unseen, since it may be to accuse now, but drawn only when seen. */
let isSeen = false;

/** @param {PageView} view */
export const currentAdvice = (view) => (asking?.view === view ? asking.advice : undefined);

/** The latest other games with one of this game's rivals, oldest first. @param {LogFile} log */
function earlierGames(log) {
  const rivals = playerNames(log).filter((name) => name !== log.me && !/^Player \d+$/.test(name));
  const openId = state()?.id;
  const logs = list().flatMap(({ id, game }) => (id === openId ? [] : [game.log]));
  const shared = logs.filter((other) => playerNames(other).some((name) => rivals.includes(name)));
  return shared.slice(0, GAMES_REMEMBERED).reverse();
}

/** @param {PageView} view @param {SuggestionJson} suggestion */
function suggestionRow(view, { cards, reason }) {
  /** @param {string} label @param {boolean} isSupposed */
  const use = (label, isSupposed) =>
    button(label, () => enterEvent({ type: 'suggest', by: view.log.me, cards }, { isSupposed }), {
      'aria-label': `${label} ${cards.join(', ')}`,
      'data-key': `${label} ${cards}`,
    });
  return h(
    'li',
    {},
    h('div', {}, h('strong', {}, cards.join(', ')), h('p', {}, reason)),
    h('div', { class: 'actions' }, use('What if', true), use('Use', false)),
  );
}

/** @param {PageView} view @param {PageAdvice} advice */
function findings(view, advice) {
  /** @param {PageMeter} measured */
  const bar = ({ label, chance, p }) => meter(label, chance, p);
  const rivals = advice.threats.flatMap((threat, index) =>
    threat ? [bar(threat), h('li', { class: 'key' }, advice.rivals[index].text)] : [],
  );
  const seen = advice.seen.map((sentence) => h('li', {}, sentence));
  const isOpen = !advice.accuse;
  const suggestions = advice.suggestions.slice(0, isOpen ? SUGGESTIONS_SHOWN : 0);
  return [
    h('p', {}, h('strong', {}, advice.verdict)),
    isOpen && !advice.reach && h('p', { class: 'key' }, 'Each holds if I get to its room.'),
    h(
      'ol',
      { class: 'entries' },
      suggestions.map((one) => suggestionRow(view, one)),
    ),
    reachMeters(advice),
    h('h2', {}, 'Likely in the envelope ', guessTag()),
    h('p', { class: 'key' }, 'From how the others play. The grid has the exact odds.'),
    h('ul', { class: 'meters guess' }, advice.leading.map(bar)),
    rivals.length > 0 && [
      h('h2', {}, 'Who wins next turn ', guessTag()),
      h('ul', { class: 'meters guess' }, rivals),
    ],
    seen.length > 0 && [h('h2', {}, 'What they have seen of my hand'), h('ul', {}, seen)],
  ];
}

/** Every control comes before the answers, so that none of those moves it. @param {Asking} now */
function draw(now) {
  const { view, turn, advice, error } = now;
  if (!isSeen) return;
  byId('advice').classList.remove('stale');
  if (view.noAdvice) return fill(byId('advice'), h('h2', {}, 'Advice'), h('p', {}, view.noAdvice));
  const rooms = view.categories
    .flatMap(({ isRooms, rows }) => (isRooms ? rows : []))
    .map(({ card }) => card);
  const chosen = turn.cards ?? [];
  /** @param {Turn} said */
  const tell = (said) => refresh(view, said);
  const pending = error ? failure(error, () => tell(turn)) : h('p', {}, 'Working it out…');
  const isKnown = table.id === state()?.id;
  if (!isKnown) return fill(byId('advice'), h('h2', {}, 'Advice'), pending);
  fill(
    byId('advice'),
    table.turn && routeParts(now, table.turn, rooms, tell),
    h('h2', {}, 'What to suggest'),
    chips('Only in these rooms', {
      options: rooms,
      isOn: (room) => chosen.includes(room),
      choose: (room) => tell({ cards: toggled(chosen, room) }),
    }),
    h(
      'div',
      { class: 'answers' },
      !table.turn && advice?.route && h('p', {}, advice.route.text),
      ...(advice ? findings(view, advice) : [pending]),
    ),
  );
}

/** Fills in the advice, or why there is none. @param {Asking} now */
async function answer(now) {
  const { view, turn } = now;
  const position = {
    log: view.log,
    at: view.at,
    turn: view.turn ?? undefined,
    history: earlierGames(view.log),
  };
  try {
    // A roll may come before its place, so a refusal leaves the controls as they are.
    now.advice = await ask('advice', { ...position, ...turn }, { isSlow: true }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      now.refusal = error.message;
      return ask('advice', position, { isSlow: true });
    });
  } catch (error) {
    now.error = /** @type {Error} */ (error);
  }
}

/** @param {PageView} view @param {Turn} turn */
function refresh(view, turn) {
  /** @type {Asking} */
  const now = (asking = { view, turn });
  // Old advice goes at once, as it must never pass for current.
  byId('advice').classList.add('stale');
  afterPaint(async () => {
    if (asking !== now) return;
    draw(now);
    // The view with exact odds is on its way, and gets the advice.
    if (view.noAdvice || view.isRough) return;
    await answer(now);
    if (asking !== now) return;
    if (now.advice) table = { id: state()?.id, turn: now.advice.turn };
    draw(now);
    if (now.advice) showShortlist(view, now.advice);
    onAdvice();
  });
}

/** @param {PageView} view @param {boolean} isVisible @param {() => void} whenAdvised */
export function showAdvice(view, isVisible, whenAdvised) {
  const wasSeen = isSeen;
  isSeen = isVisible;
  onAdvice = whenAdvised;
  if (asking?.view !== view) refresh(view, {});
  else if (!wasSeen) draw(asking);
}

// A set-up while it is being made: plain data, so that it can outlast a reload.

import { playerNames, sized } from '../app/log.js';
import { t } from '../app/messages.js';

const USUAL_SEATS = 3;

/** @param {PlayerFile} player @param {string | undefined} me @returns {Seat} */
export function seatFor(player, me) {
  const { name, cards, pawn, habits } = sized(player);
  return { name, was: name, size: String(cards ?? ''), pawn, habits, isMe: name === me };
}

/** @returns {Seat} */
export const emptySeat = () => ({ name: '', size: '', isMe: false });

/** @param {LogFile} log @returns {Plan} */
export function planOf(log) {
  const hands = log.events.flatMap((event, index) =>
    event.type === 'hand' ? [{ number: index + 1, player: event.player, cards: event.cards }] : [],
  );
  return {
    edition: log.edition,
    rules: log.rules,
    house: log.house ?? {},
    seats: log.players.map((player) => seatFor(player, log.me)),
    isWatching: !log.me,
    faceUp: log.face_up ?? [],
    faceDown: String(log.undealt ?? 0),
    hands,
  };
}

/** A rematch has the last game's table, but not its deal. @param {PageStart} start @param {LogFile} [last] @returns {Plan} */
export function newPlan({ editions: [first] }, last) {
  if (last) {
    const plan = planOf(last);
    return {
      ...plan,
      seats: plan.seats.map((seat) => ({ ...seat, size: '' })),
      faceUp: [],
      hands: [],
    };
  }
  const seats = Array.from({ length: USUAL_SEATS }, (_, index) => ({
    ...emptySeat(),
    isMe: index === 0,
  }));
  const plan = planOf({ edition: first.name, rules: first.rules, players: [], events: [] });
  return { ...plan, seats, isWatching: false, faceDown: undefined };
}

/** @param {Seat} seat @param {number} index */
export const nameOf = (seat, index) => seat.name.trim() || t('setup-player', { number: index + 1 });

/**
 * A name that is typed into another seat takes its player there, with their events and the rest.
 * Only a name that is new to the table renames anybody.
 * @param {Seat[]} seats Changed in place. @param {LogFile} [old]
 */
export function followNames(seats, old) {
  /** @param {string | undefined} name */
  const plain = (name) => name?.trim().toLowerCase();
  for (const seat of seats) {
    const isTwin = seats.some((other) => other !== seat && plain(other.name) === plain(seat.name));
    if (isTwin || !seat.name.trim() || plain(seat.was) === plain(seat.name)) continue;
    const other = seats.find(({ was }) => plain(was) === plain(seat.name));
    const removed = old?.players.find((player) => plain(sized(player).name) === plain(seat.name));
    const source = other ?? (removed && seatFor(removed, old?.me));
    if (!source) continue;
    const own = personOf(seat);
    Object.assign(seat, personOf(source));
    if (other) Object.assign(other, own);
  }
}

/** @param {Seat} seat */
const personOf = ({ was, size, pawn, habits, isMe }) => ({ was, size, pawn, habits, isMe });

/** Old names with their new ones. @param {Plan} plan @returns {[string, string][]} */
export const renamed = ({ seats }) =>
  seats.flatMap((seat, index) => (seat.was ? [[seat.was, nameOf(seat, index)]] : []));

/** An even deal, or one card more or less. @param {[number, number]} even @param {string} current */
export function sizeChoices([fewest, most], current) {
  const near = Array.from({ length: most - fewest + 3 }, (_, index) => fewest - 1 + index).filter(
    (size) => size >= 0,
  );
  return [...new Set([...near.map(String), current])].filter(Boolean);
}

/** @param {string} text */
function wholeNumber(text) {
  if (!/^\d{1,2}$/.test(text.trim())) throw new Error(t('setup-not-a-count', { text }));
  return Number(text);
}

/** The hands whose cards are not as many as their size. @param {Plan} plan */
export const misfits = ({ hands, seats }) =>
  hands.filter(({ player, cards }) =>
    seats.some(
      ({ was, size }) => was === player && /^\d+$/.test(size) && Number(size) !== cards.length,
    ),
  );

/** A log without events. Throws if something is still to be said. @param {Plan} plan @param {PageTable} table @returns {LogFile} */
export function logOf(plan, table) {
  const { edition, rules, house, seats, isWatching, faceUp, faceDown } = plan;
  const mine = isWatching ? -1 : seats.findIndex(({ isMe }) => isMe);
  if (mine < 0 && !isWatching) throw new Error(t('setup-who-am-i'));
  const players = seats.map((seat, index) => ({
    name: nameOf(seat, index),
    habits: seat.habits,
    cards: seat.size.trim() ? wholeNumber(seat.size) : undefined,
    pawn: table.pawns.find((known) => known === seat.pawn),
  }));
  const undealt = faceDown === undefined ? table.faceDown : wholeNumber(faceDown || '0');
  const me = players[mine]?.name;
  return {
    edition,
    rules,
    house,
    players,
    me,
    face_up: faceUp,
    undealt: undealt || undefined,
    events: [],
  };
}

/** The hands that were changed along with their sizes. @param {Plan} plan @param {LogFile} old @returns {[number, EventFile][]} */
export function changedHands(plan, old) {
  const names = new Map(renamed(plan));
  /** @param {string} name */
  const now = (name) => names.get(name) ?? name;
  return plan.hands.flatMap(({ number, cards }) => {
    const event = old.events[number - 1];
    if (event?.type !== 'hand' || String(event.cards) === String(cards)) return [];
    return [
      [number, { ...event, player: now(event.player), seen_by: event.seen_by?.map(now), cards }],
    ];
  });
}

/** Whether somebody played it, and it is not the sample. @param {PageStart} start @param {LogFile} log */
export const isOwnGame = ({ sample }, log) =>
  Boolean(log.me) && String(playerNames(log)) !== String(playerNames(sample));

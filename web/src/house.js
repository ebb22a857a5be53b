// The part of the set-up that the rules decide: spare cards, pawns and house rules.

import { ask } from './backend.js';
import { h, select } from './dom.js';

/** @typedef {NonNullable<LogFile['house']>} House */

/**
 * What the rules make of a table of this size; nothing while its deck is half typed.
 * @param {Pick<LogFile, 'edition' | 'rules' | 'house'>} box @param {number} seats
 */
export function askTable(box, seats) {
  const players = Array.from({ length: seats }, (_, index) => `Player ${index + 1}`);
  return ask('table', { log: { ...box, players, events: [] } }).catch(() => undefined);
}

/** @param {PageTable} table @param {{name: string, pawn?: string}[]} seats */
export function pawnChoices({ pawns }, seats) {
  const options = [['', 'Not known'], ...pawns.map((pawn) => [pawn, pawn])];
  const choices = seats.map((seat, index) =>
    select(
      `Pawn of ${seat.name.trim() || `player ${index + 1}`}`,
      options,
      seat.pawn ?? '',
      (pawn) => {
        seat.pawn = pawn || undefined;
      },
    ),
  );
  return pawns.length > 0 ? choices : [];
}

/** @param {Habit[]} known @param {{name: string, habits?: Habit[]}[]} seats */
export function habitChoices(known, seats) {
  const options = [['', 'Judge by their play'], ...known.map((habit) => [habit, habit])];
  return seats.map((seat, index) =>
    select(
      `Habit of ${seat.name.trim() || `player ${index + 1}`}`,
      options,
      seat.habits?.at(-1) ?? '',
      (word) => {
        seat.habits = known.filter((habit) => habit === word);
      },
    ),
  );
}

/** @param {PageTable} table @param {House} house @param {(house: House) => unknown} choose */
export function houseChoices({ switches }, house, choose) {
  const choices = switches.map(({ key, title, words, usual }) => {
    const { [key]: current, ...others } = house;
    const own = Array.isArray(current) ? [['own', 'My own map']] : [];
    const options = [['', `As in the box: ${usual}`], ...words.map((word) => [word, word]), ...own];
    return select(title, options, Array.isArray(current) ? 'own' : (current ?? ''), (word) =>
      choose(word ? { ...others, [key]: word } : others),
    );
  });
  return h('fieldset', {}, h('legend', {}, 'House rules'), choices);
}

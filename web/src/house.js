// The part of the set-up that the rules decide: pawns, habits and house rules.

import { ask } from './backend.js';
import { h, select } from './dom.js';
import { nameOf } from './plan.js';

/** @typedef {import('./setup.js').SetupForm} SetupForm */

/**
 * What the rules make of a table of this size.
 * @param {Pick<LogFile, 'edition' | 'rules' | 'house'>} box @param {number} seats
 */
export function askTable({ edition, rules, house }, seats) {
  const players = Array.from({ length: seats }, (_, index) => `Player ${index + 1}`);
  return ask('table', { log: { edition, rules, house, players, events: [] } });
}

/** @param {SetupForm} form @param {PageTable} table */
export function pawnChoices(form, { pawns }) {
  const options = [['', 'Not known'], ...pawns.map((pawn) => [pawn, pawn])];
  const choices = form.plan.seats.map((seat, index) =>
    select(`Pawn of ${nameOf(seat, index)}`, options, seat.pawn ?? '', (pawn) =>
      form.note(() => (seat.pawn = pawn || undefined)),
    ),
  );
  return pawns.length > 0 ? choices : [];
}

/** @param {SetupForm} form */
export function habitChoices(form) {
  const known = form.start.habits;
  const options = [['', 'Judge by their play'], ...known.map((habit) => [habit, habit])];
  return form.plan.seats.map((seat, index) =>
    select(`Habit of ${nameOf(seat, index)}`, options, seat.habits?.at(-1) ?? '', (word) =>
      form.note(() => (seat.habits = known.filter((habit) => habit === word))),
    ),
  );
}

/** @param {SetupForm} form @param {PageTable} table */
export function houseChoices(form, { switches }) {
  const { plan } = form;
  const choices = switches.map(({ key, title, words, usual }) => {
    const { [key]: current, ...others } = plan.house;
    const own = Array.isArray(current) ? [['own', 'My own map']] : [];
    const options = [['', `As in the box: ${usual}`], ...words.map((word) => [word, word]), ...own];
    return select(title, options, Array.isArray(current) ? 'own' : (current ?? ''), (word) =>
      form.update(() => (plan.house = word ? { ...others, [key]: word } : others)),
    );
  });
  return h('fieldset', {}, h('legend', {}, 'House rules'), choices);
}

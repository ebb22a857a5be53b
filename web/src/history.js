// Undo and redo. A step holds only what differs, so a game can keep every one.

import { isSame } from './log.js';

/** @param {LogFile} log */
const setUpOf = (log) => ({ ...log, events: [] });

/** @param {Moment} from @param {Moment} to @param {string} name @returns {Step} */
function stepBetween(from, to, name) {
  const was = from.log.events;
  const is = to.log.events;
  const most = Math.min(was.length, is.length);
  let start = 0;
  while (start < most && isSame(was[start], is[start])) start += 1;
  let end = 0;
  while (start + end < most && isSame(was.at(-1 - end), is.at(-1 - end))) end += 1;
  return {
    name,
    turn: to.turn,
    setUp: isSame(setUpOf(from.log), setUpOf(to.log)) ? undefined : setUpOf(to.log),
    start,
    count: was.length - start - end,
    events: is.slice(start, is.length - end),
  };
}

/** @param {Moment} from @param {Step} step @returns {Moment} */
function take({ log }, { turn, setUp, start, count, events }) {
  const after = [...log.events.slice(0, start), ...events, ...log.events.slice(start + count)];
  return { log: { ...(setUp ?? log), events: after }, turn };
}

/** The game after a change that the library has made. @param {Game} game @param {PageView} view @returns {Game} */
export function advanced(game, view) {
  const next = { log: view.log, turn: view.turn ?? undefined };
  if (isSame([game.log, game.turn], [next.log, next.turn])) return game;
  return { ...game, ...next, undo: [...game.undo, stepBetween(next, game, view.changed ?? '')] };
}

/** All that is known of an entry that the library has yet to see. @param {PageCommand} command */
export function inShort(command) {
  if (!('put' in command)) return 'No suggestion.';
  /** @type {PartialEvent} */
  const { by, player, cards = [], card, refuted_by: refuter, shown, responses } = command.put.event;
  const listed = responses ?? (refuter ? [{ player: refuter, showed: true, card: shown }] : []);
  const shows = listed
    .filter(({ showed }) => showed)
    .map((one) => `${one.player} showed ${one.card ?? 'a card'}`);
  const answer =
    responses || refuter !== undefined ? `; ${shows.join(', ') || 'nobody showed'}` : '';
  return `${[by ?? player, ...cards, card].filter(Boolean).join(', ')}${answer}.`;
}

/** @param {Game} game @returns {{game: Game, name: string} | null} */
export function undone(game) {
  const command = game.waiting.at(-1);
  if (command) {
    const waiting = game.waiting.slice(0, -1);
    return {
      game: { ...game, waiting, redo: [...game.redo, { command }] },
      name: inShort(command),
    };
  }
  const step = game.undo.at(-1);
  if (!step) return null;
  const earlier = take(game, step);
  const redo = [...game.redo, stepBetween(earlier, game, step.name)];
  return { game: { ...game, ...earlier, undo: game.undo.slice(0, -1), redo }, name: step.name };
}

/** @param {Game} game @returns {{game: Game, name: string} | null} */
export function redone(game) {
  const step = game.redo.at(-1);
  if (!step) return null;
  const redo = game.redo.slice(0, -1);
  if ('command' in step) {
    const waiting = [...game.waiting, step.command];
    return { game: { ...game, waiting, redo }, name: inShort(step.command) };
  }
  const later = take(game, step);
  const undo = [...game.undo, stepBetween(later, game, step.name)];
  return { game: { ...game, ...later, undo, redo }, name: step.name };
}

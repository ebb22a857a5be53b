// Commands wait with the stored game until the library has carried them out, so that entering, undo
// and redo all work without a server.

import { seatOf } from '../app/log.js';
import { t } from '../app/messages.js';

/** @param {PageCommand} command */
const isEntry = (command) => !('undo' in command || 'redo' in command);

/** @param {Game} game @param {PageCommand} command @returns {Game} */
export const withEntry = (game, command) => ({
  ...game,
  waiting: [...game.waiting, command],
  redo: [],
});

/** `undefined` if there is nothing to undo. @param {Game} game @returns {Game | undefined} */
export function withUndo(game) {
  const { waiting, undo, redo } = game;
  const last = waiting.at(-1);
  if (last && !('undo' in last))
    return {
      ...game,
      waiting: waiting.slice(0, -1),
      redo: [...redo, 'redo' in last ? last.redo : { command: last }],
    };
  const step = undo.at(-1);
  // The step that redoes it comes with the answer. Until then, null keeps its place.
  return (
    step && {
      ...game,
      undo: undo.slice(0, -1),
      redo: [...redo, null],
      waiting: [...waiting, { undo: step }],
    }
  );
}

/** @param {Game} game @returns {Game | undefined} */
export function withRedo(game) {
  const { waiting, undo, redo } = game;
  const last = waiting.at(-1);
  const step = redo.at(-1);
  if (step === null && last && 'undo' in last)
    return {
      ...game,
      waiting: waiting.slice(0, -1),
      undo: [...undo, last.undo],
      redo: redo.slice(0, -1),
    };
  if (!step) return;
  return {
    ...game,
    redo: redo.slice(0, -1),
    waiting: [...waiting, 'command' in step ? step.command : { redo: step }],
  };
}

/** The game once a command, which no longer waits, has been carried out. @param {Game} game @param {PageCommand} command @param {StoredView} view @returns {Game} */
export function carriedOut(game, command, { log, turn, back }) {
  const changed = { ...game, log, turn: turn ?? undefined };
  if (!('undo' in command)) return back ? { ...changed, undo: [...game.undo, back] } : changed;
  // An entry that was made after the undo has taken its place away.
  const hasPlace =
    game.redo.filter((step) => !step).length > game.waiting.filter((one) => 'undo' in one).length;
  const place = hasPlace ? game.redo.indexOf(null) : -1;
  return {
    ...changed,
    redo: game.redo.flatMap((step, index) => (index === place ? (back ?? []) : [step])),
  };
}

/** The view's next step, moved on by the entries that it has yet to hear of. @param {Game} game @param {PageView} view */
export function nextStep(game, view) {
  let { step, next } = view;
  for (const command of game.waiting.filter(isEntry)) {
    const event = 'put' in command ? command.put.event : null;
    if (!event) next = seatOf(view, next)?.next ?? next;
    else if (event.type === 'suggest' || event.type === 'accuse')
      next = seatOf(view, event.by)?.next ?? next;
    step = seatOf(view, next)?.step ?? step;
  }
  return { ...step, next };
}

/** All that is known of a command that the library has yet to see. @param {PageCommand} command */
export function inShort(command) {
  if (!('put' in command)) return t('table-waiting-command', { kind: Object.keys(command)[0] });
  /** @type {PartialEvent} */
  const { by, player, cards = [], card, refuted_by: refuter } = command.put.event;
  const named = [by ?? player, ...cards, card].filter(Boolean).join(', ');
  return refuter ? t('table-waiting-answered', { named, refuter }) : `${named}.`;
}

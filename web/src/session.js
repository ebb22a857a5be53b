// The open game. What is stored is the truth, and the library's view of it follows when it can.

import { NoAnswer, Refusal, ask } from './backend.js';
import { knownView, viewOf } from './foresight.js';
import { advanced, redone, undone } from './history.js';
import { isSame } from './log.js';
import * as records from './records.js';
import { askToPersist } from './storage.js';

/**
 * @typedef {object} Open
 * @property {string} id
 * @property {PageView} view
 * @property {string} viewed The moment that the view is of.
 * @property {PageView} [past] While looking back.
 * @property {string} [echo] What the last undo or redo did.
 * @property {string} [trouble] Why the view is behind.
 *
 * @typedef {Open & {game: Game, isBehind: boolean}} State
 * @typedef {{show: () => void, refuse: (command: PageCommand, why: string) => void}} Screen
 */

export const RETRY_MS = 3_000;
export const CHANGED_MEANWHILE =
  'The game has changed in the meantime, so this was not entered. If it still applies, try again.';

/** @type {Open | null} */
let open = null;
/** @type {Screen} */
let screen = { show() {}, refuse() {} };
/** Each counts the tries of its kind, so that a late answer can tell that it is no longer wanted. */
const latest = { opening: 0, catchingUp: 0 };

/** @param {Moment} moment */
const keyOf = ({ log, turn }) => JSON.stringify([log, turn]);

/** @returns {State | null} */
export function state() {
  const game = open && records.read(open.id);
  if (!open || !game || game.isDeleted) return null;
  return { ...open, game, isBehind: game.waiting.length > 0 || keyOf(game) !== open.viewed };
}

/** @param {string} id @param {Game} game */
const save = (id, game) => records.write(id, { ...game, saved: Date.now() });

/** @param {string} id @param {Game} game @param {PageView} view @param {string} [echo] */
function adopt(id, game, view, echo) {
  const result = view.over && !view.conflict ? view.banner.detail : undefined;
  if (result !== game.result) records.write(id, { ...(records.read(id) ?? game), result });
  open = { id, view, viewed: keyOf(game), echo };
  if (location.hash !== `#${id}`) history.replaceState(null, '', `#${id}`);
  screen.show();
  if (view.isRough) countOdds(game, view);
}

/** Replaces the view's estimates, which stay marked as such if no answer comes. @param {Moment} moment @param {PageView} view */
async function countOdds({ log, turn }, view) {
  const counted = await ask('view', { log, turn }, { isSlow: true }).catch(() => null);
  if (!counted || open?.view !== view) return;
  open.view = { ...counted, changed: view.changed };
  screen.show();
}

/** @param {State} now @param {PageView} view After a change to it. */
function commit(now, view) {
  const game = advanced(now.game, view);
  if (game !== now.game) save(now.id, { ...game, redo: [] });
  adopt(now.id, game, view);
}

/** Gets the view of the stored game, or of it after its first waiting entry. @param {State} asked */
async function stepForward(asked) {
  const [command] = asked.game.waiting;
  const answer = await viewOf(asked.game, command).catch((error) => {
    if (command && error instanceof Refusal) return error;
    throw error;
  });
  const now = state();
  if (now?.id !== asked.id || keyOf(now.game) !== keyOf(asked.game)) return;
  if (!isSame(now.game.waiting[0], command)) return;
  const waiting = now.game.waiting.slice(1);
  if (answer instanceof Refusal) {
    save(now.id, { ...now.game, waiting });
    screen.refuse(command, answer.message);
    return screen.show();
  }
  const game = command ? advanced({ ...now.game, waiting }, answer) : now.game;
  if (command) save(now.id, game);
  adopt(now.id, game, answer, command ? undefined : now.echo);
}

/** Brings the view up to date, and goes on trying for as long as there is no answer. */
export async function catchUp() {
  const turn = ++latest.catchingUp;
  const isWanted = () => turn === latest.catchingUp;
  screen.show();
  try {
    for (let now = state(); now?.isBehind && isWanted(); now = state()) await stepForward(now);
  } catch (error) {
    if (!open || !isWanted()) return;
    open.trouble = /** @type {Error} */ (error).message;
    screen.show();
    if (error instanceof NoAnswer) setTimeout(() => isWanted() && catchUp(), RETRY_MS);
  }
}

/** Stores a change that needs no answer first. @param {Game} game @param {string} [echo] */
function keep(game, echo) {
  if (!open) return;
  save(open.id, game);
  open = { ...open, past: undefined, echo };
  catchUp();
}

/** Adds to the end of the game at once, whether or not the library can be reached. @param {PageCommand} command */
export function enter(command) {
  const now = state();
  if (!now) return;
  const view = !now.isBehind && knownView(now.game, command);
  if (view) commit(now, view);
  else keep({ ...now.game, waiting: [...now.game.waiting, command], redo: [] });
}

/** @param {typeof undone} move @param {string} word */
function travel(move, word) {
  const game = state()?.game;
  const moved = game && move(game);
  if (moved) keep(moved.game, `${word}: ${moved.name}`);
}

export const undo = () => travel(undone, 'Undone');
export const redo = () => travel(redone, 'Redone');

/** The game, if it is still as `view` has it. @param {PageView} view */
export function asSeenIn(view) {
  const now = state();
  if (now?.isBehind) {
    catchUp();
    throw new Error('Earlier changes are still being worked out. Try again once they are shown.');
  }
  if (!now || !isSame(view.log, now.view.log)) throw new Error(CHANGED_MEANWHILE);
  return now;
}

/** Has the library change the game that was on the screen. @param {PageView} view @param {PageCommand} command */
export async function change(view, command) {
  const asked = asSeenIn(view);
  const answer = await viewOf(asked.game, command);
  const now = state();
  if (now?.id !== asked.id || now.viewed !== asked.viewed || now.isBehind)
    throw new Error(CHANGED_MEANWHILE);
  commit(now, answer);
}

/** @param {LogFile} log */
export async function begin(log) {
  const view = await viewOf({ log });
  const id = records.newId();
  const game = records.fresh(view.log);
  latest.opening += 1;
  records.write(id, game);
  askToPersist();
  adopt(id, game, view);
}

/** @param {string} id */
export async function openGame(id) {
  const turn = ++latest.opening;
  const game = records.read(id);
  const view = game && (await viewOf(game));
  if (!view || turn !== latest.opening) return;
  adopt(id, game, view);
  catchUp();
}

/** The event that the slider is at, while an answer is on its way. @type {number | null} */
let wanted = null;

/** Shows the game as it stood after `at` events. @param {number} at */
export async function rewind(at) {
  const isAsking = wanted !== null;
  wanted = at;
  if (isAsking) return;
  try {
    for (let shown = null; open && shown !== wanted;) {
      const { view } = open;
      shown = wanted;
      const past = shown < view.at ? await ask('view', { log: view.log, at: shown }) : undefined;
      if (open?.view !== view) return;
      open.past = past;
      screen.show();
    }
  } finally {
    wanted = null;
  }
}

/** @param {Screen} shownOn */
export function connect(shownOn) {
  screen = shownOn;
  addEventListener('storage', ({ key }) => {
    if (key !== null && key !== records.PREFIX + open?.id) return;
    if (open) open.echo = undefined;
    // The tab that took an entry is the one to carry it out.
    if (state()?.game.waiting.length) screen.show();
    else catchUp();
  });
  addEventListener('online', catchUp);
}

export function leave() {
  open = null;
  latest.opening += 1;
  screen.show();
}

/** After the stored games have changed. */
export const refresh = () => screen.show();

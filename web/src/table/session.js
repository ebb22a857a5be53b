// The real game that is open. What is stored is the truth, and the library's view follows when it can.

import { NoAnswer, RETRY_MS, Refusal, ask } from '../app/backend.js';
import { isSame } from '../app/log.js';
import { t } from '../app/messages.js';
import { state, update } from '../app/store.js';
import { loadPictures } from '../art/pictures.js';
import { rescueEntry } from '../entry/actions.js';
import { freshGame, newId, readGame, writeGame } from '../keeping/games.js';
import * as storage from '../keeping/storage.js';
import { memo } from '../ui/dom.js';
import { takeFocus } from '../ui/focus.js';
import { knownView, viewOf } from './lookahead.js';
import { carriedOut, withEntry } from './waiting.js';

/** Counts the tries, so that a late answer can tell that it is no longer wanted. */
let catchingUp = 0;

export const changedMeanwhile = () => new Error(t('table-changed-meanwhile'));

/** @param {Moment} moment */
const keyOf = ({ log, turn }) => JSON.stringify([log, turn]);
const memoKeyOf = memo(keyOf);

/** @returns {Table | null} */
export function currentTable() {
  const open = state.table;
  const game = open && readGame(open.id);
  if (!open || !game || game.isDeleted) return null;
  return { ...open, game, isBehind: game.waiting.length > 0 || memoKeyOf(game) !== open.viewed };
}

/** @param {string} id @param {Game} game */
const save = (id, game) => writeGame(id, { ...game, saved: Date.now() });

/** Changes what is kept with the game beside its log. @param {Partial<Game>} changes */
export function keepWithGame(changes) {
  const now = currentTable();
  if (now) save(now.id, { ...now.game, ...changes });
  update();
}

/** @param {string} id @param {Game} game @param {PageView} view */
function adopt(id, game, view) {
  const isOver = view.over && !view.conflict;
  const winner = (isOver && view.status.winner) || undefined;
  if (isOver !== Boolean(game.isOver) || winner !== game.winner)
    writeGame(id, { ...(readGame(id) ?? game), isOver, winner });
  update({ table: { id, view, viewed: keyOf(game) } });
  loadPictures(view);
  if (view.isRough) countOdds(game, view);
}

/** Replaces the view's estimates, which stay marked as such if no answer comes. @param {Moment} moment @param {PageView} view */
async function countOdds({ log, turn }, view) {
  const counted = await ask('view', { log, turn }, { isSlow: true }).catch(() => null);
  if (counted && state.table?.view === view)
    update({ table: { ...state.table, view: { ...counted, changed: view.changed } } });
}

/** @param {Table} now @param {PageCommand} command @param {StoredView} view */
function commit(now, command, view) {
  const game = carriedOut(view.back ? { ...now.game, redo: [] } : now.game, command, view);
  save(now.id, game);
  adopt(now.id, game, view);
}

/** Gets the view of the stored game, or of it after its first waiting command. @param {Table} asked */
async function stepForward(asked) {
  const [command] = asked.game.waiting;
  const answer = await viewOf(asked.game, command).catch((error) => {
    if (command && error instanceof Refusal) return error;
    throw error;
  });
  const now = currentTable();
  if (
    now?.id !== asked.id ||
    keyOf(now.game) !== keyOf(asked.game) ||
    !isSame(now.game.waiting[0], command)
  )
    return;
  const rest = { ...now.game, waiting: now.game.waiting.slice(1) };
  if (answer instanceof Refusal) {
    save(now.id, 'undo' in command ? { ...rest, redo: [] } : rest);
    return rescueEntry(command, answer.message);
  }
  const game = command ? carriedOut(rest, command, answer) : now.game;
  if (command) save(now.id, game);
  adopt(now.id, game, answer);
}

/** Brings the view up to date, and goes on trying for as long as there is no answer. */
export async function catchUp() {
  const turn = ++catchingUp;
  const isWanted = () => turn === catchingUp;
  update();
  try {
    for (let now = currentTable(); now?.isBehind && isWanted(); now = currentTable())
      await stepForward(now);
  } catch (error) {
    if (!state.table || !isWanted()) return;
    update({ table: { ...state.table, trouble: /** @type {Error} */ (error).message } });
    if (error instanceof NoAnswer) setTimeout(() => isWanted() && catchUp(), RETRY_MS);
  }
}

/** Stores a change that needs no answer first. @param {(game: Game) => Game | undefined} change */
export function changeAtOnce(change) {
  const now = currentTable();
  const game = now && change(now.game);
  if (!game || !state.table) return;
  save(now.id, game);
  update({
    table: {
      ...state.table,
      past: undefined,
      view: game.waiting.length > 0 ? now.view : { ...now.view, changed: null },
    },
  });
  catchUp();
}

/** Adds to the end of the game, whether or not the library can be reached. @param {PageCommand} command */
export function enter(command) {
  const now = currentTable();
  const view = now && !now.isBehind && knownView(now.game, command);
  if (view) commit(now, command, view);
  else changeAtOnce((game) => withEntry(game, command));
}

/** The game, if it is still as `view` has it. @param {PageView} view */
export function asSeenIn(view) {
  const now = currentTable();
  if (now?.isBehind) {
    catchUp();
    throw new Error(t('table-still-behind'));
  }
  if (!now || !isSame(view.log, now.view.log)) throw changedMeanwhile();
  return now;
}

/** Has the library change the game that was on the screen. @param {PageView} view @param {PageCommand} command */
export async function changeGame(view, command) {
  const asked = asSeenIn(view);
  const answer = await viewOf(asked.game, command);
  const now = currentTable();
  if (now?.id !== asked.id || now.viewed !== asked.viewed || now.isBehind) throw changedMeanwhile();
  commit(now, command, answer);
}

/** Gives its id. @param {LogFile} log @param {boolean} [isTeaching] */
export async function beginGame(log, isTeaching) {
  const view = await viewOf({ log });
  const id = newId();
  const game = { ...freshGame(view.log), isTeaching };
  writeGame(id, game);
  storage.askToPersist();
  adopt(id, game, view);
  return id;
}

/** @param {string} id */
export async function openTable(id) {
  const game = readGame(id);
  const view = game && (await viewOf(game));
  if (!view || state.address.screen !== id) return;
  adopt(id, game, view);
  takeFocus();
  catchUp();
}

export function followOtherTabs() {
  addEventListener('storage', () => {
    // The tab that took an entry is the one to carry it out.
    if (currentTable()?.game.waiting.length) update();
    else catchUp();
  });
  addEventListener('online', catchUp);
}

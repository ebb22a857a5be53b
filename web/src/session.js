// The open game: the library carries out each command, and the result is stored, then shown.

import { ask } from './backend.js';
import { button, h } from './dom.js';
import { viewOf } from './foresight.js';
import { attempt, notify, toast } from './sheet.js';
import * as storage from './storage.js';

/** @typedef {{id: string, stored: string | null, view: PageView, earlier: LogFile[]}} Game */

const MOST_UNDOS = 50;

/** @type {Game | null} */
let game = null;
/** @type {(view: PageView | null) => void} */
let show = () => {};
/** Changes run one after another, so that a quick second tap builds on the first. */
let queue = Promise.resolve();

/** @param {() => Promise<void>} step */
function inTurn(step) {
  const done = queue.then(step);
  queue = done.catch(() => {});
  return done;
}

export const currentId = () => game?.id;
export const currentView = () => game?.view;

/** @param {Game | null} next */
function adopt(next) {
  game = next;
  toast();
  if (next?.id !== location.hash.slice(1))
    history.replaceState(null, '', next ? `#${next.id}` : location.pathname);
  show(next && next.view);
}

/** @param {Game} next */
function save(next) {
  const theirs = storage.read(next.id);
  if (theirs && theirs.text !== next.stored) {
    next.id = storage.newId();
    notify(
      'tabs',
      'Another tab changed this game at the same time. Both versions are kept under Games.',
    );
  }
  try {
    next.stored = storage.write(next.id, next.view.log);
    notify('storage');
  } catch {
    const message =
      'This game is not saved: the browser’s storage is blocked or full. Export it before you close the page.';
    notify('storage', message, button('Export', exportGame));
  }
  adopt(next);
}

/** @param {LogFile} log */
export const begin = (log) =>
  inTurn(async () =>
    save({ id: storage.newId(), stored: null, view: await viewOf(log), earlier: [] }),
  );

/** The logs that undo goes back to from a stored game. @param {storage.Stored} found */
function earlierThan(found) {
  if (game?.id === found.id)
    return game.stored === found.text ? game.earlier : [...game.earlier, game.view.log];
  const kept = storage.recall('undo');
  return kept?.stored === found.text ? kept.earlier : [];
}

/** Opens a stored game, or none. @param {string | undefined} id */
export const open = (id) =>
  inTurn(async () => {
    const found = id ? storage.read(id) : null;
    if (!found?.log) return adopt(null);
    const view = await viewOf(found.log);
    adopt({ id: found.id, stored: found.text, view, earlier: earlierThan(found) });
  });

/**
 * Carries out a command on the log that was on the screen as `base`.
 * @param {LogFile} base @param {PageCommand} command
 */
export const change = (base, command) =>
  inTurn(async () => {
    if (!game) return;
    if (JSON.stringify(base) !== JSON.stringify(game.view.log)) {
      throw new Error(
        'The game has changed in the meantime, so this was not entered. If it still applies, try again.',
      );
    }
    save({
      ...game,
      view: await viewOf(base, command),
      earlier: [...game.earlier.slice(1 - MOST_UNDOS), base],
    });
  });

/** Takes back the last change, or if none is known, the last event. */
export const undo = () =>
  inTurn(async () => {
    if (!game) return;
    const old = game.view;
    if (game.earlier.length + old.entries.length === 0) return toast('There is nothing to undo.');
    const view = await viewOf(old.log, { undo: game.earlier.at(-1) ?? null });
    save({ ...game, view, earlier: game.earlier.slice(0, -1) });
    toast(
      view.changed,
      button('Redo', () => attempt(() => change(view.log, { redo: old.log }))),
    );
  });

let wanted = 0;

/** Shows the game as it stood after `at` events. @param {number} at */
export function scrub(at) {
  wanted = at;
  return inTurn(async () => {
    if (game && at === wanted)
      adopt({ ...game, view: await ask('view', { log: game.view.log, at }) });
  });
}

/** @param {string} text @param {string} name */
export function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function exportGame() {
  if (game) download(game.view.file, `clue-${new Date().toISOString().slice(0, 10)}.json`);
}

/** Opens the game that the address names, or else the newest. @param {(view: PageView | null) => void} render */
export async function start(render) {
  show = render;
  addEventListener('storage', ({ key, newValue }) => {
    if (newValue && game?.id === storage.idOfKey(key)) attempt(() => open(game?.id));
  });
  addEventListener('pagehide', () =>
    storage.remember('undo', game ? { stored: game.stored, earlier: game.earlier } : undefined),
  );
  const games = storage.list().filter((stored) => stored.log);
  render(null);
  await open((games.find((stored) => `#${stored.id}` === location.hash) ?? games[0])?.id);
}

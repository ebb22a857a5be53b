// Works out each way that a suggestion may end while the table is still answering it, so that the
// last tap does not wait for the solver.

import { ask } from '../app/backend.js';

/** If a view takes longer, working ahead would hold up the one that is wanted. */
const QUICK_MS = 150;

/** By the text of the request. @type {Map<string, Promise<StoredView>>} */
let prepared = new Map();
/** Those that have come. @type {WeakMap<Promise<StoredView>, StoredView>} */
const answered = new WeakMap();
let isQuick = true;

/** @param {PageRequest} request */
async function workOut(request) {
  const start = performance.now();
  const view = await ask('view', { ...request, hasty: true });
  isQuick = !view.isRough && performance.now() - start < QUICK_MS;
  return view;
}

/** Replaces those prepared earlier. @param {Moment} moment @param {PageCommand[]} commands */
export async function prepareViews({ log, turn }, commands) {
  const views = (prepared = new Map());
  for (const command of commands) {
    if (!isQuick || views !== prepared) return;
    const key = JSON.stringify({ log, turn, command });
    const view = workOut({ log, turn, command });
    views.set(key, view);
    // A failure is told only if that answer is chosen, and fails again.
    await view.then(
      (answer) => answered.set(view, answer),
      () => views.delete(key),
    );
  }
}

/** The view after the command, if it is known already. @param {Moment} moment @param {PageCommand} command */
export function knownView({ log, turn }, command) {
  const view = prepared.get(JSON.stringify({ log, turn, command }));
  return view && answered.get(view);
}

/** The view after the command, if there is one. @param {Moment} moment @param {PageCommand} [command] */
export function viewOf({ log, turn }, command) {
  const view = prepared.get(JSON.stringify({ log, turn, command }));
  prepared = new Map();
  return view ?? workOut({ log, turn, command });
}

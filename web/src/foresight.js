// Works out each way that a suggestion may end while the table is still answering it, so that the
// last tap does not wait for the solver.

import { ask } from './backend.js';

/** If a view takes longer, working ahead would hold up the one that is wanted. */
const QUICK_MS = 150;

/** By the text of the log. @type {Map<string, Promise<View>>} */
let foreseen = new Map();
let isQuick = true;

/** @param {Log} log */
async function workOut(log) {
  const start = performance.now();
  const view = await ask('view', { log });
  isQuick = performance.now() - start < QUICK_MS;
  return view;
}

/** Replaces any earlier forecast. @param {Log[]} logs */
export async function foresee(logs) {
  const views = (foreseen = new Map());
  for (const log of logs) {
    if (!isQuick || views !== foreseen) return;
    const [key, view] = [JSON.stringify(log), workOut(log)];
    views.set(key, view);
    // A failure is told only if that answer is chosen, and fails again.
    await view.catch(() => views.delete(key));
  }
}

/** @param {Log} log */
export function viewOf(log) {
  const view = foreseen.get(JSON.stringify(log));
  foreseen = new Map();
  return view ?? workOut(log);
}

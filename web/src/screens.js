// The address says what is open: a kept game, a game that is played, or a puzzle.

import { byId } from './dom.js';
import * as session from './session.js';
import { remember } from './storage.js';

/** Stops whatever is on the stage. @type {(() => void) | null} */
let stop = null;

export const isStaged = () => stop !== null;

/** @param {string} address @param {() => void} whenLeft */
export function takeStage(address, whenLeft) {
  stop?.();
  stop = whenLeft;
  history.replaceState(null, '', `#${address}`);
  remember('form', undefined);
  byId('stage').hidden = false;
  session.leave();
}

export function leaveStage() {
  stop?.();
  stop = null;
  byId('stage').hidden = true;
}

/** The first screen. */
export function goHome() {
  leaveStage();
  history.replaceState(null, '', '#home');
  session.leave();
}

// The controls under the thumb. Each keeps its place, whatever it does at the moment.

import { accusation } from './accusing.js';
import { byId, rewrite } from './dom.js';
import { enterEvent, passEntry, resumeEntry, unfinishedEntry } from './entry.js';
import { seatOf } from './log.js';
import { attempt } from './notices.js';
import { openReview } from './review.js';
import * as session from './session.js';
import { newGame } from './setup.js';
import { hideScreen } from './sheet.js';

/** @typedef {import('./session.js').State} State */

const slider = /** @type {HTMLInputElement} */ (byId('slider'));
slider.oninput = () => attempt(() => session.rewind(slider.valueAsNumber));
byId('hide').onclick = hideScreen;

/** @param {string} id @param {string} label @param {(() => unknown) | false} act */
function offer(id, label, act) {
  const control = /** @type {HTMLButtonElement} */ (byId(id));
  rewrite(control, label, {});
  control.disabled = !act;
  control.onclick = act || null;
}

/** The view's step, moved on by the entries that it has yet to hear of. @param {State} state */
function nextStep({ game, view }) {
  let { step, next } = view;
  for (const command of game.waiting) {
    const event = 'put' in command ? command.put.event : null;
    if (!event) next = seatOf(view, next)?.next ?? next;
    else if (event.type === 'suggest' || event.type === 'accuse')
      next = seatOf(view, event.by)?.next ?? next;
    step = seatOf(view, next)?.step ?? step;
  }
  return { ...step, next };
}

/** @param {State} state */
function showSteps(state) {
  const { label, enters, next } = nextStep(state);
  const unfinished = unfinishedEntry(state);
  if (unfinished) offer('add', 'Finish entry…', () => resumeEntry('entry'));
  else offer('add', label, () => (enters ? enterEvent(enters) : newGame()));
  if (enters) {
    const isAccusing = unfinished?.draft.type === 'accuse';
    offer('skip', 'Skip turn', () => {
      passEntry(state, next, seatOf(state.view, next)?.next ?? next);
      session.enter({ skip: null });
    });
    offer('accuse', 'Accuse', () =>
      isAccusing ? resumeEntry('entry') : enterEvent(accusation(state.view, next)),
    );
  } else {
    // Some tables play on after the end.
    offer('skip', 'Play on', () => enterEvent({ type: 'suggest', by: next }));
    offer('accuse', 'Review', () => openReview(state.view));
  }
}

/** @param {State} state */
function showRewind({ view, past }) {
  slider.max = String(view.at);
  // While it is dragged, the view lags behind it.
  if (!past || document.activeElement !== slider) slider.valueAsNumber = (past ?? view).at;
  slider.setAttribute('aria-valuetext', `After event ${(past ?? view).at}`);
  offer('now', 'Now', past ? () => attempt(() => session.rewind(view.at)) : false);
}

/** @param {State} state */
export function showDock(state) {
  const { undo, redo, waiting } = state.game;
  offer('undo', 'Undo', undo.length + waiting.length > 0 && session.undo);
  offer('redo', 'Redo', redo.length > 0 && session.redo);
  showSteps(state);
  showRewind(state);
}

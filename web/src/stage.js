// The frame that a played game and a puzzle share: a prompt, three panels, and the moves.

import { button, byId, fill, h, rewrite } from './dom.js';
import { openAnswer } from './sheet.js';

/** @typedef {{label: string, act: (() => unknown) | false | null | undefined}} Move Without `act`, it is not allowed now. */

const PANELS = ['scene', 'notes', 'story'].map(byId);
/** The last is the big one. They are made once, so that each keeps its place and the focus. */
const MOST_MOVES = 5;
const moves = Array.from({ length: MOST_MOVES }, (_, index) =>
  h('button', { type: 'button', class: index === MOST_MOVES - 1 && 'primary' }),
);
fill(byId('moves'), moves);

const [headline, detail] = /** @type {HTMLElement[]} */ ([...byId('prompt').children]);
const told = /** @type {HTMLElement} */ (byId('beat').firstElementChild);
byId('prompt').onclick = () =>
  openAnswer(headline.textContent ?? '', async () => [h('p', {}, detail.textContent)]);
byId('beat').onclick = () => turnTo(PANELS.length - 1);

/** @param {number} panel */
export function turnTo(panel) {
  PANELS.forEach((section, index) => section.classList.toggle('current', index === panel));
  [...byId('stage-tabs').children].forEach((tab, index) =>
    tab.setAttribute('aria-pressed', String(index === panel)),
  );
}

/** @param {string[]} names Of the panels. @param {() => unknown} openMenu */
export function setStage(names, openMenu) {
  fill(
    byId('stage-tabs'),
    names.map((name, index) => button(name, () => turnTo(index))),
  );
  PANELS.forEach((section, index) => section.setAttribute('aria-label', names[index]));
  byId('menu').onclick = openMenu;
  byId('hurry').hidden = true;
  fill(byId('dice'));
  turnTo(0);
}

/** @param {string} kind @param {string} title @param {string} text */
export function prompt(kind, title, text) {
  byId('stage-bar').dataset.kind = kind;
  rewrite(headline, title, {});
  rewrite(detail, text, {});
}

/** @param {string} text */
export const tell = (text) => rewrite(told, text, {});

/** @param {(Move | false)[]} offered Those that a game never has are `false`, and take no room. */
export function offerMoves(offered) {
  moves.forEach((control, index) => {
    const move = offered[index];
    const act = move && move.act;
    control.hidden = !move;
    // Not `disabled`, which would drop the focus between two of my turns.
    rewrite(control, move ? move.label : '', { 'aria-disabled': String(!act) });
    control.onclick = act || null;
  });
}

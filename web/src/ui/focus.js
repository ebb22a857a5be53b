// Where the keyboard is. It stays within a sheet, and never falls back to the top of the page.

import { afterPaint } from '../app/answers.js';

/** What had the focus when the sheet was opened. @type {Element | null} */
let opener = null;

const topLayer = () => document.querySelector('#cover') ?? document.querySelector('#sheet');

/** @param {Element | null | undefined} element */
const focusOn = (element) =>
  element instanceof HTMLElement && element.focus({ preventScroll: true });

/** A browser leaves it in a parked sheet until the next frame. */
const isLost = () =>
  document.activeElement === document.body || Boolean(document.activeElement?.closest('.parked'));

/** @param {Element} layer */
const enter = (layer) => focusOn(layer.querySelector('h2, button'));

// A sheet is modal by this rule and not by showModal(), which restyles the whole grid on closing,
// just when a tap should be answered at once.
addEventListener('focusin', ({ target }) => {
  const layer = topLayer();
  if (layer && !layer.contains(/** @type {Node} */ (target))) enter(layer);
});

/** @param {() => void} draw */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  const before = topLayer();
  draw();
  const layer = topLayer();
  if (layer && !before) opener = focused;
  if (layer) return void (layer.contains(document.activeElement) || enter(layer));
  if (!isLost()) return;
  // The layout may be out of date, and moving the focus would make the browser work it out now.
  if (before && opener?.isConnected && opener !== document.body) afterPaint(() => rescue(opener));
  else if (focused !== document.body) afterPaint(() => rescue(null));
}

/** @param {Element | null} wanted */
function rescue(wanted) {
  if (!isLost()) return;
  focusOn(wanted ?? document.querySelector('#main-move') ?? document.querySelector('h1'));
}

/** For a screen that was drawn after a wait, in which the focus had nowhere to go. */
export const takeFocus = () => afterPaint(() => rescue(null));

/** @type {WeakSet<Element>} */
const scrolledTo = new WeakSet();

/** For a part that appears where it might be missed. @param {Element} element */
export function scrollToOnce(element) {
  if (!scrolledTo.has(element)) element.scrollIntoView({ block: 'start' });
  scrolledTo.add(element);
}

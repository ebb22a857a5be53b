// A second tap does nothing, but on a key that `repeats`. Whatever the first one brought under the thumb was not aimed at.

const DOUBLE_TAP_MS = 400;
/** How far a thumb drifts between two taps at the same thing, in pixels. */
const DRIFT = 24;

/** @typedef {{time: number, x: number, y: number, control: Element | null}} Tap */

/** @type {Tap | null} */
let last = null;

/** @param {MouseEvent} event @returns {Tap} */
function tapOf({ timeStamp, clientX, clientY, target }) {
  const control = target instanceof Element ? target.closest('button') : null;
  return { time: timeStamp, x: clientX, y: clientY, control };
}

/** @param {Tap} tap */
function isSecond({ time, x, y, control }) {
  if (!last || time - last.time > DOUBLE_TAP_MS) return false;
  return (
    Math.hypot(x - last.x, y - last.y) < DRIFT || (control !== null && control === last.control)
  );
}

/** @param {MouseEvent} event */
function guard(event) {
  // A key press has no count of clicks, and in a text field a double tap selects a word.
  if (event.detail === 0 || (event.target === document.activeElement && isTyping())) return;
  const tap = tapOf(event);
  if (tap.control?.matches('.repeats')) return;
  if (isSecond(tap)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === 'click') {
    last = tap;
  }
}

const isTyping = () => document.activeElement?.matches('input, textarea');

export function ignoreSecondTaps() {
  // A menu opens, and a field takes the focus, before the click.
  addEventListener('mousedown', guard, { capture: true });
  addEventListener('click', guard, { capture: true });
}

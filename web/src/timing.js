// Keeps slower work from holding up the answer to a tap.

/** About a frame, which leaves the browser the time to put one on the screen. */
const FRAME_MS = 16;

/** @param {() => unknown} work */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work, FRAME_MS));

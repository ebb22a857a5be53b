// Keeps slower work from holding up the answer to a tap.

/** @param {() => unknown} work */
export const afterPaint = (work) => requestAnimationFrame(() => setTimeout(work));

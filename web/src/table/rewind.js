// Looking at the game as it stood earlier.

import { ask } from '../app/backend.js';
import { t } from '../app/messages.js';
import { attempt } from '../app/notices.js';
import { state, update } from '../app/store.js';
import { h } from '../ui/dom.js';
import { drawMoves } from '../ui/frames.js';

/** The event that the slider is at, while an answer is on its way. @type {number | null} */
let wanted = null;

/** Shows the game as it stood after `at` events. @param {number} at */
export async function rewind(at) {
  const isAsking = wanted !== null;
  wanted = at;
  if (isAsking) return;
  try {
    for (let shown = null; state.table && shown !== wanted;) {
      const { view } = state.table;
      shown = wanted;
      const past = await ask('view', { log: view.log, at: shown });
      if (state.table?.view !== view) return;
      update({ table: { ...state.table, past } });
    }
  } finally {
    wanted = null;
  }
}

/** @param {Table} table @param {PageView} past */
export function rewindDock({ view }, past) {
  const now = () => state.table && update({ table: { ...state.table, past: undefined } });
  return [
    h('input', {
      type: 'range',
      min: 0,
      max: view.at,
      value: wanted ?? past.at,
      'aria-label': t('table-rewind'),
      oninput: (event) => attempt(() => rewind(event.target.valueAsNumber)),
    }),
    drawMoves({ label: t('table-back-to-now'), act: now }, []),
  ];
}

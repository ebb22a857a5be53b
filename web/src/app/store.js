// All that the screen shows, other than what is stored in the browser. Each change draws it anew.

import { recall } from '../keeping/storage.js';

/** @type {AppState} */
export const state = {
  address: { screen: '', tab: '', query: {} },
  start: null,
  table: null,
  entry: null,
  setup: null,
  lobby: null,
  play: null,
  together: null,
  puzzle: null,
  classroom: null,
  notices: {},
  awaited: 0,
  isCovered: recall('hidden') ?? false,
  pencil: 'no',
  unfolded: [],
  named: [],
  frame: 0,
};

let draw = () => {};
let isDue = false;

/** Changes that come together are drawn once. @param {Partial<AppState>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    state.frame += 1;
    draw();
  });
}

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
  update();
}

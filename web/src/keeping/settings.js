// What the page remembers of its user, apart from any game.

import { update } from '../app/store.js';
import * as storage from './storage.js';

const KEY = 'clue/settings';
const VERSION = 1;

/** @returns {Settings} */
export const settings = () => storage.readRecord(KEY, VERSION) ?? {};

/** @param {Settings} changes */
export function changeSettings(changes) {
  storage.writeRecord(KEY, VERSION, { ...settings(), ...changes });
  update();
}

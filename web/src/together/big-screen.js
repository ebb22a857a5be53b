// A tab that shows the table to the whole room, even in a browser that has a seat.

import { hashOf } from '../app/address.js';
import { state } from '../app/store.js';

export const isBigScreen = () => state.address.query.watch === '1';

/** @param {string} id */
export const bigScreenHash = (id) =>
  hashOf({ screen: id, tab: '', query: { watch: '1' } }).slice(1);

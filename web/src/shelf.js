// Decks and groups of players that are kept by name.

import * as storage from './storage.js';

const KEY = 'clue/shelf';
const VERSION = 1;

/** @param {any} list @param {(item: any) => boolean} isRight */
const isNamedList = (list, isRight) =>
  Array.isArray(list) && list.every((item) => typeof item?.name === 'string' && isRight(item));

/** @param {any} shelf @returns {shelf is Shelf} */
export const isShelf = (shelf) =>
  shelf?.version === VERSION &&
  isNamedList(shelf.decks, (deck) =>
    isNamedList(deck.categories, ({ cards }) => Array.isArray(cards)),
  ) &&
  isNamedList(shelf.groups, (group) => isNamedList(group.players, () => true));

/** @returns {Shelf} */
export function shelf() {
  const stored = storage.readJson(KEY);
  return isShelf(stored) ? stored : { version: VERSION, decks: [], groups: [] };
}

/**
 * Replaces or, without an item, removes the one of that name.
 * @template {'decks' | 'groups'} Kind
 * @param {Kind} kind @param {string} name @param {Shelf[Kind][number]} [item]
 */
export function shelve(kind, name, item) {
  const old = shelf();
  const items = [...old[kind].filter((other) => other.name !== name), ...(item ? [item] : [])];
  storage.write(KEY, JSON.stringify({ ...old, [kind]: items }));
}

/** `name`, or if that is taken, with a number. @param {'decks' | 'groups'} kind @param {string} name */
export function freeName(kind, name) {
  const taken = shelf()[kind].map((item) => item.name);
  let free = name;
  for (let number = 2; taken.includes(free); number += 1) free = `${name} ${number}`;
  return free;
}

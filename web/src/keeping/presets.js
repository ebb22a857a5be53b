// Decks and groups of players that are kept by name.

import * as storage from './storage.js';

const KEY = 'clue/shelf';
const VERSION = 1;

/** @param {any} list @param {(item: any) => boolean} isRight */
const isNamedList = (list, isRight) =>
  Array.isArray(list) && list.every((item) => typeof item?.name === 'string' && isRight(item));

/** @param {any} stored @returns {stored is Presets} */
export const arePresets = (stored) =>
  stored?.version === VERSION &&
  isNamedList(stored.decks, (deck) =>
    isNamedList(deck.categories, ({ cards }) => Array.isArray(cards)),
  ) &&
  isNamedList(stored.groups, (group) => isNamedList(group.players, () => true));

/** @returns {Presets} */
export function presets() {
  const stored = storage.readJson(KEY);
  return arePresets(stored) ? stored : { version: VERSION, decks: [], groups: [] };
}

/**
 * Replaces or, without an item, removes the one of that name.
 * @template {'decks' | 'groups'} Kind
 * @param {Kind} kind @param {string} name @param {Presets[Kind][number]} [item]
 */
export function keepPreset(kind, name, item) {
  const old = presets();
  const items = [...old[kind].filter((other) => other.name !== name), ...(item ? [item] : [])];
  storage.write(KEY, JSON.stringify({ ...old, [kind]: items }));
}

/** `name`, or if that is taken, with a number. @param {'decks' | 'groups'} kind @param {string} name */
export function freeName(kind, name) {
  const taken = presets()[kind].map((item) => item.name);
  let free = name;
  for (let number = 2; taken.includes(free); number += 1) free = `${name} ${number}`;
  return free;
}

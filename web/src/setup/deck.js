// A deck of one's own, while it is being written.

import { t } from '../app/messages.js';
import { freeName } from '../keeping/presets.js';

const SEPARATORS = /[,;，、；،\t]/;

/** @param {CustomEdition} source @param {boolean} isOwn @returns {DeckDraft} */
export function deckDraft({ name, categories }, isOwn) {
  const statesRoles = categories.some(({ role }) => role);
  /** @param {Role} role @param {number} usual */
  const placeOf = (role, usual) =>
    statesRoles ? categories.findIndex((one) => one.role === role) : usual;
  return {
    name: isOwn ? name : freeName('decks', t('setup-my-deck')),
    was: isOwn ? name : undefined,
    categories: categories.map(({ name, cards }) => ({ name, text: cards.join('\n') })),
    suspects: placeOf('suspects', categories.length > 1 ? 0 : -1),
    rooms: placeOf('rooms', categories.length - 1),
    whole: categories.flatMap(({ cards }) => cards.filter((card) => SEPARATORS.test(card))),
  };
}

/** @param {DeckDraft} draft @param {string} text */
export const cardsIn = ({ whole }, text) =>
  text
    .split('\n')
    .flatMap((line) => (whole.includes(line.trim()) ? [line] : line.split(SEPARATORS)))
    .map((card) => card.trim())
    .filter(Boolean);

/** @param {DeckDraft} draft @returns {CustomEdition} */
export function finishedDeck(draft) {
  const name = draft.name.trim();
  if (!name) throw new Error(t('setup-deck-needs-name'));
  if (name !== draft.was && freeName('decks', name) !== name)
    throw new Error(t('setup-deck-name-taken', { name }));
  if (draft.rooms < 0) throw new Error(t('setup-deck-needs-rooms'));
  if (draft.rooms === draft.suspects) throw new Error(t('setup-deck-roles'));
  /** @param {number} index @returns {Role | undefined} */
  const roleOf = (index) =>
    index === draft.rooms ? 'rooms' : index === draft.suspects ? 'suspects' : undefined;
  const categories = draft.categories.map(({ name, text }, index) => ({
    name: name.trim(),
    role: roleOf(index),
    cards: cardsIn(draft, text),
  }));
  return { name, categories };
}

/** @param {DeckDraft} draft @param {number} index */
export function removeCategory(draft, index) {
  const moved = (/** @type {number} */ place) =>
    place === index ? -1 : place - Number(place > index);
  draft.categories.splice(index, 1);
  Object.assign(draft, { rooms: moved(draft.rooms), suspects: moved(draft.suspects) });
}

// The entry sheet's further options.

import { button, chips, h, playerNames, toggled } from './dom.js';
import { askedBy, listed } from './draft.js';

/** @typedef {import('./entry.js').Form} Form */

/** @param {Form} form @param {string} text @param {boolean} isOn @param {Partial<Draft>} changes */
const toggle = (form, text, isOn, changes) =>
  button(text, () => form.set(changes), { class: 'chip', 'aria-pressed': isOn });

/**
 * Chips for a list in the draft.
 * @param {Form} form @param {string} legend @param {string[]} options
 * @param {'exempt' | 'right' | 'missed' | 'doubtful' | 'confirmed' | 'seenBy'} key
 * @param {(option: string) => Partial<Draft>} [besides] What else a tap changes.
 */
function some(form, legend, options, key, besides) {
  const chosen = form.draft[key] ?? [];
  return (
    options.length > 0 &&
    chips(
      legend,
      options,
      (option) => chosen.includes(option),
      (option) => form.set({ [key]: toggled(chosen, option), ...besides?.(option) }),
    )
  );
}

/** @param {Form} form */
function forAnswers(form) {
  const { view, draft } = form;
  const { type, who, cards, isListed, doubtful, confirmed } = draft;
  const asked = askedBy(view, who);
  /** @param {string[]} list @param {string} player */
  const without = (list, player) => list.filter((other) => other !== player);
  /** @param {string} category */
  const dropItsCard = (category) => {
    const rows = view.categories.find(({ name }) => name === category)?.rows ?? [];
    return { cards: cards.filter((card) => rows.every((row) => row.card !== card)) };
  };
  const categories = type === 'suggest' ? view.categories.map(({ name }) => name) : [];
  const otherForm = isListed ? { isListed: false } : listed(view, draft);
  return [
    toggle(form, 'Several showed, or some were not asked', isListed, otherForm),
    some(form, 'Could not be shown', cards, 'exempt'),
    some(form, 'I missed the', categories, 'missed', dropItsCard),
    some(form, 'Doubtful answer', asked, 'doubtful', (player) => ({
      confirmed: without(confirmed, player),
    })),
    some(form, 'Looked again', asked, 'confirmed', (player) => ({
      doubtful: without(doubtful, player),
    })),
  ];
}

/** @param {Form} form */
function forKind(form) {
  const { type, who, cards, right } = form.draft;
  const others = playerNames(form.view.log).filter((player) => player !== who);
  if (type === 'suggest' || type === 'ask') return forAnswers(form);
  if (type === 'reveal' || type === 'hand') return [some(form, 'Also seen by', others, 'seenBy')];
  if (type !== 'accuse') return [];
  return [
    toggle(form, 'Each card was answered', Boolean(right), { right: right ? undefined : [] }),
    right && some(form, 'Right cards', cards, 'right'),
  ];
}

/** @param {Form} form */
export function extras(form) {
  const count = form.view.entries.length + (form.number ? 0 : 1);
  const note = h('input', {
    value: form.draft.note,
    oninput: (event) => (form.draft.note = event.target.value),
  });
  const position = h('input', {
    type: 'number',
    min: 1,
    max: count,
    value: form.position ?? form.number ?? count,
    oninput: (event) => (form.position = event.target.valueAsNumber || undefined),
  });
  return [...forKind(form), h('label', {}, 'Note', note), h('label', {}, 'Event number', position)];
}

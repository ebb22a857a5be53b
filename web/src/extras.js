// The entry sheet's further options.

import { chips } from './chips.js';
import { button, field, h, toggled } from './dom.js';
import { askedBy, listed } from './draft.js';
import { playerNames } from './log.js';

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
  return chips(legend, {
    options,
    isOn: (option) => chosen.includes(option),
    choose: (option) => form.set({ [key]: toggled(chosen, option), ...besides?.(option) }),
    layout: 'line',
  });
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
  const categories = view.categories.map(({ name }) => name);
  const otherForm = isListed ? { isListed: false } : listed(view, draft);
  return [
    toggle(form, 'Several showed, or some were not asked', isListed, otherForm),
    some(form, 'Could not be shown', cards, 'exempt'),
    type === 'suggest' && some(form, 'I missed the', categories, 'missed', dropItsCard),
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

/** @param {Form} form @param {() => void} drawFoot */
function eventNumber(form, drawFoot) {
  const { position, number } = form.entry;
  const remark = h('p', { class: 'remark', role: 'status' });
  const check = () => {
    remark.textContent = form.hasPlace ? '' : `Give a whole number from 1 to ${form.lastNumber}.`;
  };
  /** @param {string} text */
  const type = (text) => {
    form.note({ position: text.trim() });
    check();
    drawFoot();
  };
  check();
  const value = position ?? String(number ?? form.lastNumber);
  return [field('Event number', value, type, { inputmode: 'numeric' }), remark];
}

/** Typing draws only the foot, so that the field is left alone. @param {Form} form @param {() => void} drawFoot */
export function extras(form, drawFoot) {
  const { slot, isSupposed } = form.entry;
  const suppose = () => form.update({ isSupposed: !isSupposed, position: undefined });
  return [
    slot === 'entry' &&
      button('Only suppose it', suppose, { class: 'chip', 'aria-pressed': isSupposed }),
    ...forKind(form),
    field('Note', form.draft.note, (note) => form.note({ draft: { ...form.draft, note } })),
    ...(isSupposed ? [] : eventNumber(form, drawFoot)),
  ];
}

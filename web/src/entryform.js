// Draws the entry sheet. Who is at the top and the answer at the foot, with the cards between.

import { chips, nameChips } from './chips.js';
import { button, fill, h, toggled } from './dom.js';
import { KINDS, myCards } from './draft.js';
import { extras } from './extras.js';
import { holderName, playerNames } from './log.js';
import { outcome } from './outcome.js';
import { editSetup } from './setup.js';
import { WHAT_IF } from './whatif.js';

/** @typedef {import('./entry.js').Form} Form */

/** @param {Entry} entry */
function titleOf({ slot, number, draft, isSupposed }) {
  if (slot === 'edit') return `Edit event ${number}`;
  if (slot === 'insert') return `Insert before event ${number}`;
  if (isSupposed) return WHAT_IF;
  return draft.type === 'hand' ? 'Which cards?' : 'What happened?';
}

/** @param {Form} form */
function toolbar(form) {
  const { isExpanded, draft } = form.entry;
  const kinds = h(
    'select',
    {
      'data-key': 'kind',
      'aria-label': 'Kind of event',
      onchange: (event) => form.chooseKind(event.target.value),
    },
    Object.entries(KINDS).map(([value, { label }]) =>
      h('option', { value, selected: value === draft.type }, label),
    ),
  );
  const expand = () => {
    form.update({ isExpanded: !isExpanded, position: undefined });
    form.sheet.body.querySelector('.extras')?.scrollIntoView({ block: 'start' });
  };
  return h(
    'div',
    { class: 'toolbar' },
    kinds,
    button('More options', expand, { 'aria-expanded': isExpanded }),
    button('Start over', () => form.startOver()),
  );
}

/** @param {Form} form */
function who(form) {
  const { view, draft } = form;
  const players = playerNames(view.log);
  return nameChips('Who', players, {
    options: KINDS[draft.type].anyHolder ? view.holders.map(({ key }) => key) : players,
    isOn: (holder) => holder === draft.who,
    choose: (holder) => form.chooseWho(holder),
    label: (holder) => holderName(view, holder),
  });
}

/** @param {Form} form @param {PageCategory} category */
function cardColumn(form, { name, rows }) {
  const { view, draft } = form;
  const { type, cards, missed } = draft;
  const options = rows.map(({ card }) => card);
  /** @param {string} card */
  const choose = (card) => {
    if (KINDS[type].cards === 'any') return form.set({ cards: toggled(cards, card) });
    if (KINDS[type].cards !== 'each') return form.set({ cards: [card] });
    form.set({
      cards: [...cards.filter((other) => !options.includes(other)), card],
      missed: missed.filter((other) => other !== name),
    });
  };
  const isAnothers = form.isPlain && ['reveal', 'hand'].includes(type) && draft.who !== view.log.me;
  return chips(name, {
    options,
    isOn: (card) => cards.includes(card),
    isOff: (card) => isAnothers && myCards(view).includes(card) && !cards.includes(card),
    choose,
    layout: 'column',
  });
}

/** @param {Form} form */
function saveLabel({ view, draft, entry }) {
  const { type, who, cards, isListed, showers } = draft;
  if (entry.isSupposed) return 'See what follows';
  if (type === 'hand') {
    const { fewest, most } = view.holders.find(({ key }) => key === who) ?? {};
    return `Save ${cards.length} of ${fewest === most ? most : `${fewest} to ${most}`} cards`;
  }
  const isCounted = ['suggest', 'ask'].includes(type) && isListed && showers.length > 0;
  return isCounted ? `Save: ${showers.length} showed` : 'Save';
}

/** @param {Form} form */
function saveRow(form) {
  const { draft, entry } = form;
  const { type, isListed } = draft;
  const isSavedByTap = type === 'accuse' || (['suggest', 'ask'].includes(type) && !isListed);
  if (form.isPlain && isSavedByTap) return null;
  const edited = entry.slot === 'edit' ? entry.number : undefined;
  const resize = () => editSetup({ player: draft.who, cards: draft.cards, number: edited });
  return h(
    'div',
    { class: 'row' },
    type === 'hand' && button('Correct the hand size', resize, { class: 'aside' }),
    button(saveLabel(form), () => form.save(form.draft), {
      class: 'primary',
      disabled: !form.commandFor(draft),
      'data-key': 'save',
    }),
  );
}

/** @param {Form} form */
export const drawFoot = (form) => fill(form.sheet.foot, outcome(form), saveRow(form));

/** @param {Form} form */
export function drawEntry(form) {
  const { view, draft, entry, sheet } = form;
  const { cards } = KINDS[draft.type];
  const offered = view.categories.filter(
    ({ isRooms }) => cards !== 'none' && (isRooms || cards !== 'room'),
  );
  fill(sheet.title, titleOf(entry));
  fill(sheet.head, toolbar(form), draft.type !== 'unheld' && who(form));
  fill(
    sheet.body,
    h(
      'div',
      { class: 'cards' },
      offered.map((category) => cardColumn(form, category)),
    ),
    entry.isExpanded &&
      h(
        'div',
        { class: 'extras' },
        extras(form, () => drawFoot(form)),
      ),
  );
  drawFoot(form);
}

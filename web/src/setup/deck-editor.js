// Draws the editor for a deck of one's own. It starts from the chosen edition.

import { t } from '../app/messages.js';
import { attempt } from '../app/notices.js';
import { keepPreset } from '../keeping/presets.js';
import { button, field, iconButton, labelled, mainButton, remark } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { askTable, changePlan, useDeck } from './actions.js';
import { cardsIn, finishedDeck, removeCategory } from './deck.js';

/** The library is asked whether so many could play with the deck. */
const TRIAL_SEATS = 2;

/** @param {Setup} setup @param {DeckDraft} draft @param {number} index */
function categoryPart(setup, draft, index) {
  const category = draft.categories[index];
  const title = t('setup-kind', { number: index + 1 });
  /** @param {'rooms' | 'suspects'} role @param {string} label */
  const roleChip = (role, label) =>
    button(
      label,
      () => changePlan(setup, () => (draft[role] = draft[role] === index ? -1 : index)),
      { class: 'chip', 'aria-pressed': draft[role] === index },
    );
  const remove = () => {
    const question = t('setup-remove-kind', { name: category.name || title });
    if (!category.text.trim() || confirm(question))
      changePlan(setup, () => removeCategory(draft, index));
  };
  return h(
    'fieldset',
    { class: 'category' },
    h(
      'div',
      { class: 'picker' },
      field(title, category.name, (name) => changePlan(setup, () => (category.name = name))),
      iconButton('delete', t('setup-remove', { title }), remove, {
        disabled: draft.categories.length === 1,
      }),
    ),
    labelled(
      t('words-cards', { count: cardsIn(draft, category.text).length }),
      h('textarea', {
        rows: 6,
        value: category.text,
        'aria-label': t('setup-cards-of', { title }),
        oninput: (event) => changePlan(setup, () => (category.text = event.target.value)),
      }),
    ),
    h(
      'div',
      { class: 'row' },
      roleChip('suspects', t('setup-are-suspects')),
      roleChip('rooms', t('setup-are-rooms')),
    ),
  );
}

/** @param {Setup} setup @param {DeckDraft} draft */
async function keepDeck(setup, draft) {
  const edition = finishedDeck(draft);
  await askTable({ edition, rules: setup.start.usualRules }, TRIAL_SEATS);
  if (draft.was) keepPreset('decks', draft.was);
  keepPreset('decks', edition.name, edition);
  changePlan(setup, () => useDeck(setup, edition));
}

/** @param {Setup} setup @param {DeckDraft} draft @returns {Parts} */
export function deckEditor(setup, draft) {
  const { was } = draft;
  const leave = () => changePlan(setup, (plan) => (plan.deck = undefined));
  /** @param {string} name */
  const forget = (name) => {
    if (!confirm(t('setup-forget-deck-question', { name }))) return;
    keepPreset('decks', name);
    leave();
  };
  const body = [
    field(t('setup-deck-name'), draft.name, (name) => changePlan(setup, () => (draft.name = name))),
    remark(t('setup-deck-how')),
    draft.categories.map((_, index) => categoryPart(setup, draft, index)),
    h(
      'div',
      { class: 'row' },
      button(t('setup-add-kind'), () =>
        changePlan(setup, () => draft.categories.push({ name: '', text: '' })),
      ),
      was && button(t('setup-forget-deck'), () => forget(was)),
    ),
  ];
  const foot = [
    button(t('setup-discard'), () => confirm(t('setup-discard-question')) && leave()),
    mainButton({ label: t('setup-keep-deck'), act: () => attempt(() => keepDeck(setup, draft)) }),
  ];
  return { title: t('setup-own-deck'), body, foot, isTall: true };
}

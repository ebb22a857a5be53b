// Draws the set-up.

import { isSame } from '../app/log.js';
import { t } from '../app/messages.js';
import { presets } from '../keeping/presets.js';
import { chips, oneOf } from '../ui/chips.js';
import {
  button,
  field,
  fold,
  iconButton,
  mainButton,
  remark,
  select,
  toggled,
} from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { halves } from '../ui/frames.js';
import { changePlan, deckOf, restartSetup, rulesOf, saveSetup, useDeck } from './actions.js';
import { deckEditor } from './deck-editor.js';
import { deckDraft } from './deck.js';
import { groupChoice, seatDetails, seatList } from './seats.js';

/** In the list of editions. No built-in one has such a name. */
const NEW_DECK = ' new';
const OWN_DECK = ' own ';

/** @param {Setup} setup */
const cardsOf = (setup) => deckOf(setup).categories.flatMap(({ cards }) => cards);

/** A title is too long for a list on a phone, so what follows its colon is told apart. @param {PageEdition} edition @returns {Choice} */
export function editionChoiceOf({ name, title }) {
  const [short, about] = title.split(/\s*:\s*/);
  return { name, title: short, about: about && t('setup-edition-about', { about }) };
}

/** @param {Setup} setup */
function editionChoice(setup) {
  const deck = deckOf(setup);
  const isCustom = typeof setup.plan.edition !== 'string';
  const kept = presets().decks;
  const own = isCustom && !kept.some((one) => isSame(one, deck)) ? [deck, ...kept] : kept;
  const options = [
    ...setup.start.editions.map(editionChoiceOf),
    ...own.map(({ name }, index) => ({ name: OWN_DECK + index, title: name })),
    { name: NEW_DECK, title: t('setup-own-deck') },
  ];
  const current = isCustom ? OWN_DECK + own.findIndex((one) => isSame(one, deck)) : deck.name;
  /** @param {string} value */
  const choose = (value) =>
    changePlan(setup, (plan) => {
      if (value === NEW_DECK) plan.deck = deckDraft(deck, false);
      else useDeck(setup, own.find((_, index) => value === OWN_DECK + index) ?? value);
    });
  const edit = () => changePlan(setup, (plan) => (plan.deck = deckDraft(deck, isCustom)));
  return h(
    'div',
    { class: 'picker' },
    select(t('setup-edition'), options, current, choose),
    iconButton('edit', t('setup-edit-cards'), edit),
  );
}

/** A hand is offered once its size no longer fits it, and then stays. @param {Setup} setup */
const handChoices = (setup) =>
  setup.plan.hands.map(
    (hand) =>
      hand.isOffered &&
      chips(t('setup-hand', { name: hand.player }), {
        options: cardsOf(setup),
        isOn: (card) => hand.cards.includes(card),
        choose: (card) => changePlan(setup, () => (hand.cards = toggled(hand.cards, card))),
      }),
  );

/** @param {Setup} setup @param {PageSwitch} rule */
function houseChoice(setup, { key, title, options, usual }) {
  const { [key]: current, ...others } = setup.plan.house;
  const own = Array.isArray(current) ? [{ name: 'own', title: t('setup-own-map') }] : [];
  const all = [{ name: '', title: t('setup-as-in-the-box', { usual }) }, ...options, ...own];
  return select(title, all, Array.isArray(current) ? 'own' : (current ?? ''), (word) =>
    changePlan(setup, (plan) => (plan.house = word ? { ...others, [key]: word } : others)),
  );
}

/** @param {Setup} setup @param {PageTable | undefined} table */
function rulesAndSpareCards(setup, table) {
  const { plan, start } = setup;
  const faceDown = plan.faceDown ?? String(table?.faceDown ?? 0);
  return [
    oneOf(t('setup-rules'), start.rules, plan.rules, (name) =>
      changePlan(setup, () => (plan.rules = name)),
    ),
    field(
      t('setup-face-down'),
      faceDown,
      (text) => changePlan(setup, () => (plan.faceDown = text)),
      { inputmode: 'numeric' },
    ),
    chips(t('setup-face-up'), {
      options: cardsOf(setup),
      isOn: (card) => plan.faceUp.includes(card),
      choose: (card) => changePlan(setup, () => (plan.faceUp = toggled(plan.faceUp, card))),
    }),
    h('h2', {}, t('setup-house-rules')),
    table?.switches.map((rule) => houseChoice(setup, rule)),
  ];
}

/** @param {boolean | undefined} isTeaching @param {(isTeaching: boolean) => unknown} choose */
export const markingChoice = (isTeaching, choose) =>
  oneOf(
    t('setup-marking'),
    [
      { name: 'solver', title: t('setup-marking-solver'), about: t('setup-marking-solver-about') },
      { name: 'me', title: t('setup-marking-me'), about: t('setup-marking-me-about') },
    ],
    isTeaching ? 'me' : 'solver',
    (name) => choose(name === 'me'),
  );

/** @param {Setup} setup @returns {Parts} */
export function setupParts(setup) {
  const { plan, old } = setup;
  if (plan.deck) return deckEditor(setup, plan.deck);
  const table = rulesOf(setup);
  const body = halves(
    [
      editionChoice(setup),
      remark(
        setup.start.editions.map(editionChoiceOf).find(({ name }) => name === plan.edition)?.about,
      ),
      seatList(setup, table),
      handChoices(setup),
      h('p', { class: 'remark', role: 'status' }, table?.spareCards),
    ],
    [
      !old &&
        markingChoice(plan.isTeaching, (isTeaching) =>
          changePlan(setup, () => (plan.isTeaching = isTeaching)),
        ),
      fold(t('setup-details'), seatDetails(setup, table)),
      fold(t('setup-spare'), rulesAndSpareCards(setup, table)),
      !old && fold(t('setup-groups'), groupChoice(setup)),
    ],
  );
  const foot = [
    button(t('entry-start-over'), () => restartSetup(setup)),
    mainButton({ label: old ? t('setup-save') : t('setup-start'), act: () => saveSetup(setup) }),
  ];
  return { title: old ? t('setup-title') : t('page-new-game'), body, foot, isTall: true };
}

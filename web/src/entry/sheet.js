// Draws the entry sheet. Who is at the top and the answer at the foot, with the cards between.

import { answerFor, whenAnswered } from '../app/answers.js';
import { ask } from '../app/backend.js';
import { holderName, playerNames } from '../app/log.js';
import { t } from '../app/messages.js';
import { openSheet } from '../app/navigation.js';
import { envelopeMeters } from '../odds/panel.js';
import { editSetup } from '../setup/actions.js';
import { entryTip } from '../table/guide.js';
import { chips } from '../ui/chips.js';
import { button, dropdown, iconButton, mainButton, plainChoices, toggled } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import {
  commandFor,
  finishEntry,
  formAt,
  isPlain,
  saveEntry,
  setDraft,
  updateEntry,
} from './actions.js';
import { answerRows } from './answers.js';
import { cardGroups, cardLabel } from './cards.js';
import { myCards } from './draft.js';
import { chooseKind, chooseWho, entryKinds, kindOf } from './kinds.js';
import { moreOptions } from './options.js';

/** Cards' names are never blank, so this cannot be taken for one. */
const MISSED = ' missed';

/** @param {Form} form */
function titleOfForm({ view, entry: { slot, number, draft, isSupposed } }) {
  if (slot === 'edit') return t('entry-title-edit', { number });
  if (slot === 'insert') return t('entry-title-insert', { number });
  if (isSupposed) return t('entry-what-if');
  return draft.type === 'hand' && draft.who === view.log.me
    ? t('entry-title-hand')
    : t('entry-title');
}

/** @param {Form} form */
function toolbar(form) {
  const { view, entry } = form;
  const { draft, isExpanded } = entry;
  const kinds = entryKinds();
  const kind = kindOf(view, draft);
  const hasActor = !kinds[kind].who && kind !== 'unheld';
  const options = Object.entries(kinds).map(([name, { title }]) => ({ name, title }));
  return h(
    'div',
    { class: 'toolbar' },
    hasActor &&
      dropdown(plainChoices(playerNames(view.log)), draft.who, (who) => chooseWho(form, who), {
        'aria-label': t('entry-who'),
      }),
    dropdown(options, kind, (chosen) => chooseKind(form, chosen), {
      'aria-label': t('entry-kind'),
    }),
    iconButton(
      'more',
      t('entry-more'),
      () => updateEntry(form, { isExpanded: !isExpanded, position: undefined }),
      { 'aria-expanded': isExpanded },
    ),
  );
}

/** @param {Form} form */
function whoChoice(form) {
  const {
    view,
    entry: { draft },
  } = form;
  const { who, anyHolder } = entryKinds()[kindOf(view, draft)];
  const isMyHand =
    isPlain(form) && draft.type === 'hand' && draft.who === view.log.me && !form.entry.hasWho;
  return (
    who &&
    !isMyHand &&
    chips(who, {
      options: anyHolder ? view.holders.map(({ key }) => key) : playerNames(view.log),
      isOn: (holder) => holder === draft.who,
      choose: (holder) => chooseWho(form, holder),
      label: (holder) => holderName(view, holder),
    })
  );
}

/** @param {Form} form @param {PageCategory} category */
function cardChoice(form, { key, name, rows }) {
  const {
    view,
    entry: { draft },
  } = form;
  const { type, cards, missed } = draft;
  const own = rows.map(({ card }) => card);
  const wanted = entryKinds()[type].cards;
  /** @param {string} card */
  const choose = (card) => {
    if (wanted === 'any') return setDraft(form, { cards: toggled(cards, card) });
    if (wanted !== 'each')
      return (type === 'reveal' ? finishEntry : setDraft)(form, { cards: [card] });
    setDraft(form, {
      cards: [...cards.filter((other) => !own.includes(other)), ...(card === MISSED ? [] : [card])],
      missed: [...missed.filter((other) => other !== key), ...(card === MISSED ? [key] : [])],
    });
  };
  const isAnothers =
    isPlain(form) &&
    ['reveal', 'hand'].includes(type) &&
    draft.who !== '' &&
    draft.who !== view.log.me;
  return chips(name, {
    options: type === 'suggest' ? [...own, MISSED] : own,
    isOn: (card) => (card === MISSED ? missed.includes(key) : cards.includes(card)),
    isOff: (card) => isAnothers && myCards(view).includes(card) && !cards.includes(card),
    choose,
    label: (card) => (card === MISSED ? t('entry-missed') : cardLabel(view, card)),
    more: (card) => ({ class: card === MISSED ? 'chip missed' : 'chip' }),
    layout: 'thirds',
  });
}

/** @param {Form} form */
function saveLabel({ view, entry }) {
  const { type, who, cards, isListed, showers } = entry.draft;
  const { fewest, most } = view.holders.find(({ key }) => key === who) ?? {};
  if (entry.isSupposed) return t('entry-see-what-follows');
  if (type === 'hand' && most !== undefined)
    return t('entry-save-hand', { most, fewest, count: cards.length, isKnown: fewest === most });
  const isCounted = ['suggest', 'ask'].includes(type) && isListed && showers.length > 0;
  return isCounted ? t('entry-save-shows', { count: showers.length }) : t('entry-save');
}

/** @param {Form} form */
function saveRow(form) {
  const { draft, slot, number } = form.entry;
  const { type, isListed } = draft;
  const isSavedByTap =
    ['accuse', 'reveal'].includes(type) || (['suggest', 'ask'].includes(type) && !isListed);
  if (isPlain(form) && isSavedByTap) return null;
  const resize = () =>
    editSetup({
      player: draft.who,
      cards: draft.cards,
      number: slot === 'edit' ? number : undefined,
    });
  return [
    type === 'hand' && button(t('entry-resize'), resize),
    mainButton({ label: saveLabel(form), act: commandFor(form) && (() => saveEntry(form)) }),
  ];
}

/** @param {Table} table @param {Entry['slot']} slot @param {Query} query @returns {Parts | null} */
export function entrySheet(table, slot, query) {
  const form = formAt(table, slot, Number(query.event));
  if (!form) return null;
  const { view, entry } = form;
  const { cards } = entryKinds()[entry.draft.type];
  const offered = view.categories.filter(
    ({ role }) => cards !== 'none' && (role === 'rooms' || cards !== 'room'),
  );
  const foot = [...answerRows(form), saveRow(form)].filter(Boolean);
  return {
    title: titleOfForm(form),
    head: toolbar(form),
    body: [
      entryTip(table, entry.draft),
      whoChoice(form),
      cardGroups(
        view,
        offered.map((category) => cardChoice(form, category)),
      ),
      entry.isExpanded && moreOptions(form),
    ],
    foot: foot.length > 0 && foot,
    isTall: true,
  };
}

/** What an event would prove, without entering it. @param {Table} table @param {Form} form @returns {Parts} */
export function whatIfSheet({ game: { log, turn } }, form) {
  const command = commandFor(form, form.supposed) ?? undefined;
  const answer = answerFor(form, 'suppose', () => ask('suppose', { log, turn, command }));
  const save = () =>
    saveEntry({ ...form, entry: { ...form.entry, isSupposed: false } }, form.supposed);
  return {
    title: t('entry-what-if'),
    body: whenAnswered(answer, ({ entry, findings, envelopes }) => [
      h('p', { class: 'lead' }, entry),
      findings.map((text) => h('p', {}, text)),
      envelopes.length > 1 && [h('h3', {}, t('odds-exact')), envelopeMeters(envelopes)],
    ]),
    foot: [
      button(t('entry-try-another'), () => openSheet('entry')),
      mainButton({ label: t('entry-it-happened'), act: save }),
    ],
  };
}

// The editor for a deck of one's own. It starts from any edition.

import { button, field, fill, h, select } from './dom.js';
import { askTable } from './house.js';
import { attempt } from './notices.js';
import { freeName, shelf, shelve } from './shelf.js';
import { counted } from './text.js';

/** @typedef {import('./setup.js').SetupForm} SetupForm */

const SEPARATORS = /[,;，、；،\t]/;
/** The library is asked whether so many could play with the deck. */
const TRIAL_SEATS = 2;

/** @param {CustomEdition} source @param {boolean} isOwn @returns {DeckDraft} */
export function deckDraft({ name, categories }, isOwn) {
  const statesRoles = categories.some(({ role }) => role);
  /** @param {Role} role @param {number} usual */
  const placeOf = (role, usual) =>
    statesRoles ? categories.findIndex((one) => one.role === role) : usual;
  return {
    name: isOwn ? name : freeName('decks', 'My deck'),
    was: isOwn ? name : undefined,
    categories: categories.map(({ name, cards }) => ({ name, text: cards.join('\n') })),
    suspects: placeOf('suspects', categories.length > 1 ? 0 : -1),
    rooms: placeOf('rooms', categories.length - 1),
    whole: categories.flatMap(({ cards }) => cards.filter((card) => SEPARATORS.test(card))),
  };
}

/** @param {DeckDraft} draft @param {string} text */
const cardsIn = ({ whole }, text) =>
  text
    .split('\n')
    .flatMap((line) => (whole.includes(line.trim()) ? [line] : line.split(SEPARATORS)))
    .map((card) => card.trim())
    .filter(Boolean);

/** @param {DeckDraft} draft @returns {CustomEdition} */
function deckOf(draft) {
  const name = draft.name.trim();
  if (!name) throw new Error('The deck needs a name.');
  if (name !== draft.was && freeName('decks', name) !== name)
    throw new Error(`You already have a deck called ${name}.`);
  if (draft.rooms < 0) throw new Error('Say which category has the rooms.');
  if (draft.rooms === draft.suspects)
    throw new Error('One category cannot be both the rooms and the suspects.');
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

/** @param {SetupForm} form @param {DeckDraft} draft @param {number} index */
function categoryPart(form, draft, index) {
  const category = draft.categories[index];
  const title = `Category ${index + 1}`;
  const count = h('span', { role: 'status' });
  const recount = () => (count.textContent = counted(cardsIn(draft, category.text).length, 'card'));
  const cards = h('textarea', {
    rows: 6,
    'aria-label': `${title}: cards`,
    oninput: () => {
      form.note(() => (category.text = cards.value));
      recount();
    },
  });
  cards.value = category.text;
  recount();
  /** @param {'rooms' | 'suspects'} role @param {string} label */
  const roleChip = (role, label) =>
    button(label, () => form.update(() => (draft[role] = draft[role] === index ? -1 : index)), {
      class: 'chip',
      'aria-pressed': draft[role] === index,
      'aria-label': `${title}: ${label}`,
      'data-key': `${label} ${index}`,
    });
  const remove = () => {
    if (category.text.trim() && !confirm(`Remove ${category.name || title} and its cards?`)) return;
    const moved = (/** @type {number} */ place) =>
      place === index ? -1 : place - Number(place > index);
    draft.categories.splice(index, 1);
    Object.assign(draft, { rooms: moved(draft.rooms), suspects: moved(draft.suspects) });
  };
  return h(
    'fieldset',
    { class: 'category' },
    field(title, category.name, (name) => form.note(() => (category.name = name))),
    h('label', {}, count, cards),
    h(
      'div',
      { class: 'row' },
      roleChip('suspects', 'Suspects'),
      roleChip('rooms', 'Rooms'),
      button('Remove', () => form.update(remove), {
        'aria-label': `${title}: remove`,
        disabled: draft.categories.length === 1,
      }),
    ),
  );
}

/** @param {SetupForm} form @param {DeckDraft} draft */
async function save(form, draft) {
  const edition = deckOf(draft);
  await askTable({ edition, rules: form.start.usualRules }, TRIAL_SEATS);
  if (draft.was) shelve('decks', draft.was);
  shelve('decks', edition.name, edition);
  form.update(() => form.useDeck(edition));
}

/** @param {SetupForm} form @param {DeckDraft} draft */
export function drawDeck(form, draft) {
  const { sheet, start, plan } = form;
  const sources = [...start.editions.map((one) => ({ ...one, name: one.title })), ...shelf().decks];
  /** @param {string} index */
  const startFrom = (index) => {
    if (index && confirm('Replace all the cards below?'))
      plan.deck = { ...deckDraft(sources[Number(index)], false), name: draft.name, was: draft.was };
  };
  const leave = () => (plan.deck = undefined);
  const forget = () => {
    if (!draft.was || !confirm(`Forget the deck ${draft.was}? Its games keep it.`)) return;
    shelve('decks', draft.was);
    leave();
  };
  const options = [['', 'These cards'], ...sources.map(({ name }, index) => [String(index), name])];
  fill(sheet.title, 'A deck of my own');
  fill(
    sheet.body,
    field('Name of the deck', draft.name, (name) => form.note(() => (draft.name = name))),
    select('Start from', options, '', (index) => form.update(() => startFrom(index))),
    h(
      'p',
      { class: 'key' },
      'Write one card a line, or part them with commas or semicolons. The envelope holds one of each category.',
    ),
    draft.categories.map((_, index) => categoryPart(form, draft, index)),
    h(
      'div',
      { class: 'row' },
      button('Add a category', () =>
        form.update(() => draft.categories.push({ name: '', text: '' })),
      ),
      draft.was && button('Forget this deck', () => form.update(forget)),
    ),
  );
  fill(
    sheet.foot,
    h(
      'div',
      { class: 'row' },
      button(
        'Discard',
        () => form.update(() => confirm('Discard the changes to this deck?') && leave()),
        { class: 'aside' },
      ),
      button('Keep the deck', () => attempt(() => save(form, draft)), { class: 'primary' }),
    ),
  );
}

// The set-up of a new game, or a correction to it.

import { ask } from './backend.js';
import { button, byId, chips, fill, h, toggled } from './dom.js';
import { begin, change } from './session.js';
import { attempt, closeSheet, openSheet } from './sheet.js';

const MOST_PLAYERS = 12;
const RULES = [
  ['classic', 'Classic: a board, the first who can shows'],
  ['speed', 'Speed: no board'],
  ['all-show', 'All show: everyone who can shows'],
  ['cellar', 'Cellar: one card of each kind a hand'],
];

/** @typedef {{name: string, size: string, was?: string}} Seat `was` is the name that events use. */

/** One line a category: "Pet: Parrot, Poodle". @param {string} text @returns {Deck} */
function readDeck(text) {
  const categories = text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => {
      const [name, ...rest] = line.split(':');
      return {
        name: name.trim(),
        cards: rest
          .join(':')
          .split(',')
          .map((card) => card.trim())
          .filter(Boolean),
      };
    });
  return { name: 'Custom', categories };
}

/** @param {GameEvent[]} events @param {Seat[]} seats */
function renamed(events, seats) {
  /** @param {string} old */
  const name = (old) => seats.find((seat) => seat.was === old)?.name ?? old;
  return events.map((event) => ({
    ...event,
    by: event.by && name(event.by),
    player: event.player && name(event.player),
    refuted_by: event.refuted_by && name(event.refuted_by),
    responses: event.responses?.map((answer) => ({ ...answer, player: name(answer.player) })),
  }));
}

/** @param {Start['editions']} editions @param {Log | undefined} old */
function showForm(editions, old) {
  const body = openSheet(old ? 'Set-up' : 'New game');
  /** @type {Seat[]} */
  const seats = (old?.players ?? ['', '', '']).map((player) =>
    typeof player === 'string'
      ? { name: player, size: '', was: player }
      : { name: player.name, size: String(player.cards), was: player.name },
  );
  /** @type {Seat | undefined} */
  let me = old ? seats.find((seat) => seat.name === old.me) : seats[0];
  let {
    edition,
    rules,
    face_up: faceUp = [],
    undealt = 0,
  } = old ?? { edition: editions[0].name, rules: editions[0].rules, face_up: [], undealt: 0 };

  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const named = seats.map((seat, index) => ({
      ...seat,
      name: seat.name.trim() || `Player ${index + 1}`,
    }));
    const players = named.map(({ name, size }) =>
      size === '' ? name : { name, cards: Number(size) },
    );
    const log = {
      ...old,
      edition,
      rules,
      players,
      me: me && named[seats.indexOf(me)].name,
      face_up: faceUp,
      undealt: undealt || undefined,
      events: renamed(old?.events ?? [], named),
    };
    attempt(async () => {
      await (old ? change(old, log) : begin(log));
      closeSheet();
      if (!old && me) byId('add').click();
    });
  };

  /** @param {Seat} seat @param {number} index */
  const seatRow = (seat, index) => {
    const title = `Player ${index + 1}`;
    const act = (
      /** @type {string} */ text,
      /** @type {string} */ name,
      /** @type {() => unknown} */ action,
      more = {},
    ) =>
      button(text, () => update(action), {
        'aria-label': `${title}: ${name}`,
        'data-key': `${name} ${index}`,
        ...more,
      });
    return h(
      'div',
      { class: 'seat' },
      h('input', {
        value: seat.name,
        placeholder: title,
        'aria-label': title,
        autocomplete: 'off',
        oninput: (event) => (seat.name = event.target.value),
      }),
      h('input', {
        value: seat.size,
        type: 'number',
        min: 0,
        placeholder: '?',
        'aria-label': `${title}: hand size`,
        oninput: (event) => (seat.size = event.target.value),
      }),
      act('Me', 'me', () => (me = me === seat ? undefined : seat), {
        class: 'chip',
        'aria-pressed': me === seat,
      }),
      act('↑', 'move up', () => seats.splice(index - 1, 0, ...seats.splice(index, 1)), {
        disabled: index === 0,
      }),
      act('✕', 'remove', () => (me = seats.splice(index, 1)[0] === me ? undefined : me), {
        disabled: seats.length === 1,
      }),
    );
  };

  /** @param {string} name */
  const chooseEdition = (name) => {
    const builtIn = editions.find((one) => one.name === name);
    [edition, rules, faceUp] = [builtIn ? name : readDeck(''), builtIn?.rules ?? 'classic', []];
  };

  /** @param {() => unknown} action */
  function update(action) {
    action();
    render();
  }

  function render() {
    const custom = typeof edition === 'string' ? null : edition;
    const deck = custom ?? editions.find(({ name }) => name === edition) ?? editions[0];
    const isOpen = body.querySelector('details')?.open ?? (faceUp.length > 0 || undealt > 0);
    const select = (
      /** @type {string} */ title,
      /** @type {string[][]} */ options,
      /** @type {string} */ current,
      /** @type {(value: string) => unknown} */ choose,
    ) =>
      h(
        'label',
        {},
        title,
        h(
          'select',
          { 'data-key': title, onchange: (event) => update(() => choose(event.target.value)) },
          options.map(([value, text]) => h('option', { value, selected: value === current }, text)),
        ),
      );
    const deckText =
      custom &&
      h(
        'textarea',
        {
          rows: 4,
          placeholder: 'Pet: Parrot, Poodle, Tabby\nPlace: Attic, Pantry, Shed',
          oninput: (event) => (edition = readDeck(event.target.value)),
        },
        custom.categories.map(({ name, cards }) => `${name}: ${cards.join(', ')}`).join('\n'),
      );
    const spare = h(
      'div',
      {},
      chips(
        'Face up',
        deck.categories.flatMap(({ cards }) => cards),
        (card) => faceUp.includes(card),
        (card) => update(() => (faceUp = toggled(faceUp, card))),
      ),
    );
    fill(
      body,
      h(
        'form',
        { onsubmit: submit },
        select(
          'Edition',
          [...editions.map(({ name, title }) => [name, title]), ['', 'A deck of my own']],
          custom ? '' : deck.name,
          chooseEdition,
        ),
        deckText && h('label', {}, 'One category a line, with its cards', deckText),
        h(
          'fieldset',
          {},
          h('legend', {}, 'Players in seat order, and their hand sizes if known'),
          seats.map(seatRow),
        ),
        button('Add a player', () => update(() => seats.push({ name: '', size: '' })), {
          disabled: seats.length === MOST_PLAYERS,
        }),
        h(
          'details',
          { open: isOpen, ontoggle: (event) => event.target.open && !isOpen && render() },
          h('summary', { 'data-key': 'spare' }, 'Rules and spare cards'),
          select('Rules', RULES, rules, (value) => (rules = value)),
          h(
            'label',
            {},
            'Cards face down',
            h('input', {
              type: 'number',
              min: 0,
              value: undealt,
              oninput: (event) => (undealt = Number(event.target.value)),
            }),
          ),
          spare,
        ),
        h('button', { class: 'primary' }, old ? 'Save' : 'Start'),
      ),
    );
  }
  render();
}

/** Starts a new game, or with a view, corrects that game's set-up. @param {View} [view] */
export const editSetup = (view) =>
  attempt(async () => showForm((await ask('start', {})).editions, view?.log));

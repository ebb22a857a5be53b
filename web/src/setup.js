// The set-up of a new game, or a correction to it.

import { ask } from './backend.js';
import { button, byId, chips, fill, h, playerNames, toggled } from './dom.js';
import { begin, change } from './session.js';
import { attempt, closeSheet, openSheet } from './sheet.js';
import { list } from './storage.js';

/** @typedef {{name: string, size: string, was?: string}} Seat `was` is the name that events use. */

/** One line a category: "Pet: Parrot, Poodle". @param {string} text @returns {CustomEdition} */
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

/** @param {Seat[]} seats @returns {[string, string][]} */
const renamed = (seats) => seats.flatMap(({ was, name }) => (was ? [[was, name]] : []));

/** @param {PageStart} start @param {LogFile | undefined} old */
function showForm(start, old) {
  const { editions, sample } = start;
  const body = openSheet(old ? 'Set-up' : 'New game');
  // A rematch has the last game's table, but not its deal.
  const isOwn = (/** @type {LogFile | null} */ log) =>
    log?.me && String(playerNames(log)) !== String(playerNames(sample));
  const last = old ?? list().find(({ log }) => isOwn(log))?.log;
  /** @type {Seat[]} */
  const seats = (last?.players ?? ['', '', '']).map((player) => {
    const { name, cards } = typeof player === 'string' ? { name: player, cards: '' } : player;
    return { name, size: old ? String(cards) : '', was: name };
  });
  /** @type {Seat | undefined} */
  let me = last ? seats.find((seat) => seat.name === last.me) : seats[0];
  let { edition, rules } = last ?? { edition: editions[0].name, rules: editions[0].rules };
  let [faceUp, undealt] = [old?.face_up ?? [], old?.undealt ?? 0];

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
      events: [],
    };
    attempt(async () => {
      await (old ? change(old, { setUp: { setup: log, renamed: renamed(named) } }) : begin(log));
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
    [edition, rules, faceUp] = [
      builtIn ? name : readDeck(''),
      builtIn?.rules ?? start.usualRules,
      [],
    ];
  };

  function addSeat() {
    update(() => seats.push({ name: '', size: '' }));
    body.querySelectorAll('.seat')[seats.length - 1].querySelector('input')?.focus();
  }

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
        button('Add a player', addSeat, {
          disabled: seats.length === start.mostPlayers,
        }),
        h(
          'details',
          { open: isOpen, ontoggle: (event) => event.target.open && !isOpen && render() },
          h('summary', { 'data-key': 'spare' }, 'Rules and spare cards'),
          select(
            'Rules',
            start.rules.map(({ name, title }) => [name, title]),
            rules,
            (value) => (rules = value),
          ),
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

/** Starts a new game, or with a view, corrects that game's set-up. @param {PageView} [view] */
export const editSetup = (view) => attempt(async () => showForm(await ask('start'), view?.log));

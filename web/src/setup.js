// The set-up of a new game, or a correction to it.

import { ask } from './backend.js';
import { button, byId, chips, fill, h, playerNames, select, toggled } from './dom.js';
import { askTable, habitChoices, houseChoices, pawnChoices } from './house.js';
import { begin, change } from './session.js';
import { attempt, closeSheet, openSheet } from './sheet.js';
import { list } from './storage.js';

/** @typedef {{name: string, size: string, pawn?: string, habits?: Habit[], was?: string}} Seat `was` is the name that events use. */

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
    /** @type {SizedPlayer} */
    const { name, cards, pawn, habits } = typeof player === 'string' ? { name: player } : player;
    return { name, size: old ? String(cards ?? '') : '', pawn, habits, was: name };
  });
  /** @type {Seat | undefined} */
  let me = last ? seats.find((seat) => seat.name === last.me) : seats[0];
  let { edition, rules } = last ?? { edition: editions[0].name, rules: editions[0].rules };
  let house = last?.house ?? {};
  let faceUp = old?.face_up ?? [];
  /** Until it is typed, it is what the rules lay aside. */
  let undealt = old && (old.undealt ?? 0);
  /** @type {Promise<PageTable | undefined>} */
  let table = Promise.resolve(undefined);
  const spareNote = h('p', { class: 'key', role: 'status' });
  const pawnPart = h('div', {});
  const housePart = h('div', {});
  const faceDown = h('input', {
    type: 'number',
    min: 0,
    oninput: (event) => (undealt = Number(event.target.value)),
  });

  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    const named = seats.map((seat, index) => ({
      ...seat,
      name: seat.name.trim() || `Player ${index + 1}`,
    }));
    attempt(async () => {
      const { faceDown: usual = 0, pawns = [] } = (await table) ?? {};
      const players = named.map(({ name, size, pawn, habits }) => ({
        name,
        habits,
        cards: size === '' ? undefined : Number(size),
        pawn: pawns.find((known) => known === pawn),
      }));
      const log = {
        ...old,
        edition,
        rules,
        house,
        players,
        me: me && named[seats.indexOf(me)].name,
        face_up: faceUp,
        undealt: (undealt ?? usual) || undefined,
        events: [],
      };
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
    edition = builtIn ? name : readDeck('');
    rules = builtIn?.rules ?? start.usualRules;
    faceUp = [];
    house = {};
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

  /** Only these parts wait for the rules, so typing goes on undisturbed. */
  async function renderRules() {
    const asked = askTable({ edition, rules, house }, seats.length);
    table = asked;
    const answer = await asked;
    if (table !== asked) return;
    faceDown.value = String(undealt ?? answer?.faceDown ?? 0);
    spareNote.textContent = answer?.spareCards ?? '';
    fill(pawnPart, answer && pawnChoices(answer, seats), habitChoices(start.habits, seats));
    fill(
      housePart,
      answer && houseChoices(answer, house, (chosen) => update(() => (house = chosen))),
    );
  }

  function render() {
    renderRules();
    const custom = typeof edition === 'string' ? null : edition;
    const deck = custom ?? editions.find(({ name }) => name === edition) ?? editions[0];
    const [wasOpen, pawnsWereOpen] = ['#spare', '#pawns'].map(
      (id) => /** @type {HTMLDetailsElement | null} */ (body.querySelector(id))?.open,
    );
    const isOpen = wasOpen ?? (faceUp.length > 0 || Boolean(undealt));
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
          (name) => update(() => chooseEdition(name)),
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
        spareNote,
        h(
          'details',
          { id: 'pawns', open: pawnsWereOpen, ontoggle: renderRules },
          h('summary', { 'data-key': 'pawns' }, 'Who plays which pawn, and how (optional)'),
          pawnPart,
        ),
        h(
          'details',
          {
            id: 'spare',
            open: isOpen,
            ontoggle: (event) => event.target.open && !isOpen && render(),
          },
          h('summary', { 'data-key': 'spare' }, 'Rules and spare cards'),
          select(
            'Rules',
            start.rules.map(({ name, title }) => [name, title]),
            rules,
            (value) => update(() => (rules = value)),
          ),
          h('label', {}, 'Cards face down', faceDown),
          spare,
          housePart,
        ),
        h('button', { class: 'primary' }, old ? 'Save' : 'Start'),
      ),
    );
  }
  render();
}

/** Starts a new game, or with a view, corrects that game's set-up. @param {PageView} [view] */
export const editSetup = (view) => attempt(async () => showForm(await ask('start'), view?.log));

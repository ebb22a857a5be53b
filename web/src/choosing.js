// The sheets on which a move is put together: cards to name, a way to go, a card to show, a hint.

import { cardRow } from './art.js';
import { ask } from './backend.js';
import { chips } from './chips.js';
import { button, fill, h } from './dom.js';
import { openAnswer, openSheet } from './sheet.js';

/** @typedef {(action: PlayAction) => unknown} Act */

/**
 * Asks for one card of each category. Those that the grid in use rules out are struck through.
 * @param {object} asked
 * @param {string} asked.verb @param {PageView} asked.view @param {string} [asked.remark]
 * @param {string[]} [asked.rooms] If not all may be named.
 * @param {(cards: string[]) => unknown} take
 */
export function nameCards({ verb, view, remark, rooms }, take) {
  const sheet = openSheet(verb);
  const envelope = view.holders.findIndex(({ kind }) => kind === 'envelope');
  /** @param {PageCategory} category */
  const first = ({ isRooms, rows }) => {
    if (isRooms && rooms?.length === 1) return rooms[0];
    return rooms ? undefined : rows.find(({ cells }) => cells[envelope].mark === 'yes')?.card;
  };
  const chosen = view.categories.map(first);
  /** @param {PageCategory} category @param {number} index */
  const column = ({ name, isRooms, rows }, index) => {
    const markOf = (/** @type {string} */ card) =>
      rows.find((row) => row.card === card)?.cells[envelope].mark;
    /** @param {string} card */
    const choose = (card) => {
      chosen[index] = card;
      draw();
    };
    return chips(name, {
      options: rows.map(({ card }) => card),
      isOn: (card) => card === chosen[index],
      isOff: (card) => isRooms && rooms !== undefined && !rooms.includes(card),
      choose,
      flag: (card) =>
        view.form.myHand?.includes(card)
          ? 'mine'
          : { yes: 'proven', no: 'ruled out', maybe: '' }[markOf(card) ?? 'maybe'],
      layout: 'column',
    });
  };
  function draw() {
    const cards = chosen.flatMap((card) => card ?? []);
    const done = () => {
      sheet.close();
      take(cards);
    };
    fill(sheet.body, h('div', { class: 'cards' }, view.categories.map(column)));
    fill(
      sheet.foot,
      h('p', { class: 'named' }, cards.join(', ')),
      button(verb, done, {
        class: 'primary',
        disabled: cards.length < chosen.length,
        'data-key': 'name them',
      }),
    );
  }
  fill(
    sheet.head,
    h(
      'p',
      { class: 'key' },
      [remark, 'Struck cards are ruled out, and a dot marks your own.'].join(' '),
    ),
  );
  draw();
}

/** @param {PlayWay[]} ways @param {Act} act */
export function chooseWay(ways, act) {
  const { body, close } = openSheet('Where to?');
  /** @param {string} name */
  const go = (name) => {
    close();
    act({ go: name });
  };
  fill(
    body,
    h(
      'div',
      { class: 'list' },
      ways.map(({ name, label, isLit }) =>
        button(label, () => go(name), { class: isLit && 'lit' }),
      ),
    ),
  );
}

/** @param {PlayTable} table @param {string[]} cards @param {Act} act */
export function chooseCard({ view, prompt }, cards, act) {
  const { body, close } = openSheet('Show a card');
  /** @param {string} card */
  const show = (card) => {
    close();
    act({ show: card });
  };
  fill(
    body,
    h('p', {}, prompt),
    h('div', { class: 'cloth' }, cardRow(view, cards, { lit: cards, show })),
  );
}

/** @param {string} save @param {Act} act */
export function openHint(save, act) {
  const { foot, close } = openAnswer('Hint', async () => {
    const { sentences, action } = await ask('hint', { save });
    const follow = () => {
      close();
      if (action) act(action);
    };
    fill(
      foot,
      h(
        'div',
        { class: 'row' },
        button('Do that', follow, { class: 'primary', disabled: !action }),
      ),
    );
    return sentences.map((text) => h('p', {}, text));
  });
}

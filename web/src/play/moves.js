// My moves: the buttons, and the sheets on which one is put together. The library says which are allowed.

import { answerFor, whenAnswered } from '../app/answers.js';
import { cellOf } from '../app/log.js';
import { t } from '../app/messages.js';
import { closeSheet, openSheet } from '../app/navigation.js';
import { state, update } from '../app/store.js';
import { cardPicture, cardRow } from '../art/pictures.js';
import { cardGroups, cardLabel } from '../entry/cards.js';
import { pencilled } from '../grid/marks.js';
import { chips } from '../ui/chips.js';
import { button, mainButton, remark } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { drawMoves } from '../ui/frames.js';
import { hurry } from './beats.js';
import { playPad } from './screen.js';

/** @param {Playing} playing */
export const choicesOf = ({ isBusy, table }) => (isBusy ? null : table.choices);

/** @param {Playing} playing @param {PlayAction} action */
export const makeMove = (playing, action) => playing.venue.act(playing, action);

/** @param {Playing} playing @param {PlayAction} action */
function choose(playing, action) {
  closeSheet();
  makeMove(playing, action);
}

/** @param {string} sheet */
export function startNaming(sheet) {
  update({ named: [] });
  openSheet(sheet);
}

/** What the big button does. @param {Playing} playing @returns {Move} */
function usualMove(playing) {
  const choices = choicesOf(playing);
  if (playing.seen) return { label: t('play-noted'), act: () => hurry(playing) };
  if (playing.isBusy) return { label: t('play-skip-ahead'), act: () => hurry(playing) };
  if (!choices) return playing.venue.idleMove(playing);
  if (choices.show.length > 0) return { label: t('play-show'), act: () => openSheet('show') };
  if (choices.roll) return { label: t('play-roll'), act: () => makeMove(playing, 'roll') };
  if (choices.go.length > 0) return { label: t('play-go'), act: () => openSheet('go') };
  if (choices.suggest.length > 0)
    return { label: t('play-suggest'), act: () => startNaming('suggest') };
  return { label: t('play-end'), act: choices.end && (() => makeMove(playing, 'end')) };
}

/** @param {PlayScene} table */
const accuseLabel = ({ isSolo }) => (isSolo ? t('play-guess') : t('table-accuse'));

/** @param {Playing} playing */
export function playMoves(playing) {
  const { table, record } = playing;
  if (table.ending && !playing.isBusy)
    return drawMoves(playing.venue.rematchMove(playing), [
      { label: t('play-result'), act: () => openSheet('ending') },
      { label: t('advice-review'), act: () => openSheet('review') },
    ]);
  const choices = choicesOf(playing);
  const mayStay = choices && choices.suggest.length > 0 && (choices.roll || choices.go.length > 0);
  return [
    (mayStay || choices?.passage) &&
      h(
        'div',
        { class: 'row other-moves' },
        mayStay && button(t('play-stay'), () => startNaming('suggest')),
        choices?.passage &&
          button(t('play-passage', { room: choices.passage }), () => makeMove(playing, 'passage')),
      ),
    drawMoves(usualMove(playing), [
      record.help === 'hints' && {
        label: t('play-hint'),
        act: choices && (() => openSheet('hint')),
      },
      { label: accuseLabel(table), act: choices?.accuse && (() => startNaming('accuse')) },
    ]),
  ];
}

/**
 * Asks for one card of each kind. Those that the grid in use rules out are struck through.
 * @param {Pad} pad @param {{verb: string, warning?: string, rooms?: string[]}} asked `rooms`, if not all may be named.
 * @param {(cards: string[]) => unknown} take @returns {Parts}
 */
export function namingSheet({ view: known, notes }, { verb, warning, rooms }, take) {
  const view = notes ? pencilled(known, notes) : known;
  const markOf = (/** @type {string} */ card) => cellOf(view, card, 'envelope')?.mark;
  /** @param {PageCategory} category */
  const chosenOf = ({ role, rows }) => {
    const own = rows.map(({ card }) => card);
    const usual =
      role === 'rooms' && rooms?.length === 1
        ? rooms[0]
        : rooms
          ? undefined
          : own.find((card) => markOf(card) === 'yes');
    return state.named.findLast((card) => own.includes(card)) ?? usual;
  };
  const cards = view.categories.flatMap((category) => chosenOf(category) ?? []);
  /** @param {PageCategory} category */
  const choice = ({ name, role, rows }) =>
    chips(name, {
      options: rows
        .map(({ card }) => card)
        .filter((card) => role !== 'rooms' || !rooms || rooms.includes(card)),
      isOn: (card) => cards.includes(card),
      choose: (card) => update({ named: [...state.named, card] }),
      label: (card) => cardLabel(view, card),
      more: (card) => ({
        class: `chip ${view.form.myHand?.includes(card) ? 'own' : markOf(card) === 'no' ? 'struck' : ''}`,
      }),
      layout: 'thirds',
    });
  return {
    title: verb,
    body: [cardGroups(view, view.categories.map(choice)), remark(t('play-naming-key'))],
    foot: [
      warning && h('p', {}, warning),
      mainButton({
        label: verb,
        act: cards.length === view.categories.length && (() => take(cards)),
      }),
    ],
  };
}

/** @param {Playing} playing @returns {Parts} */
function hintSheet(playing) {
  const answer = answerFor(playing.table.choices ?? playing, 'hint', () =>
    playing.venue.hint(playing),
  );
  const action = answer.value?.action;
  return {
    title: t('play-hint'),
    body: whenAnswered(answer, ({ sentences }) =>
      sentences.map((text, index) => h('p', { class: index === 0 && 'lead' }, text)),
    ),
    foot: mainButton({ label: t('play-follow'), act: action && (() => choose(playing, action)) }),
  };
}

/** @param {Playing} playing @returns {Drawing['sheets']} */
export function moveSheets(playing) {
  const { table } = playing;
  const { view } = table;
  const choices = choicesOf(playing);
  if (!choices) return {};
  /** @param {PlayWay} way */
  const way = ({ name, label, isLit }) =>
    h(
      'li',
      {},
      button([cardPicture(view, name), label], () => choose(playing, { go: name }), {
        class: isLit && 'lit',
      }),
    );
  const warning = table.isSolo ? undefined : t('play-if-wrong');
  return {
    hint: () => (playing.record.help === 'hints' ? hintSheet(playing) : null),
    go: () => ({
      title: t('play-where-to'),
      body: h('ul', { class: 'menu' }, choices.go.map(way)),
    }),
    show: () => ({
      title: t('play-show'),
      body: [
        h('p', {}, table.prompt),
        h(
          'div',
          { class: 'cloth' },
          cardRow(view, choices.show, (card) => choose(playing, { show: card })),
        ),
      ],
    }),
    suggest: () =>
      namingSheet(playPad(playing), { verb: t('play-suggest'), rooms: choices.suggest }, (cards) =>
        choose(playing, { suggest: cards }),
      ),
    accuse: () =>
      namingSheet(playPad(playing), { verb: accuseLabel(table), warning }, (cards) =>
        choose(playing, { accuse: cards }),
      ),
  };
}

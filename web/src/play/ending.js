// The end of a game that is played: the envelope, how the winner knew, and all the hands.

import { answerFor, whenAnswered } from '../app/answers.js';
import { t } from '../app/messages.js';
import { openSheet } from '../app/navigation.js';
import { cardPicture, cardRow, openedEnvelope, portrait } from '../art/pictures.js';
import { reasons } from '../grid/why.js';
import { fold, mainButton, menu, remark } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/** @param {Playing} playing */
function howTheWinnerKnew(playing) {
  const { table, venue } = playing;
  const answer = answerFor(table.view, 'knew', () => venue.knew(playing));
  return whenAnswered(answer, ({ title, summary, cards }) => [
    h('h3', {}, title),
    h('p', {}, summary),
    cards.map((why) => fold([cardPicture(table.view, why.card), why.card], reasons(why))),
  ]);
}

/** @param {Playing} playing @param {PlayEnding} ending @param {Child} more @returns {Parts} */
export function endingSheet(playing, { hasWon, crime, hands, score }, more) {
  const { table, record } = playing;
  const { view, prompt } = table;
  const others = view.holders.filter(({ kind }) => kind !== 'envelope');
  const body = [
    h(
      'div',
      { class: hasWon ? 'cloth won' : 'cloth' },
      openedEnvelope(view, hands.envelope),
      h('p', { class: 'lead' }, crime),
    ),
    !hasWon && h('p', {}, prompt),
    score && h('p', {}, score),
    view.status.ending === 'solved' && howTheWinnerKnew(playing),
    fold(
      t('play-hands'),
      others.map(({ key, name }) => [
        h('h3', { class: 'row-text' }, portrait(view, key), name),
        cardRow(view, hands[key] ?? []),
      ]),
    ),
    Boolean(record.hints) && remark(t('play-hints-taken', { count: record.hints })),
    more,
    menu([
      record.help === 'pencil' &&
        Boolean(view.log.me) && {
          icon: 'edit',
          label: t('grid-check'),
          act: () => openSheet('check'),
        },
      { icon: 'lens', label: t('table-review'), act: () => openSheet('review') },
      { icon: 'print', label: t('table-summary'), act: () => openSheet('summary') },
    ]),
  ];
  return {
    title: table.headline,
    body,
    foot: mainButton(playing.venue.rematchMove(playing)),
  };
}

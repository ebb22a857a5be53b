// The controls under the thumb. Each keeps its place, whatever it does at the moment.

import { adviceFor } from '../advice/asking.js';
import { seatOf } from '../app/log.js';
import { t } from '../app/messages.js';
import { goTo, openSheet, turnTo } from '../app/navigation.js';
import { accusation } from '../entry/accusing.js';
import { beginEntry, passEntry, resumeEntry, unfinishedEntry } from '../entry/actions.js';
import { button, iconButton } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { drawMoves, isWide } from '../ui/frames.js';
import { guideTip } from './guide.js';
import { changeAtOnce, enter } from './session.js';
import { inShort, nextStep, withUndo } from './waiting.js';

/** What three lines of the echo hold, for each pixel of the screen's width. */
const LETTERS_PER_PIXEL = 0.36;

/** @param {Table} table */
function echo({ game, view }) {
  const kept = game.waiting.at(-1);
  if (kept) return t('table-kept', { entry: inShort(kept) });
  const latest = view.at > 0 ? `${view.at}. ${view.entries[view.at - 1]}` : t('table-nothing-yet');
  if (view.changed && view.changed !== latest) return view.changed;
  const news = game.isTeaching ? [] : view.news;
  // The story has the news in full.
  const hasRoom = !isWide() && `${latest} ${news}`.length < innerWidth * LETTERS_PER_PIXEL;
  return [
    latest,
    news.length > 0 && [
      ' ',
      h('b', {}, hasRoom ? news.join(' ') : t('table-news-count', { count: news.length })),
    ],
  ];
}

/** @param {Table} table */
function moves(table) {
  const { view } = table;
  const { label, enters, next } = nextStep(table.game, view);
  if (!enters)
    return drawMoves({ label, act: () => goTo('new') }, [
      { label: t('advice-review'), act: () => openSheet('review') },
    ]);
  const unfinished = unfinishedEntry(table);
  const skip = () => {
    passEntry(table, next, seatOf(view, next)?.next ?? next);
    enter({ skip: null });
  };
  const accuse = () =>
    unfinished?.draft.type === 'accuse' ? resumeEntry() : beginEntry(accusation(table, next));
  const main = unfinished
    ? { label: t('table-finish-entry'), act: resumeEntry }
    : { label, act: () => beginEntry(enters) };
  return drawMoves(main, [
    { label: t('table-skip'), act: skip },
    { label: t('table-accuse'), act: accuse },
  ]);
}

/** @param {Table} table */
function isTimeToAccuse(table) {
  const best =
    !table.view.noAdvice && !table.game.isTeaching && adviceFor(table).value?.recommendation;
  return Boolean(best && !best.later && ['accuse', 'check'].includes(best.action));
}

/** @param {Table} table */
export const drawDock = (table) => [
  guideTip(table),
  h(
    'div',
    { class: 'echo' },
    h(
      'div',
      { role: 'status' },
      button(h('span', { id: 'echo' }, echo(table)), () => turnTo('story'), { class: 'bare' }),
    ),
    iconButton('undo', t('table-undo'), () => changeAtOnce(withUndo), {
      'aria-disabled': !withUndo(table.game),
    }),
  ),
  h('div', { class: isTimeToAccuse(table) && 'to-accuse' }, moves(table)),
];

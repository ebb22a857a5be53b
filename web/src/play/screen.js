// The screen for a game that is played here, against bots or at a shared table.

import { reviewSheet } from '../advice/sheets.js';
import { t } from '../app/messages.js';
import { closeSheet, goHome, openSheet } from '../app/navigation.js';
import { die, portrait } from '../art/pictures.js';
import { checkSheet } from '../grid/pencil.js';
import { drawGrid } from '../grid/table.js';
import { whySheet } from '../grid/why.js';
import { summarySheet } from '../table/summary.js';
import { oneOf } from '../ui/chips.js';
import { mainButton, menu } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { drawGame, drawTop, isWide } from '../ui/frames.js';
import { endingSheet } from './ending.js';
import { moveSheets, playMoves } from './moves.js';
import { cardsAndSeats, drawScene, shownToMe } from './scene.js';

/** So many of the latest lines stay above the buttons. The story has all. */
const LINES_KEPT = 12;

/** @param {Playing} playing @returns {Pad} */
export const playPad = (playing) => ({
  view: playing.table.view,
  notes: playing.record.help === 'pencil' ? playing.record.notes : null,
  hands: playing.table.ending?.hands,
  write: (notes) => playing.venue.keep(playing, { notes }),
  countHint: () => playing.venue.keep(playing, { hints: (playing.record.hints ?? 0) + 1 }),
});

/** @param {Playing} playing */
function playTop({ table, record, isBusy }) {
  const { headline, prompt, view, choices, ending } = table;
  const isProven =
    record.help !== 'pencil' && view.banner.kind === 'proven' && choices?.accuse && !isBusy;
  if (isProven)
    return drawTop({ tone: 'proven', title: view.banner.headline, text: view.banner.detail });
  return drawTop({
    tone: ending?.hasWon ? 'proven' : '',
    title: headline,
    text: !isBusy && (ending?.crime ?? prompt),
  });
}

/** @param {Playing} playing */
const feed = ({ told, passing, dice }) =>
  h(
    'div',
    { class: 'feed' },
    dice.length > 0 && h('div', { class: 'dice', key: `${dice} ${told.length}` }, dice.map(die)),
    h(
      'div',
      { role: 'log', tabindex: 0, 'aria-label': t('play-feed') },
      h(
        'div',
        {},
        told.map((text, index) => index >= told.length - LINES_KEPT && h('p', {}, text)),
        passing && h('p', { class: 'passing' }, passing),
      ),
    ),
  );

/** @param {Playing} playing */
const playedStory = ({ table: { story } }) => [
  h('h2', {}, t('table-story-title')),
  h(
    'ol',
    { class: 'steps', reversed: true },
    story.map((text, index) => h('li', { key: index }, text)).reverse(),
  ),
];

/** @param {Playing} playing */
export function paceChoice(playing) {
  const paces = [
    { name: 'slow', title: t('play-slow') },
    { name: 'normal', title: t('play-normal') },
    { name: 'quick', title: t('play-quick') },
  ];
  return oneOf(t('play-pace'), paces, playing.record.pace, (pace) =>
    playing.venue.keep(playing, { pace }),
  );
}

/** @param {Playing} playing @param {Parameters<typeof menu>[0]} more */
export const gameMenu = ({ table }, more) =>
  menu([
    { icon: 'help', label: t('play-how-to-play'), act: () => openSheet('rules') },
    table.ending && { icon: 'print', label: t('table-summary'), act: () => openSheet('summary') },
    ...more,
    { icon: 'home', label: t('table-leave'), act: goHome },
  ]);

/** @param {Playing} playing @returns {Parts} */
function rulesSheet({ table: { view, howToPlay } }) {
  const me = view.log.me ?? '';
  const body = [
    me && h('div', { class: 'row-text lead' }, portrait(view, me), t('play-you-are', { me })),
    h(
      'ol',
      { class: 'steps' },
      howToPlay.map((text) => h('li', {}, text)),
    ),
  ];
  return {
    title: t('play-how-to-play'),
    body,
    foot: mainButton({ label: t('play-begin'), act: closeSheet }),
  };
}

/** An onlooker gets no grid, which would help those who play with a pencil. @param {Playing} playing @param {Child} [afterTheEnd] @returns {Drawing} */
export function playScreen(playing, afterTheEnd) {
  const { view, story, ending } = playing.table;
  const pad = playPad(playing);
  const isSeated = Boolean(view.log.me);
  const main = drawGame({
    kind: `play${playing.isBusy ? ' busy' : ''}${isSeated ? '' : ' public'}`,
    top: playTop(playing),
    panels: [
      { name: '', title: t('play-table'), icon: 'scene', draw: () => drawScene(playing) },
      {
        name: 'grid',
        title: t('table-grid'),
        icon: 'grid',
        isBeside: true,
        draw: () => drawGrid(pad, view.log.me),
      },
      {
        name: 'story',
        title: t('table-story'),
        icon: 'story',
        isBeside: true,
        draw: () => [
          playing.table.board && isWide() && cardsAndSeats(playing),
          playedStory(playing),
        ],
      },
    ].filter(({ name }) => isSeated || name !== 'grid'),
    over: playing.seen && shownToMe(playing, playing.seen),
    dock: [feed(playing), isSeated && playMoves(playing)],
  });
  /** @type {Drawing['sheets']} */
  const sheets = {
    ...moveSheets(playing),
    rules: () => rulesSheet(playing),
    why: (query) => whySheet(view, query),
    check: () => checkSheet(pad),
    ending: () => ending && endingSheet(playing, ending, afterTheEnd),
    review: () => ending && reviewSheet(view),
    summary: () => ending && summarySheet(view, story, playing.record.saved),
  };
  return { main, sheets };
}

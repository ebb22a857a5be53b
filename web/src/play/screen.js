// The screen for a game against bots.

import { reviewSheet } from '../advice/sheets.js';
import { answerFor, whenAnswered } from '../app/answers.js';
import { ask } from '../app/backend.js';
import { t } from '../app/messages.js';
import { closeSheet, goHome, openSheet } from '../app/navigation.js';
import { attempt } from '../app/notices.js';
import { die, portrait } from '../art/pictures.js';
import { checkSheet } from '../grid/pencil.js';
import { drawGrid } from '../grid/table.js';
import { whySheet } from '../grid/why.js';
import { download, stamp } from '../keeping/files.js';
import { summarySheet } from '../table/summary.js';
import { oneOf } from '../ui/chips.js';
import { mainButton, menu } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { drawGame, drawTop, isWide } from '../ui/frames.js';
import { endingSheet } from './ending.js';
import { dealAddress, linkToShare } from './links.js';
import { helpChoice } from './lobby.js';
import { moveSheets, playMoves } from './moves.js';
import { cardsAndSeats, drawScene, shownToMe } from './scene.js';
import { keepBotsMoving, keepWithPlay } from './turns.js';

/** So many of the latest lines stay above the buttons. The story has all. */
const LINES_KEPT = 12;

/** @param {Playing} playing @returns {Pad} */
export const playPad = (playing) => ({
  view: playing.table.view,
  notes: playing.record.help === 'pencil' ? playing.record.notes : null,
  hands: playing.table.ending?.hands,
  write: (notes) => keepWithPlay(playing, { notes }),
  countHint: () => keepWithPlay(playing, { hints: (playing.record.hints ?? 0) + 1 }),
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

/** @param {Playing} playing @returns {Parts} */
function playMenu(playing) {
  const { record } = playing;
  const downloadSave = async () => {
    const { save } = await ask('play', { save: record.save, hints: record.help !== 'pencil' });
    download(save, `clue-play-${stamp(Date.now())}.json`);
  };
  const paces = [
    { name: 'slow', title: t('play-slow') },
    { name: 'normal', title: t('play-normal') },
    { name: 'quick', title: t('play-quick') },
  ];
  const body = [
    helpChoice(record.help, (help) => keepWithPlay(playing, { help })),
    oneOf(t('play-pace'), paces, record.pace, (pace) => keepWithPlay(playing, { pace })),
    menu([
      { icon: 'help', label: t('play-how-to-play'), act: () => openSheet('rules') },
      { icon: 'share', label: t('play-share'), act: () => openSheet('share') },
      playing.table.ending && {
        icon: 'print',
        label: t('table-summary'),
        act: () => openSheet('summary'),
      },
      { icon: 'save', label: t('play-download'), act: () => attempt(downloadSave) },
      { icon: 'home', label: t('table-leave'), act: goHome },
    ]),
  ];
  return { title: t('ui-menu'), body };
}

/** @param {Playing} playing @returns {Parts} */
function rulesSheet({ table: { view, howToPlay } }) {
  const me = view.log.me ?? '';
  const body = [
    h('div', { class: 'row-text lead' }, portrait(view, me), t('play-you-are', { me })),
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

/** @param {Playing} playing @returns {Parts} */
function shareSheet({ table, record }) {
  const answer = answerFor(table, 'link', () => ask('link', { save: record.save }));
  const about = t('play-share-about', { seed: table.deal.seed });
  return {
    title: t('play-share'),
    body: whenAnswered(answer, (deal) => linkToShare(dealAddress(deal), about)),
  };
}

/** @param {Playing} playing @returns {Drawing} */
export function playScreen(playing) {
  const { view, story, ending } = playing.table;
  const pad = playPad(playing);
  keepBotsMoving(playing);
  const main = drawGame({
    kind: playing.isBusy ? 'play busy' : 'play',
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
    ],
    over: playing.seen && shownToMe(playing, playing.seen),
    dock: [feed(playing), playMoves(playing)],
  });
  /** @type {Drawing['sheets']} */
  const sheets = {
    ...moveSheets(playing),
    menu: () => playMenu(playing),
    rules: () => rulesSheet(playing),
    share: () => shareSheet(playing),
    why: (query) => whySheet(view, query),
    check: () => checkSheet(pad),
    ending: () => ending && endingSheet(playing, ending),
    review: () => ending && reviewSheet(view),
    summary: () => ending && summarySheet(view, story, playing.record.saved),
  };
  return { main, sheets };
}

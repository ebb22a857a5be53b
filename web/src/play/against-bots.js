// What only a game against bots has on its screen.

import { answerFor, whenAnswered } from '../app/answers.js';
import { ask } from '../app/backend.js';
import { t } from '../app/messages.js';
import { openSheet } from '../app/navigation.js';
import { attempt } from '../app/notices.js';
import { state } from '../app/store.js';
import { recordOfWins } from '../games/screen.js';
import { download, stamp } from '../keeping/files.js';
import { helpChoice } from './choosing.js';
import { dealAddress, linkToShare } from './links.js';
import { gameMenu, paceChoice, playScreen } from './screen.js';
import { keepBotsMoving } from './turns.js';

/** @param {BotGame} playing @returns {Parts} */
function playMenu(playing) {
  const { record } = playing;
  const downloadSave = async () => {
    const { save } = await ask('play', { save: record.save, hints: record.help !== 'pencil' });
    download(save, `clue-play-${stamp(Date.now())}.json`);
  };
  const body = [
    helpChoice(record.help, (help) => playing.venue.keep(playing, { help })),
    paceChoice(playing),
    gameMenu(playing, [
      { icon: 'share', label: t('play-share'), act: () => openSheet('share') },
      { icon: 'save', label: t('play-download'), act: () => attempt(downloadSave) },
    ]),
  ];
  return { title: t('ui-menu'), body };
}

/** @param {BotGame} playing @returns {Parts} */
function shareSheet({ table, record }) {
  const answer = answerFor(table, 'link', () => ask('link', { save: record.save }));
  const about = t('play-share-about', { seed: table.deal.seed });
  return {
    title: t('play-share'),
    body: whenAnswered(answer, (deal) => linkToShare(dealAddress(deal), about)),
  };
}

/** @param {BotGame} playing @returns {Drawing} */
export function botGameScreen(playing) {
  keepBotsMoving(playing);
  const { ending, deal } = playing.table;
  const { main, sheets } = playScreen(
    playing,
    ending && state.start && recordOfWins(state.start, deal.rules),
  );
  return {
    main,
    sheets: { ...sheets, menu: () => playMenu(playing), share: () => shareSheet(playing) },
  };
}

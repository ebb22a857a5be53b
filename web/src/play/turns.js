// Carries out moves in a game against bots. Each answer of the library is stored, and then played out.

import { NoAnswer, RETRY_MS, ask } from '../app/backend.js';
import { t } from '../app/messages.js';
import { openSheet } from '../app/navigation.js';
import { notify, report } from '../app/notices.js';
import { state } from '../app/store.js';
import { readPlay, recordResult, writePlay } from '../keeping/plays.js';
import { changePlaying, pause, readingTime, showBeat, walkingTime } from './beats.js';
import { openPlay, rematch } from './opening.js';

/** @param {BotGame} playing */
const isBotsTurn = ({ table }) => !table.choices && !table.ending;

/** @param {BotGame} playing @param {Partial<Play>} changes */
function keepWithPlay(playing, changes) {
  const record = { ...(readPlay(playing.id) ?? playing.record), ...changes };
  writePlay(playing.id, record);
  // Another tab's save must not pass for the one that is shown here.
  changePlaying(playing, { record: { ...record, save: changes.save ?? playing.record.save } });
}

/** @param {BotGame} playing @param {PlayAction} action */
async function step(playing, action) {
  const isMine = Boolean(playing.table.choices);
  const { id, record } = playing;
  const { save, beats, table } = await ask('play', { save: record.save, action });
  if (state.play !== playing) return;
  // Another tab has moved first, and its game stands.
  if (readPlay(id)?.save !== record.save) return openPlay(id);
  const { ending } = table;
  keepWithPlay(playing, { save, hasWon: ending?.hasWon });
  if (ending)
    recordResult(id, {
      rules: table.deal.rules,
      hasWon: ending.hasWon,
      turns: ending.turns,
      par: ending.par,
    });
  for (const beat of beats) {
    if (state.play !== playing) return;
    const isLast = beat === beats.at(-1) && table.choices;
    await showBeat(playing, beat);
    await pause(playing, isLast ? walkingTime(beat) : readingTime(playing, beat, isMine));
  }
  changePlaying(playing, { table, pawns: table.pawns });
}

/** Carries out my action, and then the bots' turns up to my next one. @param {BotGame} playing @param {PlayAction} action */
async function act(playing, action) {
  if (playing.isBusy || state.play !== playing) return;
  notify('error');
  changePlaying(playing, { isBusy: true, isStalled: false });
  try {
    await step(playing, action);
    while (isBotsTurn(playing) && state.play === playing) await step(playing, 'wait');
  } catch (error) {
    report(error, () => act(playing, isBotsTurn(playing) ? 'wait' : action));
    playing.isStalled = true;
    if (error instanceof NoAnswer)
      setTimeout(() => changePlaying(playing, { isStalled: false }), RETRY_MS);
  }
  changePlaying(playing, { isBusy: false, isHurried: false });
  if (state.play !== playing) return;
  if (playing.table.ending) openSheet('ending');
  else if (playing.table.choices?.show.length) openSheet('show');
}

/** The bots move whenever it is their turn, but not while the rules are read. @param {BotGame} playing */
export function keepBotsMoving(playing) {
  const isDue = isBotsTurn(playing) && !playing.isBusy && !playing.isStalled;
  if (isDue && state.address.query.sheet !== 'rules') act(playing, 'wait');
}

/** @type {Venue} */
export const AGAINST_BOTS = {
  act,
  keep: keepWithPlay,
  hint: (/** @type {BotGame} */ { record }) => ask('hint', { save: record.save }),
  knew: (/** @type {BotGame} */ { record }) => ask('knew', { save: record.save }),
  idleMove: (/** @type {BotGame} */ playing) => ({
    label: t('play-go-on'),
    act: () => act(playing, 'wait'),
  }),
  rematchMove: (/** @type {BotGame} */ playing) => ({
    label: t('play-rematch'),
    act: () => rematch(playing),
  }),
};

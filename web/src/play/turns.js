// Carries out moves. Each answer of the library is stored, and then played out beat by beat.

import { NoAnswer, RETRY_MS, ask } from '../app/backend.js';
import { openSheet } from '../app/navigation.js';
import { notify, report } from '../app/notices.js';
import { state, update } from '../app/store.js';
import { readPlay, recordResult, writePlay } from '../keeping/plays.js';
import { openPlay } from './opening.js';

/** How long a beat stays, for each letter and besides. */
const LETTER_MS = 24;
const BEAT_MS = 500;
const PACES = { slow: 1.7, normal: 1, quick: 0.3 };
const PACE_OF_MY_MOVES = 0.3;
export const STEP_MS = 90;

/** @param {Playing} playing */
const isBotsTurn = ({ table }) => !table.choices && !table.ending;

/** @param {Playing} playing @param {Partial<Playing>} changes */
function change(playing, changes) {
  Object.assign(playing, changes);
  update();
}

/** @param {Playing} playing @param {Partial<Play>} changes */
export function keepWithPlay(playing, changes) {
  const record = { ...(readPlay(playing.id) ?? playing.record), ...changes };
  writePlay(playing.id, record);
  // Another tab's save must not pass for the one that is shown here.
  change(playing, { record: { ...record, save: changes.save ?? playing.record.save } });
}

/** Without a time, until the player goes on. @param {Playing} playing @param {number} [time] */
const pause = (playing, time) =>
  new Promise((resolve) => {
    playing.wake = () => resolve(null);
    if (time !== undefined) setTimeout(resolve, playing.isHurried ? 0 : time);
  });

/** @param {Playing} playing @param {PlayBeat} beat @param {number} share Of the time that it takes to read. */
async function playOut(playing, { text, dice, walk, named, seen }, share) {
  // Suggestions and accusations stay to be read, while each move gives way to the next.
  const stays = named.length > 0 || seen.length > 0;
  const isSameThrow = Boolean(walk?.path.length) || walk?.to.type === 'bound';
  change(playing, {
    told: stays ? [...playing.told, text] : playing.told,
    passing: stays ? undefined : text,
    dice: isSameThrow ? playing.dice : dice,
    named: named.length > 0 ? named : playing.named,
    walk,
    pawns: playing.pawns.map((pawn) =>
      pawn.name === walk?.pawn ? { ...pawn, spot: walk.to } : pawn,
    ),
  });
  if (seen.length > 0) {
    change(playing, { seen, isHurried: false });
    await pause(playing);
    return change(playing, { seen: undefined });
  }
  const reading = share * PACES[playing.record.pace] * (BEAT_MS + LETTER_MS * text.length);
  await pause(playing, Math.max(reading, walk ? STEP_MS * Math.max(walk.path.length + 2, 5) : 0));
}

/** @param {Playing} playing @param {PlayAction} action */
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
    await playOut(
      playing,
      beat,
      isLast ? 0 : isMine && beat.named.length === 0 ? PACE_OF_MY_MOVES : 1,
    );
  }
  change(playing, { table, pawns: table.pawns });
}

/** Carries out my action, and then the bots' turns up to my next one. @param {Playing} playing @param {PlayAction} action */
export async function act(playing, action) {
  if (playing.isBusy || state.play !== playing) return;
  notify('error');
  change(playing, { isBusy: true, isStalled: false });
  try {
    await step(playing, action);
    while (isBotsTurn(playing) && state.play === playing) await step(playing, 'wait');
  } catch (error) {
    report(error, () => act(playing, isBotsTurn(playing) ? 'wait' : action));
    playing.isStalled = true;
    if (error instanceof NoAnswer)
      setTimeout(() => change(playing, { isStalled: false }), RETRY_MS);
  }
  change(playing, { isBusy: false, isHurried: false });
  if (state.play !== playing) return;
  if (playing.table.ending) openSheet('ending');
  else if (playing.table.choices?.show.length) openSheet('show');
}

/** The bots move whenever it is their turn, but not while the rules are read. @param {Playing} playing */
export function keepBotsMoving(playing) {
  const isDue = isBotsTurn(playing) && !playing.isBusy && !playing.isStalled;
  if (isDue && state.address.query.sheet !== 'rules') act(playing, 'wait');
}

/** @param {Playing} playing */
export function hurry(playing) {
  playing.isHurried = !playing.seen;
  playing.wake?.();
}

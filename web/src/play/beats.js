// Playing out what a move has brought about, one beat after another.

import { update } from '../app/store.js';

/** How long a beat stays, for each letter and besides. */
const LETTER_MS = 24;
const BEAT_MS = 500;
const PACES = { slow: 1.7, normal: 1, quick: 0.3 };
const PACE_OF_MY_MOVES = 0.3;
export const STEP_MS = 90;

/** @template {Playing} Open @param {Open} playing @param {Partial<Open>} changes */
export function changePlaying(playing, changes) {
  Object.assign(playing, changes);
  update();
}

/** Without a time, until the player goes on. @param {Playing} playing @param {number} [time] */
export const pause = (playing, time) =>
  new Promise((resolve) => {
    playing.wake = () => resolve(null);
    if (time !== undefined) setTimeout(resolve, playing.isHurried ? 0 : time);
  });

/** @param {Playing} playing */
export function hurry(playing) {
  playing.isHurried = !playing.seen;
  playing.wake?.();
}

/** A card that is shown to me lies open until I go on. @param {Playing} playing @param {PlayBeat} beat */
export async function showBeat(playing, { text, dice, walk, named, seen }) {
  // Suggestions and accusations stay to be read, while each move gives way to the next.
  const stays = named.length > 0 || seen.length > 0;
  const isSameThrow = Boolean(walk?.path.length) || walk?.to.type === 'bound';
  changePlaying(playing, {
    told: stays ? [...playing.told, text] : playing.told,
    passing: stays ? undefined : text,
    dice: isSameThrow ? playing.dice : dice,
    named: named.length > 0 ? named : playing.named,
    walk,
    pawns: playing.pawns.map((pawn) =>
      pawn.name === walk?.pawn ? { ...pawn, spot: walk.to } : pawn,
    ),
  });
  if (seen.length === 0) return;
  changePlaying(playing, { seen, isBusy: true, isHurried: false });
  await pause(playing);
  changePlaying(playing, { seen: undefined });
}

/** @param {PlayBeat} beat */
export const walkingTime = ({ walk }) => (walk ? STEP_MS * Math.max(walk.path.length + 2, 5) : 0);

/** How long it should stay before the next. @param {Playing} playing @param {PlayBeat} beat @param {boolean} isMine */
export function readingTime({ record }, beat, isMine) {
  const share = beat.seen.length > 0 ? 0 : isMine && beat.named.length === 0 ? PACE_OF_MY_MOVES : 1;
  const reading = share * PACES[record.pace] * (BEAT_MS + LETTER_MS * beat.text.length);
  return Math.max(reading, walkingTime(beat));
}

// Brings the screen up to date with a shared table, and plays out each move on the way.

import { NoAnswer, RETRY_MS, ask } from '../app/backend.js';
import { closeSheet, openSheet } from '../app/navigation.js';
import { notify } from '../app/notices.js';
import { state, update } from '../app/store.js';
import { loadPictures } from '../art/pictures.js';
import { keepTable, keptTable } from '../keeping/tables.js';
import { changePlaying, pause, readingTime, showBeat } from '../play/beats.js';
import { takeFocus } from '../ui/focus.js';
import { venueAt } from './venue.js';

/** A phone that has missed more beats than this does not wait for each to be read. */
const MOST_READ = 12;
/** Nor does one that is so many moves of people behind. Nobody can tap a big screen to hurry it. */
const MOST_BEHIND = { phone: 12, screen: 1 };

/** @param {string} id @param {TableLine} line @returns {Together} */
export const newTogether = (id, line) => ({ id, line, queue: [], readAt: 0, wish: {} });

/** Asks until it gets one, as long as it is wanted. @param {ScenePlay} play @param {SceneSeat[]} seats @param {() => boolean} isWanted */
async function viewOfScene({ log }, seats, isWanted) {
  while (isWanted()) {
    const view = await ask('view', { log }).catch((error) => {
      if (!(error instanceof NoAnswer)) throw error;
    });
    // Without a board, a log does not say who plays which suspect.
    const withPawn = (/** @type {PageHolder} */ holder, /** @type {number} */ seat) => ({
      ...holder,
      pawn: seats[seat]?.suspect?.card ?? holder.pawn,
    });
    if (view) return { ...view, holders: view.holders.map(withPawn) };
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** @param {Together} together @param {SeatScene} scene @returns {Playing['record']} */
function recordOf({ id }, { mine, seats, game }) {
  const kept = keptTable(id);
  const own = kept.game === game && mine !== null ? kept.seats[mine] : undefined;
  const help = (mine !== null && seats[mine].help) || 'pencil';
  return { notes: [], ...own, help, pace: kept.pace, saved: kept.saved };
}

/** @param {Together} together @param {SeatScene} scene @param {ScenePlay} play */
async function sitDown(together, scene, play) {
  // On one phone, somebody else may hold it by the time that the answer comes.
  const isWanted = () =>
    state.together === together && (!together.passing || together.passing.holder === scene.mine);
  const view = await viewOfScene(play, scene.seats, isWanted);
  if (!view || !isWanted()) return;
  loadPictures(view);
  const isRematch = together.scene && together.scene.game !== scene.game;
  together.scene = scene;
  together.playing = {
    venue: venueAt(together),
    record: recordOf(together, scene),
    table: { ...play.scene, view, choices: null, ending: null },
    pawns: play.scene.pawns,
    told: play.beats.length > 0 ? [] : play.scene.story.slice(-2),
    dice: [],
  };
  if (scene.mine !== null && !keptTable(together.id).hasSeenRules) {
    keepTable(together.id, { hasSeenRules: true });
    openSheet('rules');
  } else if (isRematch) closeSheet();
  takeFocus();
}

/** Bots move at once, so only people show how far the table has gone on. @param {Together} together */
function isFarBehind({ queue, scene }) {
  const answered = queue.slice(0, -1).filter(({ seats, awaited }) => !seats[awaited ?? 0].bot);
  return answered.length > MOST_BEHIND[scene?.mine === null ? 'screen' : 'phone'];
}

/** @param {Together} together @param {Playing} playing @param {PlayBeat[]} beats */
async function playOut(together, playing, beats) {
  const isMine = together.scene?.awaited === together.scene?.mine;
  for (const [index, beat] of beats.entries()) {
    const wait = together.readAt - performance.now();
    if (wait > 0 && beats.length - index <= MOST_READ && !isFarBehind(together)) {
      changePlaying(playing, { isBusy: true });
      await pause(playing, wait);
    }
    if (state.together?.playing !== playing) return;
    await showBeat(playing, beat);
    together.readAt = performance.now() + readingTime(playing, beat, isMine);
  }
}

/** The move does not wait for the solver: the grid follows when it can. @param {Together} together @param {Playing} playing @param {SeatScene} scene @param {ScenePlay} play */
async function updateGrid(together, playing, scene, play) {
  const count = play.log.events.length;
  if (playing.table.view.log.events.length === count) return;
  const isWanted = () =>
    state.together?.playing === playing && together.scene?.play?.log.events.length === count;
  const view = await viewOfScene(play, scene.seats, isWanted);
  if (view && isWanted()) changePlaying(playing, { table: { ...playing.table, view } });
}

/** @param {Together} together @param {SeatScene} scene */
function noteInStorage({ id }, { game, seats, play }) {
  const kept = keptTable(id);
  const names = seats.flatMap(({ name }) => name ?? []);
  keepTable(id, {
    game,
    names,
    isOver: Boolean(play?.scene.ending),
    seats: kept.game === game ? kept.seats : {},
  });
}

/** @param {Together} together @param {SeatScene} scene */
async function advanceTo(together, scene) {
  const { play } = scene;
  const old = together.scene;
  const isSameSeat = together.playing && old?.game === scene.game && old.mine === scene.mine;
  if (play && !isSameSeat) await sitDown(together, scene, play);
  const { playing } = together;
  if (play && !playing) return;
  // Whoever showed me a card is waited for no longer, though the card stays until I go on.
  if (play && playing && play.beats.some(({ seen }) => seen.length > 0))
    changePlaying(playing, { table: { ...playing.table, headline: play.scene.headline } });
  if (play && playing) await playOut(together, playing, play.beats);
  if (state.together !== together || together.playing !== playing) return;
  together.scene = scene;
  noteInStorage(together, scene);
  if (!play || !playing) return update();
  const before = playing.table;
  const isAway = (/** @type {number} */ seat) =>
    Boolean(scene.seats[seat]?.name) && together.present?.includes(seat) === false;
  const isLast = together.queue.length === 0;
  changePlaying(playing, {
    record: recordOf(together, scene),
    table: { ...play.scene, view: before.view },
    pawns: play.scene.pawns.map((pawn, seat) => ({ ...pawn, isAway: isAway(seat) })),
    isBusy: playing.isBusy && !isLast,
    isHurried: playing.isHurried && !isLast,
  });
  updateGrid(together, playing, scene, play).catch((error) => notify('error', error.message));
  if (play.scene.ending && !before.ending) openSheet('ending');
  else if (play.scene.choices?.show.length && !before.choices?.show.length) openSheet('show');
}

/** @param {Together} together @param {SeatScene} scene */
export async function receive(together, scene) {
  together.queue.push(scene);
  if (together.isPlayingOut) return;
  together.isPlayingOut = true;
  for (let next = together.queue.shift(); next; next = together.queue.shift())
    await advanceTo(together, next).catch((error) => notify('error', error.message));
  together.isPlayingOut = false;
}

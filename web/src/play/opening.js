// Starting a game against bots, and taking one up again.

import { ask } from '../app/backend.js';
import { t } from '../app/messages.js';
import { goTo } from '../app/navigation.js';
import { attempt, notify } from '../app/notices.js';
import { state, update } from '../app/store.js';
import { continues } from '../keeping/copies.js';
import { newId } from '../keeping/games.js';
import { listPlays, readPlay, writePlay } from '../keeping/plays.js';
import * as storage from '../keeping/storage.js';
import { takeFocus } from '../ui/focus.js';
import { randomSeed } from './links.js';
import { AGAINST_BOTS } from './turns.js';

/** @param {string} id @param {Play} record @param {PlayTable} table @returns {BotGame} */
const playingOf = (id, record, table) => ({
  id,
  venue: AGAINST_BOTS,
  record,
  table,
  pawns: table.pawns,
  told: table.story.slice(-2),
  dice: [],
});

/** @param {string} id */
export async function openPlay(id) {
  const record = readPlay(id);
  const answer = record && (await ask('play', { save: record.save }));
  if (!answer || state.address.screen !== id) return;
  update({ play: playingOf(id, record, answer.table) });
  takeFocus();
}

/** @param {string} id @param {PagePlay} answer @param {Pick<Play, 'help' | 'pace' | 'notes' | 'hints'>} how @param {Query} query */
function begin(id, { save, table }, how, query) {
  const record = { ...how, save, hasWon: table.ending?.hasWon, saved: Date.now() };
  writePlay(id, record);
  storage.askToPersist();
  update({ play: playingOf(id, record, table) });
  goTo(id, { query, replaces: true });
}

/** Each game starts with how to play it. @param {PlayDeal} deal @param {Pick<Play, 'help' | 'pace'>} how */
export const dealGame = async (deal, { help, pace }) =>
  begin(newId(), await ask('deal', deal), { help, pace, notes: [] }, { sheet: 'rules' });

/** The same table, with a new deal. @param {BotGame} playing */
export const rematch = ({ table, record }) =>
  attempt(() => dealGame({ ...table.deal, seed: randomSeed() }, record));

/** The stored game that a save goes on from, or is an earlier state of. @param {PlayTable} table */
async function versionHere({ deal, view }) {
  for (const { id, play } of listPlays()) {
    if (storage.parseJson(play.save)?.seed !== deal.seed) continue;
    const { log } = (await ask('play', { save: play.save })).table.view;
    if (continues(view.log, log)) return { id, play, isAhead: false };
    if (continues(log, view.log)) return { id, play, isAhead: true };
  }
}

/** A game that comes back keeps its pencil marks. @param {string} save As `clue play` writes it. */
export async function importPlay(save) {
  const answer = await ask('play', { save });
  const here = await versionHere(answer.table);
  if (!here)
    return begin(
      newId(),
      answer,
      { help: answer.table.hasHints ? 'hints' : 'pencil', pace: 'normal', notes: [] },
      {},
    );
  if (!here.isAhead) return begin(here.id, answer, here.play, {});
  goTo(here.id);
  notify('done', t('keeping-already-here'));
}

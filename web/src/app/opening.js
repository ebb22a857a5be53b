// Opens what the address names.

import { listGames, readGame } from '../keeping/games.js';
import { listPlays, readPlay } from '../keeping/plays.js';
import { codeIn, listTables, readKeptTable } from '../keeping/tables.js';
import { dealIn } from '../play/links.js';
import { openLobby } from '../play/lobby.js';
import { openPlay } from '../play/opening.js';
import { openPuzzle } from '../puzzle/screen.js';
import { beginSetup } from '../setup/actions.js';
import { openTable } from '../table/session.js';
import { openPartyForm } from '../together/form.js';
import { openPassed } from '../together/passing.js';
import { joinTable } from '../together/remote.js';
import { screenKey } from './address.js';
import { NoAnswer, RETRY_MS, askStart } from './backend.js';
import { t } from './messages.js';
import { goTo, watchScreen } from './navigation.js';
import { notify, withWaiting } from './notices.js';
import { state } from './store.js';

/** The screen that was last opened, or asked for. */
let opened = '';

/** Real and played ones, the one that was left last first. */
export const latestGames = () =>
  [
    ...listGames().map(({ id, game }) => ({ id, saved: game.saved, isOver: game.isOver })),
    ...listPlays().map(({ id, play }) => ({
      id,
      saved: play.saved,
      isOver: play.hasWon !== undefined,
    })),
    ...listTables().map(({ id, kept }) => ({ id, saved: kept.saved, isOver: kept.isOver })),
  ].sort((a, b) => b.saved - a.saved);

/** @param {Address} address */
async function load({ screen, query }) {
  const isLeft = watchScreen();
  if (screen === '') {
    const [latest] = latestGames();
    return goTo(latest && !latest.isOver ? latest.id : 'home', { replaces: true });
  }
  if (screen === 'home') return void askStart().catch(() => {});
  if (screen === 'learn') {
    const { openClassroom } = await import('../learn/screen.js');
    return isLeft() || openClassroom(query);
  }
  const start = await askStart();
  if (isLeft()) return;
  if (screen === 'new') return beginSetup(start);
  if (screen === 'play') return openLobby(start);
  if (screen === 'deal') return openLobby(start, dealIn(query));
  if (screen === 'together') return openPartyForm(start);
  if (codeIn(screen)) return joinTable(screen, query);
  if (readKeptTable(screen)?.save) return openPassed(screen);
  if (screen === 'puzzle') return openPuzzle(query);
  if (screen === 'games' || screen === 'puzzles') return;
  if (readPlay(screen)) return openPlay(screen);
  if (readGame(screen)?.isDeleted === false) return openTable(screen);
  goTo('home', { replaces: true });
  notify('error', t('app-no-such-game'));
}

/** It goes on trying for as long as the server does not answer. @param {string} key */
function open(key) {
  const again = () => {
    if (opened !== key) return;
    notify('error');
    open(key);
  };
  withWaiting(() =>
    load(state.address).catch((error) => {
      if (!(error instanceof NoAnswer)) throw error;
      notify('error', error.message);
      setTimeout(again, RETRY_MS);
    }),
  );
}

export function followAddress() {
  const key = screenKey(state.address);
  const { screen } = state.address;
  if (key === opened) return;
  opened = key;
  // A game that has just been made is open already.
  if (state.table?.id !== screen) Object.assign(state, { table: null, entry: null });
  if (state.play?.id !== screen) state.play = null;
  state.together?.line.close();
  Object.assign(state, { setup: null, lobby: null, together: null, puzzle: null, classroom: null });
  if (!state.table && !state.play) open(key);
}

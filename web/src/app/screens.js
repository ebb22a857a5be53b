// Draws the whole page from the store.

import { gamesScreen } from '../games/screen.js';
import { homeScreen } from '../home/screen.js';
import { backUp } from '../keeping/backup.js';
import { hasUnsaved } from '../keeping/storage.js';
import { botGameScreen } from '../play/against-bots.js';
import { lobbyParts } from '../play/lobby.js';
import { gradeList } from '../puzzle/grades.js';
import { puzzleScreen } from '../puzzle/screen.js';
import { setupParts } from '../setup/form.js';
import { tableScreen } from '../table/screen.js';
import { catchUp, currentTable } from '../table/session.js';
import { partyParts } from '../together/form.js';
import { togetherScreen } from '../together/screen.js';
import { h, render } from '../ui/dom.js';
import { keepingFocus } from '../ui/focus.js';
import { drawCover, drawPage, drawSheet, parked } from '../ui/frames.js';
import { t } from './messages.js';
import { drawNotice, drawNotices } from './notices.js';
import { followAddress } from './opening.js';
import { state } from './store.js';

const root = /** @type {HTMLElement} */ (document.getElementById('app'));

/** @returns {Drawing} */
function currentScreen() {
  const { address, start, setup, lobby, play, together, puzzle } = state;
  const table = currentTable();
  if (table) return tableScreen(table);
  if (play) return botGameScreen(play);
  if (together) return togetherScreen(together);
  if (puzzle) return puzzleScreen(puzzle);
  if (state.classroom) return state.classroom();
  if (setup) return { main: drawPage(setupParts(setup)), sheets: {} };
  if (lobby)
    return {
      main: drawPage(lobby.party ? partyParts(lobby, lobby.party) : lobbyParts(lobby)),
      sheets: {},
    };
  if (start && address.screen === 'games') return gamesScreen(start);
  if (start && address.screen === 'puzzles')
    return { main: drawPage(gradeList(start)), sheets: {} };
  const isOpening = address.screen !== 'home' && !state.notices.error;
  return isOpening ? { main: null, sheets: {} } : homeScreen();
}

/** These hold for as long as their cause does. */
function troubles() {
  const table = currentTable();
  const message = t('app-unsaved');
  return [
    table?.isBehind &&
      table.trouble &&
      drawNotice('server', {
        message: t('app-entries-kept', { trouble: table.trouble }),
        action: { label: t('app-retry'), act: catchUp },
      }),
    hasUnsaved() &&
      drawNotice('storage', { message, action: { label: t('keeping-back-up'), act: backUp } }),
  ];
}

/** It shows over a sheet too, as the other players may be waiting for a choice there. */
const lostTable = () =>
  state.together?.trouble &&
  !state.together.isGone &&
  drawNotice('server', { message: state.together.trouble });

/** The entry sheet is opened at every turn, so it is kept. @type {{screen: string, shape: Shape} | null} */
let spare = null;

/** @param {string} name @param {Parts | null | false} parts */
function sheetLayer(name, parts) {
  const { screen } = state.address;
  if (!parts) return spare?.screen === screen && spare.shape;
  const shape = drawSheet(name, parts);
  spare = name === 'entry' ? { screen, shape: parked(shape) } : null;
  return shape;
}

export function drawApp() {
  followAddress();
  const { main, sheets } = currentScreen();
  const name = state.address.query.sheet;
  const sheet = Object.hasOwn(sheets, name) && sheets[name](state.address.query);
  const isWaiting = state.awaited > 0 || currentTable()?.isBehind;
  keepingFocus(() =>
    render(root, [
      main,
      sheetLayer(name, sheet),
      h(
        'div',
        { class: 'notices', role: 'alert' },
        drawNotices(),
        lostTable(),
        !sheet && troubles(),
      ),
      isWaiting && h('p', { id: 'waiting', role: 'status' }, t('app-waiting')),
      state.isCovered && drawCover(),
    ]),
  );
}

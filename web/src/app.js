// Puts the parts of the page together.

import { openAddress } from './addresses.js';
import { showAdvice } from './advice.js';
import { showCaution } from './audit.js';
import { NoAnswer } from './backend.js';
import { showOdds } from './chart.js';
import { IS_STATIC } from './config.js';
import { showConflict } from './conflict.js';
import { showDock } from './dock.js';
import { button, byId, fill } from './dom.js';
import { rescueEntry, resumeEntry } from './entry.js';
import { openGames, welcome } from './games.js';
import { Grid, SOLVERS_KEY } from './grid.js';
import { attempt } from './notices.js';
import { isStaged, leaveStage } from './screens.js';
import * as session from './session.js';
import { editSetup, newGame } from './setup.js';
import { showStatus, showTrouble } from './status.js';
import { hasUnsaved, recall } from './storage.js';
import { ignoreSecondTaps } from './taps.js';
import { showTimeline } from './timeline.js';
import { afterPaint } from './timing.js';
import { explain } from './why.js';

/** @typedef {keyof typeof TABS} Tab */

const TABS = { grid: 'Grid', odds: 'Odds', advice: 'Advice', timeline: 'Timeline' };
const TAB_IDS = /** @type {Tab[]} */ (Object.keys(TABS));
const isWide = matchMedia('(min-width: 1100px) and (min-height: 481px)');
/** @type {Tab} */
let tab = 'grid';
/** What the panels show. @type {PageView | null} */
let shown = null;

const grid = new Grid(byId('grid'), explain);
const tabs = TAB_IDS.map((name) => button(TABS[name], () => turnTo(name)));
byId('tabs').prepend(...tabs);

/** @param {Tab} name */
function turnTo(name) {
  tab = name;
  showPanels();
}

/** Only what is on the screen is worked out, the grid first. */
function showPanels() {
  const view = shown;
  if (!view) return;
  TAB_IDS.forEach((name) => byId(name).classList.toggle('current', name === tab));
  tabs.forEach((control, index) =>
    control.setAttribute('aria-pressed', String(TAB_IDS[index] === tab)),
  );
  /** @param {Tab} name */
  const isVisible = (name) => isWide.matches || tab === name;
  if (isVisible('grid')) grid.show(view, SOLVERS_KEY);
  if (isVisible('timeline')) showTimeline(view, () => turnTo('grid'));
  if (isVisible('odds')) showOdds(view);
  showAdvice(view, isVisible('advice'), render);
}

function render() {
  const state = session.state();
  const view = state && (state.past ?? state.view);
  showTrouble(state);
  byId('game').hidden = !state;
  byId('welcome').hidden = Boolean(state) || isStaged();
  if (state) {
    leaveStage();
    showStatus(state);
    showDock(state);
  } else if (!isStaged()) {
    fill(byId('welcome'), ...welcome());
  }
  if (view === shown) return;
  const hasNewConflict = view?.conflict && view.conflict.text !== shown?.conflict?.text;
  shown = view;
  showCaution(view);
  if (!view) return;
  showConflict(view);
  if (hasNewConflict) tab = 'grid';
  showPanels();
  if (hasNewConflict) byId('grid').scrollTo(0, 0);
}

/** Opens the last game, and the form that was open when the page was reloaded. */
async function start() {
  const form = recall('form');
  try {
    await openAddress();
  } catch (error) {
    if (error instanceof NoAnswer)
      setTimeout(() => session.state() || isStaged() || attempt(start), session.RETRY_MS);
    throw error;
  } finally {
    render();
  }
  if (form === 'newGame') newGame();
  else if (form === 'setUp') editSetup();
  else if (form) resumeEntry(form);
}

ignoreSecondTaps();
session.connect({ show: render, refuse: rescueEntry });
byId('games').onclick = openGames;
// The big button tells of an entry that was left unfinished.
byId('sheet').addEventListener('close', () => afterPaint(render));
isWide.onchange = showPanels;
addEventListener('beforeunload', (event) => hasUnsaved() && event.preventDefault());
addEventListener('hashchange', () => attempt(openAddress));
attempt(start);
if (IS_STATIC) navigator.serviceWorker?.register('offline.js');

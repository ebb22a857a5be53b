// Puts the parts of the page together.

import { showAdvice } from './advice.js';
import { showVerdictsCaution } from './audit.js';
import { showOdds } from './chart.js';
import { IS_STATIC } from './config.js';
import { button, byId, fill, h } from './dom.js';
import { resumeEntry } from './entry.js';
import { openGames, welcome } from './games.js';
import { showGrid } from './grid.js';
import * as session from './session.js';
import { editSetup } from './setup.js';
import { attempt, hideScreen } from './sheet.js';
import { showConflict, showTimeline } from './timeline.js';

/** @typedef {keyof typeof TABS} Tab */

const TABS = { grid: 'Grid', odds: 'Odds', advice: 'Advice', timeline: 'Timeline' };
const TAB_IDS = /** @type {Tab[]} */ (Object.keys(TABS));
const isWide = matchMedia('(min-width: 900px)');
/** @type {Tab} */
let tab = 'grid';
/** @type {PageView | null} */
let shown = null;

/** @param {Tab} name */
function turnTo(name) {
  tab = name;
  showPanels();
  scrollTo(0, 0);
}

const tabs = TAB_IDS.map((name) => button(TABS[name], () => turnTo(name)));
fill(byId('tabs'), tabs);

/** @param {PageView} view */
function showVerdict(view) {
  const total = view.entries.length;
  const { kind, headline, detail } = view.banner;
  const isPast = view.at < total && !view.conflict;
  // With a conflict, any event that a verdict rests on may be the faulty one.
  const verdict =
    !view.conflict &&
    h(
      'p',
      { class: kind === 'accuse' ? 'banner proven' : 'banner' },
      h('strong', {}, headline),
      ' ',
      detail,
    );
  const past = h(
    'p',
    { class: 'banner past' },
    `Looking back at event ${view.at} of ${total}. `,
    button('Back to now', () => attempt(() => session.scrub(total))),
  );
  // Some tables play on, and the big button now starts a new game.
  const playOn =
    !view.step.enters &&
    button('Add an event anyway', () => resumeEntry(view, { type: 'suggest', by: view.next }), {
      class: 'play-on',
    });
  fill(byId('verdict'), isPast ? past : playOn, verdict);
  byId('grid').classList.toggle('past', isPast);
}

/** Only what is on the screen is worked out, the grid first. */
function showPanels() {
  const view = shown;
  if (!view) return;
  byId('game').className = `in-game on-${tab}`;
  tabs.forEach((control, index) => (control.ariaPressed = String(TAB_IDS[index] === tab)));
  /** @param {Tab} name */
  const isVisible = (name) => isWide.matches || tab === name;
  if (isVisible('grid')) showGrid(view);
  if (isVisible('timeline')) showTimeline(view, () => turnTo('grid'));
  if (isVisible('odds')) showOdds(view);
  // After the grid is painted, but even when unseen, since it may be to accuse now.
  requestAnimationFrame(() => setTimeout(() => view === shown && showAdvice(view)));
}

/** @param {PageView | null} view */
function render(view) {
  shown = view;
  document.body.classList.toggle('playing', view !== null);
  fill(byId('welcome'), !view && welcome());
  if (!view) return;
  const { label, enters } = view.step;
  byId('add').textContent = label;
  byId('add').onclick = () => (enters ? resumeEntry(view, enters) : editSetup());
  showVerdict(view);
  showVerdictsCaution(view);
  showConflict(view);
  showPanels();
}

byId('hide').onclick = hideScreen;
byId('undo').onclick = () => attempt(session.undo);
byId('games').onclick = () => openGames(shown);
isWide.onchange = showPanels;
attempt(() => session.start(render));
if (IS_STATIC) navigator.serviceWorker?.register('offline.js');

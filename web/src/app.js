// Puts the parts of the page together.

import { showAdvice } from './advice.js';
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

const TABS = ['Grid', 'Odds', 'Advice', 'Timeline'];
const isWide = matchMedia('(min-width: 900px)');
let tab = 'Grid';
/** @type {View | null} */
let shown = null;

/** @param {string} name */
function turnTo(name) {
  tab = name;
  showPanels();
  scrollTo(0, 0);
}

const tabs = TABS.map((name) => button(name, () => turnTo(name)));
fill(byId('tabs'), tabs);

/** @param {View} view */
function showVerdict(view) {
  const total = view.entries.length;
  const [headline, detail] = view.over
    ? ['Game over', view.verdict]
    : view.solved
      ? ['Accuse now', `${view.envelopes[0].cards.join(', ')}. It is proven.`]
      : ['Do not accuse yet', view.verdict.replace('Do not accuse yet. ', '')];
  const isPast = view.at < total && !view.conflict;
  // With a conflict, any event that a verdict rests on may be the faulty one.
  const verdict =
    !view.conflict &&
    h(
      'p',
      { class: view.solved ? 'banner proven' : 'banner' },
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
  fill(byId('verdict'), isPast && past, verdict);
  byId('grid').classList.toggle('past', isPast);
}

/** Only what is on the screen is worked out, the grid first. */
function showPanels() {
  const view = shown;
  if (!view) return;
  byId('game').className = `in-game on-${tab.toLowerCase()}`;
  tabs.forEach((control) => (control.ariaPressed = String(control.textContent === tab)));
  /** @param {string} name */
  const isVisible = (name) => isWide.matches || tab === name;
  if (isVisible('Grid')) showGrid(view);
  if (isVisible('Timeline')) showTimeline(view, () => turnTo('Grid'));
  if (isVisible('Odds')) showOdds(view);
  // After the grid is painted, but even when unseen, since it may be to accuse now.
  requestAnimationFrame(() => setTimeout(() => view === shown && showAdvice(view)));
}

/** What the big button says and does. @param {View} view @returns {[string, () => unknown]} */
function nextStep(view) {
  const { me, events } = view.log;
  if (view.over && !view.conflict) return ['New game', () => editSetup()];
  if (me && !events.some((event) => event.type === 'hand' && event.player === me))
    return ['Enter my hand', () => resumeEntry(view, { type: 'hand', player: me })];
  return [`${view.next} suggests…`, () => resumeEntry(view, { type: 'suggest', by: view.next })];
}

/** @param {View | null} view */
function render(view) {
  shown = view;
  document.body.classList.toggle('playing', view !== null);
  fill(byId('welcome'), !view && welcome());
  if (!view) return;
  const [label, act] = nextStep(view);
  byId('add').textContent = label;
  byId('add').onclick = act;
  showVerdict(view);
  showConflict(view);
  showPanels();
}

byId('hide').onclick = hideScreen;
byId('undo').onclick = () => attempt(session.undo);
byId('games').onclick = () => openGames(shown);
isWide.onchange = showPanels;
attempt(() => session.start(render));
if (IS_STATIC) navigator.serviceWorker?.register('offline.js');

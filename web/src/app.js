// Puts the parts of the page together.

import { showAdvice } from './advice.js';
import { showOdds } from './chart.js';
import { IS_STATIC } from './config.js';
import { button, byId, fill, h } from './dom.js';
import { enterEvent } from './entry.js';
import { openGames, welcome } from './games.js';
import { showGrid } from './grid.js';
import * as session from './session.js';
import { attempt, hideScreen } from './sheet.js';
import { showConflict, showTimeline } from './timeline.js';

const TABS = ['Grid', 'Odds', 'Advice', 'Timeline'];
const isWide = matchMedia('(min-width: 900px)');
let tab = 'Grid';
/** @type {View | null} */
let shown = null;

const tabs = TABS.map((name) =>
  button(name, () => {
    tab = name;
    showPanels();
    scrollTo(0, 0);
  }),
);
fill(byId('tabs'), tabs);

/** @param {View} view */
function showVerdict(view) {
  const total = view.entries.length;
  const hasEnded = view.log.events.slice(0, view.at).some((event) => event.correct);
  const [headline, detail] = view.solved
    ? [hasEnded ? 'Solved' : 'Accuse now', `${view.envelopes[0].cards.join(', ')}. It is proven.`]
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
}

/** Only what is on the screen is worked out, the grid first. */
function showPanels() {
  const view = shown;
  if (!view) return;
  byId('panels').className = `on-${tab.toLowerCase()}`;
  tabs.forEach((control) => (control.ariaPressed = String(control.textContent === tab)));
  /** @param {string} name */
  const isVisible = (name) => isWide.matches || tab === name;
  if (isVisible('Grid')) showGrid(view);
  if (isVisible('Timeline')) showTimeline(view);
  if (isVisible('Odds')) showOdds(view);
  // After the grid is painted, but even when unseen, since it may be to accuse now.
  requestAnimationFrame(() => setTimeout(() => view === shown && showAdvice(view)));
}

/** @param {View | null} view */
function render(view) {
  shown = view;
  document.body.classList.toggle('playing', view !== null);
  fill(byId('welcome'), !view && welcome());
  if (!view) return;
  const { log } = view;
  const needsHand =
    log.me && !log.events.some((event) => event.type === 'hand' && event.player === log.me);
  byId('add').textContent = needsHand ? 'Enter my hand' : `${view.next} suggests…`;
  byId('add').onclick = () =>
    enterEvent(
      view,
      needsHand ? { type: 'hand', player: log.me } : { type: 'suggest', by: view.next },
    );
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

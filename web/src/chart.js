// The likeliest envelopes, and each card's odds over the game.

import { auditPanel, showAudit } from './audit.js';
import { ask } from './backend.js';
import { byId, fill, h, meter, svg } from './dom.js';
import { allCards } from './log.js';
import { failure } from './notices.js';

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [330, 116, 36, 8, 20];
const COLOURED = 3;
const ENVELOPES_SHOWN = 6;

const envelopes = h('div', {});
const charts = h('div', { class: 'charts' });
byId('odds').append(auditPanel, envelopes, h('h2', {}, 'In the envelope, event by event'), charts);
/** The odds over a whole log, which rewinding does not change. @type {{file: string, points: Promise<PagePoint[]>} | null} */
let charted = null;
/** @type {PageView | null} */
let shown = null;

/** @param {string} name @param {{card: string, odds: number[]}[]} series @param {number[]} events */
function chart(name, series, events) {
  const last = events.length - 1;
  /** @param {number[]} odds */
  const rank = (odds) => odds[last] * 1e6 + odds.reduce((sum, p) => sum + p);
  series.sort((a, b) => rank(b.odds) - rank(a.odds));
  /** @param {number} event */
  const x = (event) => LEFT + (event / Math.max(events[last], 1)) * (WIDTH - LEFT - 4);
  /** @param {number} p */
  const y = (p) => TOP + (1 - p) * (HEIGHT - TOP - BOTTOM);
  const axes = [0, 0.5, 1].flatMap((p) => [
    svg('line', { x1: LEFT, x2: WIDTH, y1: y(p), y2: y(p), class: 'rule' }),
    svg('text', { x: LEFT - 4, y: y(p) + 4, 'text-anchor': 'end' }, `${p * 100}%`),
  ]);
  const ends = [
    svg('text', { x: LEFT, y: HEIGHT - 4 }, 'start'),
    svg('text', { x: WIDTH, y: HEIGHT - 4, 'text-anchor': 'end' }, `event ${events[last]}`),
  ];
  const lines = series.map(({ odds }, index) =>
    svg('polyline', {
      class: `line-${Math.min(index, COLOURED)}`,
      points: odds.map((p, at) => `${x(events[at])},${y(p)}`).join(' '),
    }),
  );
  const key = series
    .slice(0, COLOURED)
    .map(({ card }, index) =>
      h(
        'li',
        {},
        svg(
          'svg',
          { viewBox: '0 0 24 6', 'aria-hidden': true },
          svg('polyline', { class: `line-${index}`, points: '0,3 24,3' }),
        ),
        card,
      ),
    );
  const label = `${name}: after event ${events[last]}, ${series[0].card} leads`;
  return h(
    'figure',
    {},
    h('figcaption', {}, name),
    svg(
      'svg',
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': label },
      axes,
      ends,
      lines.reverse(),
    ),
    h('ul', {}, key),
  );
}

/** The latest advice, and the view that it is for. @type {{view: PageView, advice: PageAdvice} | null} */
let advised = null;

/** Once an envelope stands out, the advice's order takes over. @param {PageView} view @param {PageAdvice} advice */
export function showShortlist(view, advice) {
  advised = { view, advice };
  if (advice.shortlist.length === 0 || view.solved) return;
  const rows = advice.shortlist.map(({ label, chance, p }) => meter(label, chance, p));
  fill(
    envelopes,
    h('h2', {}, 'Envelopes'),
    h(
      'p',
      { class: 'key' },
      'Exact counts each deal once. Likely is a guess from how the others play.',
    ),
    h('ol', { class: 'meters guess' }, rows),
    advice.cut && h('p', { class: 'key' }, advice.cut),
  );
}

/** @param {PageEnvelope[]} best @param {boolean} [isProven] */
export function envelopeMeters(best, isProven) {
  const rows = best
    .slice(0, ENVELOPES_SHOWN)
    .map(({ cards, p, chance }) => meter(cards.join(', '), isProven ? 'proven' : chance, p));
  const more = best.length > rows.length && h('p', { class: 'key' }, 'and more');
  return h('div', {}, h('ol', { class: 'meters' }, rows), more);
}

/** Up to the event in view. @param {PageView} view @param {PagePoint[]} whole */
function drawCharts(view, whole) {
  const cards = allCards(view);
  const envelope = view.holders.findIndex(({ kind }) => kind === 'envelope');
  const odds = view.categories.flatMap(({ rows }) => rows.map(({ cells }) => cells[envelope].p));
  const points = [...whole.filter(({ at }) => at < view.at), { at: view.at, odds }];
  const events = points.map(({ at }) => at);
  /** @param {PageRow} row */
  const series = ({ card }) => ({
    card,
    odds: points.map(({ odds }) => odds[cards.indexOf(card)]),
  });
  return view.categories.map(({ name, rows }) => chart(name, rows.map(series), events));
}

/** @param {PageView} view */
async function showCharts(view) {
  if (charted?.file !== view.file) {
    charted = { file: view.file, points: ask('chart', { log: view.log }) };
    fill(charts, h('p', {}, 'Working it out…'));
  }
  const drawn = await charted.points.then(
    (points) => drawCharts(view, points),
    (error) => {
      charted = null;
      return failure(error, () => showCharts(view));
    },
  );
  if (view === shown) fill(charts, drawn);
}

/** @param {PageView} view */
export function showOdds(view) {
  shown = view;
  fill(
    envelopes,
    h('h2', {}, 'Envelopes with the best exact odds'),
    h('p', { class: 'key' }, `${view.deals}, each counted once.`),
    envelopeMeters(view.envelopes, view.solved),
  );
  if (advised?.view === view) showShortlist(view, advised.advice);
  showAudit();
  showCharts(view);
}

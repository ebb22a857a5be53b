// Each card's odds of being in the envelope, over the game.

import { allCards, envelopeColumn } from '../app/log.js';
import { t } from '../app/messages.js';
import { h } from '../ui/dom.js';
import { percent } from '../ui/text.js';

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [330, 116, 36, 8, 20];
const COLOURED = 3;

/** @param {string} name @param {{card: string, odds: number[]}[]} series @param {number[]} events */
function chart(name, series, events) {
  const last = events.length - 1;
  const sum = (/** @type {number[]} */ odds) => odds.reduce((total, p) => total + p);
  series.sort((a, b) => b.odds[last] - a.odds[last] || sum(b.odds) - sum(a.odds));
  const x = (/** @type {number} */ event) =>
    LEFT + (event / Math.max(events[last], 1)) * (WIDTH - LEFT - 4);
  const y = (/** @type {number} */ p) => TOP + (1 - p) * (HEIGHT - TOP - BOTTOM);
  const axes = [0, 0.5, 1].map((p) => [
    h('line', { x1: LEFT, x2: WIDTH, y1: y(p), y2: y(p) }),
    h('text', { x: LEFT - 4, y: y(p) + 4, 'text-anchor': 'end' }, percent(p)),
  ]);
  const lines = series.map(({ odds }, index) =>
    h('polyline', {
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
        h(
          'svg',
          { viewBox: '0 0 24 6', 'aria-hidden': true },
          h('polyline', { class: `line-${index}`, points: '0,3 24,3' }),
        ),
        card,
      ),
    );
  return h(
    'figure',
    { class: 'chart' },
    h('figcaption', {}, name),
    h(
      'svg',
      {
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        role: 'img',
        'aria-label': t('odds-leads', { name, card: series[0].card }),
      },
      axes,
      h(
        'text',
        { x: WIDTH, y: HEIGHT - 4, 'text-anchor': 'end' },
        t('table-entry', { number: events[last] }),
      ),
      lines.reverse(),
    ),
    h('ul', {}, key),
  );
}

/** Up to the event in view. @param {PageView} view @param {PagePoint[]} whole */
export function drawCharts(view, whole) {
  const cards = allCards(view);
  const odds = view.categories.flatMap(({ rows }) =>
    rows.map(({ cells }) => cells[envelopeColumn(view)].p),
  );
  const points = [...whole.filter(({ at }) => at < view.at), { at: view.at, odds }];
  /** @param {PageRow} row */
  const series = ({ card }) => ({
    card,
    odds: points.map((point) => point.odds[cards.indexOf(card)]),
  });
  return view.categories.map(({ name, rows }) =>
    chart(
      name,
      rows.map(series),
      points.map(({ at }) => at),
    ),
  );
}

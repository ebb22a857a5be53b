// The detective's grid, with what the latest event proved and the scrubber.

import { byId, fill, h, rewrite } from './dom.js';
import { headings } from './headings.js';
import { scrub } from './session.js';
import { attempt } from './sheet.js';
import { explain } from './why.js';

/** The number of shades in the heat map. */
const HEATS = 6;
/** About how many pixels the cards' column and one letter of a heading take. */
const [CARD_COLUMN, WIDE_CARD_COLUMN, LETTER] = [104, 160, 9];
const ARROWS = new Map([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
]);

const scroller = h('div', { class: 'scroller' });
const latest = h('div', { class: 'latest' });
const summary = h('p', {});
const KEY = '✓ and – are proven. A ring marks what is new. Tap a cell for why.';
const notes = h('div', { class: 'key' }, h('p', {}, KEY), summary);
// It is made once, as replacing it would end a drag.
const slider = h('input', { type: 'range', id: 'scrubber', min: 0 });
slider.oninput = () => attempt(() => scrub(slider.valueAsNumber));
byId('grid').append(latest, scroller, h('label', { class: 'scrubber' }, 'Rewind', slider), notes);

/** The grid is one tab stop; the arrow keys move within it. @param {KeyboardEvent} event */
function move(event) {
  const [step, from] = [ARROWS.get(event.key), /** @type {HTMLElement} */ (event.target)];
  if (!step) return;
  const [row, column] = (from.dataset.key ?? '').split(' ').map(Number);
  const to = scroller.querySelector(`[data-key="${row + step[0]} ${column + step[1]}"]`);
  if (!(to instanceof HTMLElement)) return;
  event.preventDefault();
  [from.tabIndex, to.tabIndex] = [-1, 0];
  to.focus();
}

/**
 * Builds the table for a set-up, and returns the function that writes a position into it.
 * Rewriting only what changed is what keeps a tap quick on a slow phone.
 * @param {PageView} first @param {number} width
 */
function build(first, width) {
  // The envelope comes first, so that it stays in sight when many players need scrolling.
  const { me, players, face_up: faceUp = [] } = first.log;
  const columns = first.holders
    .map((holder, index) => ({ ...holder, index }))
    .filter(({ kind }) => kind !== 'face_up');
  columns.unshift(...columns.splice(players.length, 1));
  let view = first;
  /** @type {(() => void)[]} */
  const updates = [];
  let rowCount = 0;

  /** @param {string} card @param {() => PageCell[]} cells */
  const line = (card, cells) => {
    const name = h('th', { scope: 'row' }, card);
    updates.push(() => rewrite(name, card, { class: cells()[players.length].mark }));
    if (faceUp.includes(card))
      return h('tr', {}, name, h('td', { colspan: columns.length, class: 'face-up' }, 'face up'));
    const row = rowCount++;
    const boxes = columns.map(({ key, index }, column) => {
      const onclick = () => explain(view, card, key, cells()[index]);
      const box = h('button', {
        tabindex: row + column === 0 ? 0 : -1,
        'data-key': `${row} ${column}`,
        onclick,
      });
      updates.push(() => {
        const { mark, p, chance, figure, fresh } = cells()[index];
        rewrite(box, { yes: '✓', no: '–', maybe: figure }[mark], {
          class: `${mark === 'maybe' ? `heat-${Math.min(Math.floor(p * HEATS), HEATS - 1)}` : mark}${fresh ? ' fresh' : ''}`,
          'aria-label': `${card}, ${columns[column].name}: ${mark === 'maybe' ? chance : mark}${fresh ? ', new' : ''}`,
        });
      });
      return h('td', {}, box);
    });
    return h('tr', {}, name, boxes);
  };
  const room = width - (matchMedia('(min-width: 600px)').matches ? WIDE_CARD_COLUMN : CARD_COLUMN);
  const letters = Math.max(3, Math.floor(room / columns.length / LETTER));
  const { names, isUpright } = headings(columns, letters);
  /** @param {number} column */
  const heading = (column) => {
    const { key, name } = columns[column];
    return h(
      'span',
      { title: name, 'aria-hidden': true, class: key === me && 'me' },
      names[column],
    );
  };
  const heads = columns.map(({ name, index }, column) => {
    const size = h('small', {});
    updates.push(() => rewrite(size, view.holders[index].size, {}));
    return h('th', { scope: 'col' }, h('span', { class: 'unseen' }, name), heading(column), size);
  });
  // Later categories repeat the names, as the top of the table has scrolled away by then.
  const bodies = first.categories.map(({ name, rows }, category) =>
    h(
      'tbody',
      {},
      h(
        'tr',
        { class: 'category' },
        h('th', { scope: 'rowgroup' }, name),
        category > 0
          ? columns.map((_, column) => h('td', {}, heading(column)))
          : h('td', { colspan: columns.length, class: 'legend' }, '✓ has   – lacks   odds in %'),
      ),
      rows.map(({ card }, row) => line(card, () => view.categories[category].rows[row].cells)),
    ),
  );
  const corner = h('th', { scope: 'col' }, 'Card', h('small', {}, 'cards held'));
  fill(
    scroller,
    h(
      'table',
      { onkeydown: move, class: isUpright && 'upright', '--columns': columns.length },
      h('thead', {}, h('tr', {}, corner, heads)),
      bodies,
    ),
  );
  return (/** @type {PageView} */ next) => {
    view = next;
    updates.forEach((update) => update());
  };
}

/** @type {{setUp: string, write: (view: PageView) => void} | undefined} */
let built;
/** @type {PageView | undefined} */
let shown;
// Measured apart from the updates, as asking for a size would make each of them lay the page out.
let width = 0;
new ResizeObserver(([{ contentRect }]) => {
  if (contentRect.width === 0 || contentRect.width === width) return;
  width = contentRect.width;
  requestAnimationFrame(() => shown && showGrid(shown));
}).observe(scroller);

/** @param {PageView} view */
export function showGrid(view) {
  shown = view;
  width ||= scroller.clientWidth;
  const news = view.news.length ? view.news.join(' ') : 'Nothing new is proven.';
  fill(
    latest,
    view.at > 0 && [
      h('p', {}, `${view.at}. ${view.entries[view.at - 1]}`),
      h('p', { class: view.news.length > 0 && 'news' }, news),
    ],
  );
  const setUp = JSON.stringify({ ...view.log, events: [], width });
  if (built?.setUp !== setUp) built = { setUp, write: build(view, width) };
  built.write(view);
  slider.max = String(view.conflict ? view.conflict.at - 1 : view.entries.length);
  if (document.activeElement !== slider) slider.valueAsNumber = view.at;
  slider.setAttribute('aria-valuetext', `After event ${view.at}`);
  rewrite(summary, [`${view.deals}.`, ...view.caveats].join(' '), {});
}

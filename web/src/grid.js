// The detective's grid.

import { layOut } from './columns.js';
import { button, byId, fill, h, rewrite } from './dom.js';
import { allCards } from './log.js';
import { explain } from './why.js';

/** @typedef {import('./columns.js').Column} Column */

/** The number of shades in the heat map. */
const HEATS = 6;
const ARROWS = new Map([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
]);
const KEY =
  '✓ and – are proven, and a figure is the exact odds in %. A ring marks what is new. Tap a cell for why.';

const scroller = byId('grid');
const place = h('div', {});
const summary = h('p', {});
const abbreviations = h('p', {});
scroller.append(place, h('div', { class: 'key pinned' }, h('p', {}, KEY), abbreviations, summary));

/** The grid is one tab stop; the arrow keys move within it. @param {KeyboardEvent} event */
function move(event) {
  const step = ARROWS.get(event.key);
  const from = /** @type {HTMLElement} */ (event.target);
  if (!step) return;
  const [row, column] = (from.dataset.key ?? '').split(' ').map(Number);
  const to = place.querySelector(`[data-key="${row + step[0]} ${column + step[1]}"]`);
  if (!(to instanceof HTMLElement)) return;
  event.preventDefault();
  from.tabIndex = -1;
  to.tabIndex = 0;
  to.focus();
}

/** @param {HTMLElement} box @param {string} name @param {PageCell} cell */
function writeCell(box, name, { mark, p, chance, figure, fresh }) {
  const shade = mark === 'maybe' ? `heat-${Math.min(Math.floor(p * HEATS), HEATS - 1)}` : mark;
  rewrite(box, { yes: '✓', no: '–', maybe: figure }[mark], {
    class: fresh ? `${shade} fresh` : shade,
    'aria-label': `${name}: ${mark === 'maybe' ? chance : mark}${fresh ? ', new' : ''}`,
  });
}

/** Says how many columns are off the screen, and scrolls to them and back. @param {number} hidden */
function moreButton(hidden) {
  const isAtStart = () => scroller.scrollLeft < 1;
  const more = button(`${hidden} more →`, () =>
    scroller.scrollTo({ left: isAtStart() ? scroller.scrollWidth : 0 }),
  );
  scroller.onscroll = () => rewrite(more, isAtStart() ? `${hidden} more →` : '← back', {});
  return more;
}

/** The table for one set-up and width. Rewriting only what changed keeps a tap quick on a slow phone. */
class Table {
  /** @param {PageView} view @param {number} width */
  constructor(view, width) {
    const { columns, cardWidth, columnWidth } = layOut(view, width);
    const whole = cardWidth + columns.length * columnWidth;
    const hidden = Math.ceil((whole - width - 1) / columnWidth);
    this.view = view;
    this.columns = columns;
    this.rowCount = 0;
    /** @type {(() => void)[]} */
    this.updates = [];
    const legend = h('small', {}, '✓ has – lacks', h('br', {}), 'odds in %');
    const corner = h(
      'th',
      { scope: 'col' },
      h('span', { class: 'unseen' }, 'Card'),
      hidden > 0 ? moreButton(hidden) : legend,
    );
    const bodies = view.categories.map(({ name, rows }, category) =>
      h(
        'tbody',
        { 'aria-label': name },
        rows.map(({ card }, row) =>
          this.line(card, () => this.view.categories[category].rows[row].cells),
        ),
      ),
    );
    const sizes = {
      '--cards': `${cardWidth}px`,
      '--whole': `${whole}px`,
      '--rows': allCards(view).length,
    };
    const head = h(
      'thead',
      {},
      h(
        'tr',
        {},
        corner,
        columns.map((column) => this.heading(column)),
      ),
    );
    this.element = h('table', { onkeydown: move, ...sizes }, head, bodies);
  }

  /** @param {Column} column */
  heading({ key, name, heading, index }) {
    const size = h('small', { title: 'Cards held' });
    this.updates.push(() => rewrite(size, this.view.holders[index].size, {}));
    const short = h(
      'span',
      { title: name, 'aria-hidden': true, class: key === this.view.log.me && 'me' },
      heading,
    );
    return h('th', { scope: 'col' }, h('span', { class: 'unseen' }, name), short, size);
  }

  /** @param {string} card @param {() => PageCell[]} cells */
  line(card, cells) {
    const { players, face_up: faceUp = [] } = this.view.log;
    const name = h('th', { scope: 'row', title: card }, card);
    this.updates.push(() => rewrite(name, card, { class: cells()[players.length].mark }));
    if (faceUp.includes(card))
      return h(
        'tr',
        {},
        name,
        h('td', { colspan: this.columns.length, class: 'face-up' }, 'face up'),
      );
    const row = this.rowCount++;
    const boxes = this.columns.map(({ key, name: holder, index }, column) => {
      const box = h('button', {
        tabindex: row + column === 0 ? 0 : -1,
        'data-key': `${row} ${column}`,
        onclick: () => explain(this.view, card, key, cells()[index]),
      });
      this.updates.push(() => writeCell(box, `${card}, ${holder}`, cells()[index]));
      return h('td', {}, box);
    });
    return h('tr', {}, name, boxes);
  }

  /** @param {PageView} view */
  write(view) {
    this.view = view;
    this.updates.forEach((update) => update());
  }
}

/** @type {{setUp: string, table: Table} | undefined} */
let built;
// Measured apart from the updates, as asking for a size would make each of them lay the page out.
let width = 0;
new ResizeObserver(([{ contentRect }]) => {
  if (contentRect.width === 0 || contentRect.width === width) return;
  width = contentRect.width;
  requestAnimationFrame(() => built && showGrid(built.table.view));
}).observe(scroller);

/** @param {PageView} view */
export function showGrid(view) {
  width ||= scroller.clientWidth;
  const setUp = JSON.stringify({ ...view.log, events: [], width });
  if (built?.setUp !== setUp) {
    built = { setUp, table: new Table(view, width) };
    fill(place, built.table.element);
    const cut = built.table.columns.filter(({ heading, name }) => heading !== name);
    fill(abbreviations, cut.map(({ heading, name }) => `${heading} is ${name}.`).join(' '));
  }
  built.table.write(view);
  rewrite(summary, [`${view.deals}.`, ...view.caveats].join(' '), {});
}

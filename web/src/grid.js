// The detective's grid.

import { layOut } from './columns.js';
import { button, fill, h, rewrite } from './dom.js';
import { allCards } from './log.js';

/** @typedef {import('./columns.js').Column} Column */

/** The number of shades in the heat map. */
const HEATS = 6;
const ARROWS = new Map([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
]);
export const SOLVERS_KEY =
  '✓ and – are proven, and a figure is the exact odds in %. A ring marks what is new. Tap a cell for why.';

/** The grid is one tab stop; the arrow keys move within it. @param {KeyboardEvent} event */
function move(event) {
  const step = ARROWS.get(event.key);
  const from = /** @type {HTMLElement} */ (event.target);
  if (!step) return;
  const [row, column] = (from.dataset.key ?? '').split(' ').map(Number);
  const to = from
    .closest('table')
    ?.querySelector(`[data-key="${row + step[0]} ${column + step[1]}"]`);
  if (!(to instanceof HTMLElement)) return;
  event.preventDefault();
  from.tabIndex = -1;
  to.tabIndex = 0;
  to.focus();
}

/** @param {HTMLElement} box @param {string} name @param {PageCell & {isPencil?: boolean}} cell */
function writeCell(box, name, { mark, p, chance, figure, fresh, isPencil }) {
  const heat = isPencil ? 'open' : `heat-${Math.min(Math.floor(p * HEATS), HEATS - 1)}`;
  rewrite(box, { yes: '✓', no: '–', maybe: figure }[mark], {
    class: [mark === 'maybe' ? heat : mark, fresh && 'fresh', isPencil && 'pencil']
      .filter(Boolean)
      .join(' '),
    'aria-label': `${name}: ${mark === 'maybe' ? chance : mark}${fresh ? ', new' : ''}`,
  });
}

/** Says how many columns are off the screen, and scrolls to them and back. @param {HTMLElement} scroller @param {number} hidden */
function moreButton(scroller, hidden) {
  const isAtStart = () => scroller.scrollLeft < 1;
  const more = button(`${hidden} more →`, () =>
    scroller.scrollTo({ left: isAtStart() ? scroller.scrollWidth : 0 }),
  );
  scroller.onscroll = () => rewrite(more, isAtStart() ? `${hidden} more →` : '← back', {});
  return more;
}

/** The table for one set-up and width. Rewriting only what changed keeps a tap quick on a slow phone. */
class Table {
  /** @param {PageView} view @param {Grid} grid */
  constructor(view, grid) {
    const { width, scroller } = grid;
    const { columns, cardWidth, columnWidth } = layOut(view, width);
    const whole = cardWidth + columns.length * columnWidth;
    const hidden = Math.ceil((whole - width - 1) / columnWidth);
    this.view = view;
    this.grid = grid;
    this.columns = columns;
    this.rowCount = 0;
    /** @type {(() => void)[]} */
    this.updates = [];
    const legend = h('small', {}, '✓ has – lacks', h('br', {}), view.deals && 'odds in %');
    const corner = h(
      'th',
      { scope: 'col' },
      h('span', { class: 'unseen' }, 'Card'),
      hidden > 0 ? moreButton(scroller, hidden) : legend,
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
    this.element = h(
      'table',
      { class: hidden > 0 && 'overflows', onkeydown: move, ...sizes },
      head,
      bodies,
    );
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
        onclick: () => this.grid.tap(this.view, card, key),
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

/** Keeps a table in a panel, and builds it anew when the set-up or the width changes. */
export class Grid {
  /** @param {HTMLElement} scroller @param {(view: PageView, card: string, holder: string) => unknown} tap */
  constructor(scroller, tap) {
    this.scroller = scroller;
    this.tap = tap;
    /** @type {Table | undefined} */
    this.table = undefined;
    this.builtFor = '';
    this.key = '';
    // Measured apart from the updates, as asking for a size would make each of them lay the page out.
    this.width = 0;
    this.place = h('div', {});
    this.legend = h('p', { class: 'key pinned' });
    scroller.append(this.place, this.legend);
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === 0 || contentRect.width === this.width) return;
      this.width = contentRect.width;
      requestAnimationFrame(() => this.table && this.show(this.table.view, this.key));
    }).observe(scroller);
  }

  /** @param {PageView} view @param {string} key What the marks mean. */
  show(view, key) {
    this.key = key;
    this.width ||= this.scroller.clientWidth;
    const wanted = JSON.stringify([{ ...view.log, events: [] }, this.width, key]);
    if (!this.table || this.builtFor !== wanted) {
      this.builtFor = wanted;
      this.table = new Table(view, this);
      fill(this.place, this.table.element);
    }
    this.table.write(view);
    const cut = this.table.columns.filter(({ heading, name }) => heading !== name);
    const meanings = cut.map(({ heading, name }) => `${heading} is ${name}.`);
    rewrite(
      this.legend,
      [key, ...meanings, view.deals && `${view.deals}.`, ...view.caveats].join(' '),
      {},
    );
  }
}

// The scorepad: who has which card.

import { allCards } from '../app/log.js';
import { t } from '../app/messages.js';
import { openSheet } from '../app/navigation.js';
import { cardPicture, portrait } from '../art/pictures.js';
import { changeSettings, settings } from '../keeping/settings.js';
import { remark, toggle } from '../ui/controls.js';
import { h, memo } from '../ui/dom.js';
import { gridColumns, gridLayout, gridWidth } from './layout.js';
import { pencilled } from './marks.js';
import { pencil, pencilTools } from './pencil.js';

const ARROWS = new Map([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
]);

/** The grid is one tab stop, and the arrow keys move within it. @param {KeyboardEvent} event */
function moveWithin(event) {
  const step = ARROWS.get(event.key);
  const from = /** @type {HTMLElement} */ (event.target);
  const rows = [...(from.closest('table')?.querySelectorAll('tr') ?? [])]
    .map((row) => [...row.querySelectorAll('button')])
    .filter((row) => row.length > 0);
  const row = rows.findIndex((cells) => cells.some((cell) => cell === from));
  const to = step && rows[row + step[0]]?.[rows[row].findIndex((cell) => cell === from) + step[1]];
  if (!to) return;
  event.preventDefault();
  from.tabIndex = -1;
  to.tabIndex = 0;
  to.focus();
}

/** One listener serves all boxes, so that a box whose mark stands has nothing to renew. @param {MouseEvent} event */
function tapBox({ target }) {
  const { card, holder } = /** @type {Element} */ (target).closest('button')?.dataset ?? {};
  if (card && holder) onTap(card, holder);
}

/** @type {(card: string, holder: string) => void} */
let onTap = () => {};

/** @param {string} card @param {PageHolder} holder @param {Cell} cell @param {{showsOdds: boolean, isFirst: boolean}} how */
function box(
  card,
  { key, name },
  { mark, p, chance, figure, fresh, isPencil },
  { showsOdds, isFirst },
) {
  const hasFigure = mark === 'maybe' && showsOdds && figure !== '';
  return h(
    'td',
    {},
    h(
      'button',
      {
        class: `${mark}${fresh ? ' fresh' : ''}${isPencil ? ' pencil' : ''}`,
        tabindex: isFirst ? 0 : -1,
        'data-card': card,
        'data-holder': key,
        '--share': hasFigure ? p.toFixed(1) : 0,
        'aria-label': t('grid-box', {
          card,
          name,
          mark,
          chance: hasFigure ? chance : t('grid-open'),
        }),
      },
      hasFigure && figure,
    ),
  );
}

/** @param {PageView} view @param {number} width @param {boolean} showsAllOdds @param {string} [me] */
function table(view, width, showsAllOdds, me) {
  const columns = gridColumns(view);
  const { hasPictures, isUpright, namesEnvelope, cardWidth, envelope, whole } = gridLayout(
    view,
    width,
  );
  const [first] = allCards(view).filter((card) => !view.log.face_up?.includes(card));
  /** @param {PageHolder} holder */
  const heading = ({ key, kind, name, short }) =>
    h(
      'th',
      { scope: 'col', class: key === me ? 'me' : kind, 'aria-label': name, title: name },
      h(
        'div',
        {},
        h('span', { class: kind !== 'envelope' || namesEnvelope ? 'name' : 'unseen' }, short),
        portrait(view, key),
      ),
    );
  /** @param {PageRow} row */
  const line = ({ card, cells }) =>
    h(
      'tr',
      { class: cells[columns[0].index].mark },
      h(
        'th',
        { scope: 'row' },
        h('div', {}, hasPictures && cardPicture(view, card), h('span', {}, card)),
      ),
      view.log.face_up?.includes(card)
        ? h('td', { colspan: columns.length, class: 'face-up' }, t('grid-face-up'))
        : columns.map((holder, column) =>
            box(card, holder, cells[holder.index], {
              showsOdds: showsAllOdds || column === 0,
              isFirst: column === 0 && card === first,
            }),
          ),
    );
  const sizes = {
    '--cards': `${cardWidth}px`,
    '--envelope': `${envelope}px`,
    '--whole': `${whole}px`,
  };
  return h(
    'table',
    {
      class: `scorepad${isUpright ? ' upright' : ''}`,
      onkeydown: moveWithin,
      onclick: tapBox,
      ...sizes,
    },
    h(
      'thead',
      {},
      h(
        'tr',
        {},
        h('th', { scope: 'col' }, h('span', { class: 'unseen' }, t('grid-card'))),
        columns.map(heading),
      ),
    ),
    view.categories.map(({ name, rows }) => h('tbody', { 'aria-label': name }, rows.map(line))),
    h(
      'tfoot',
      {},
      h(
        'tr',
        {},
        h('th', { scope: 'row' }, t('grid-cards-held')),
        columns.map(({ size }) => h('td', {}, size)),
      ),
    ),
  );
}

const shownTable = memo(table);
const shownMarks = memo(pencilled);

/** @param {PageView} view */
export const printedGrid = (view) => table(view, Math.min(gridWidth() - 32, 380), false, undefined);

/** @param {Pad} pad @param {string | undefined} me */
export function drawGrid(pad, me) {
  const { view, notes } = pad;
  const showsAllOdds = Boolean(settings().showsAllOdds);
  onTap = (card, holder) =>
    notes ? pencil(pad, notes, card, holder) : openSheet('why', { card, holder });
  return [
    notes && pencilTools(),
    shownTable(notes ? shownMarks(view, notes) : view, gridWidth(), showsAllOdds, me),
    h(
      'div',
      { class: 'grid-key' },
      !notes &&
        toggle(t('grid-all-odds'), showsAllOdds, () =>
          changeSettings({ showsAllOdds: !showsAllOdds }),
        ),
      notes ? remark(t('grid-pencil-key')) : remark([t('grid-key'), ' ', view.caveats.join(' ')]),
    ),
  ];
}

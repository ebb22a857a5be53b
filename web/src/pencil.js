// The grid on the stage: the solver's, or one to mark in pencil.

import { chips } from './chips.js';
import { button, byId, fill } from './dom.js';
import { Grid, SOLVERS_KEY } from './grid.js';
import { explain } from './why.js';

/**
 * @typedef {object} Pad
 * @property {PageView} view
 * @property {PageNote[]} ink What was told outright.
 * @property {PageNote[] | null} notes Without them, the solver fills the grid.
 * @property {(notes: PageNote[]) => void} write
 * @property {() => unknown} check
 */

const PENCIL_KEY =
  'Tap a cell to mark it, and again to rub that out. What you were told outright is filled in.';
const TOOLS = { lacks: '– Lacks', has: '✓ Has', why: 'Why?' };

/** @type {Pad | null} */
let pad = null;
/** @type {keyof typeof TOOLS} */
let tool = 'lacks';
const grid = new Grid(byId('notes'), (_, card, holder) => tap(card, holder));

/** @param {PageNote[]} notes @param {string} card @param {string} holder */
const noteAt = (notes, card, holder) =>
  notes.find((note) => note.card === card && note.holder === holder);

/** @param {string} card @param {string} holder */
function tap(card, holder) {
  if (!pad) return;
  const { view, ink, notes, write } = pad;
  if (!notes || tool === 'why' || noteAt(ink, card, holder)) return explain(view, card, holder);
  const old = noteAt(notes, card, holder);
  const has = tool === 'has';
  write([
    ...notes.filter((note) => note !== old),
    ...(old?.has === has ? [] : [{ card, holder, has }]),
  ]);
}

/** With none of the solver's marks or odds. @param {PageView} view @param {PageNote[]} ink @param {PageNote[]} notes @returns {PageView} */
export function pencilled(view, ink, notes) {
  /** @param {string} card @param {string} holder */
  const cell = (card, holder) => {
    const inked = noteAt(ink, card, holder);
    const note = inked ?? noteAt(notes, card, holder);
    /** @type {Mark} */
    const mark = !note ? 'maybe' : note.has ? 'yes' : 'no';
    return { mark, p: 0, chance: 'open', figure: '', fresh: false, isPencil: !inked };
  };
  const categories = view.categories.map((category) => ({
    ...category,
    rows: category.rows.map(({ card }) => ({
      card,
      cells: view.holders.map(({ key }) => cell(card, key)),
    })),
  }));
  return { ...view, categories, deals: '', caveats: [] };
}

/** @param {Pad} shown */
export function showPad(shown) {
  pad = shown;
  const { view, ink, notes, check } = shown;
  const tools = chips('A tap on a cell', {
    options: Object.keys(TOOLS),
    isOn: (option) => option === tool,
    choose: (option) => {
      tool = /** @type {keyof typeof TOOLS} */ (option);
      showPad(shown);
    },
    label: (option) => TOOLS[/** @type {keyof typeof TOOLS} */ (option)],
    layout: 'line',
  });
  fill(
    byId('pencils'),
    notes && [tools, button('Check', check, { 'aria-label': 'Check my notes' })],
  );
  grid.show(notes ? pencilled(view, ink, notes) : view, notes ? PENCIL_KEY : SOLVERS_KEY);
}

// A player's own pencil marks.

import { allCards } from '../app/log.js';

/** @param {PageNote[]} notes @param {string} card @param {string} holder */
const noteAt = (notes, card, holder) =>
  notes.find((note) => note.card === card && note.holder === holder);

/** The same mark again rubs it out. @param {PageNote[]} notes @param {PageNote} note */
export function withMark(notes, note) {
  const old = noteAt(notes, note.card, note.holder);
  return [...notes.filter((other) => other !== old), ...(old?.has === note.has ? [] : [note])];
}

/** The old names keep theirs too, as the renaming may be undone. @param {PageNote[]} notes @param {string[][]} renamed */
export function withNewNames(notes, renamed) {
  const names = new Map(renamed.flatMap(([old, now]) => (old === now ? [] : [[old, now]])));
  const moved = notes.flatMap((note) => {
    const holder = names.get(note.holder);
    return holder ? [{ ...note, holder }] : [];
  });
  return [...notes.filter(({ holder }) => ![...names.values()].includes(holder)), ...moved];
}

/** Marks of a player or a card that the set-up no longer has are left out. @param {PageView} view @param {PageNote[]} notes */
export const marksIn = (view, notes) =>
  notes.filter(
    ({ card, holder }) =>
      allCards(view).includes(card) && view.holders.some(({ key }) => key === holder),
  );

/** With only what was told outright, and none of the solver's marks or odds. @param {PageView} view @param {PageNote[]} notes @returns {PageView} */
export function pencilled(view, notes) {
  /** @param {PageRow} row */
  const marked = (row) => ({
    ...row,
    cells: row.cells.map(({ told, mark: proven }, index) => {
      const note = noteAt(notes, row.card, view.holders[index].key);
      /** @type {Mark} */
      const mark = told ? proven : !note ? 'maybe' : note.has ? 'yes' : 'no';
      return { mark, p: 0, chance: '', figure: '', fresh: false, told, isPencil: !told };
    }),
  });
  const holders = view.holders.map((holder) => ({
    ...holder,
    size: [...new Set([holder.fewest, holder.most])].join('-'),
  }));
  return {
    ...view,
    holders,
    categories: view.categories.map((category) => ({
      ...category,
      rows: category.rows.map(marked),
    })),
  };
}

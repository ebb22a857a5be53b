// Choosing a puzzle.

import { t } from '../app/messages.js';
import { goTo } from '../app/navigation.js';
import { listAttempts } from '../keeping/puzzles.js';
import { randomSeed } from '../play/links.js';
import { button, icon } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/** @param {PuzzleName} puzzle @returns {Query} */
export const puzzleQuery = ({ grade, seed, clues }) => ({
  grade: String(grade),
  seed,
  ...(clues && { clues }),
});

/** @param {PuzzleName} puzzle */
export const goToPuzzle = (puzzle) => goTo('puzzle', { query: puzzleQuery(puzzle) });

/** @param {PageStart} start @returns {Parts} */
export function gradeList({ grades }) {
  const tried = listAttempts();
  /** @param {PageOption} option */
  const row = ({ name, title, about }) => {
    const grade = Number(name);
    const own = tried.filter((one) => one.grade === grade);
    const unsolved = own.find(({ isSolved }) => !isSolved);
    const count = own.filter(({ isSolved }) => isSolved).length;
    const text = h(
      'span',
      {},
      h('strong', {}, title),
      ' ',
      h(
        'small',
        {},
        about,
        count > 0 && [' ', t('puzzle-solved-count', { count })],
        unsolved && [' ', t('puzzle-unsolved')],
      ),
    );
    return button(
      [h('span', { class: 'badge grade' }, name), text, icon('next')],
      () => goToPuzzle(unsolved ?? { grade, seed: randomSeed() }),
      { class: 'tile' },
    );
  };
  return { title: t('home-puzzle'), body: [h('p', {}, t('puzzle-intro')), grades.map(row)] };
}

// A puzzle: its events, a grid to mark, and its solution a step at a time.

import { cardRow } from './art.js';
import { ask, askStart } from './backend.js';
import { nameCards } from './choosing.js';
import { button, byId, fill, h } from './dom.js';
import { attempt } from './notices.js';
import { pencilled, showPad } from './pencil.js';
import { attempts, readAttempt, writeAttempt } from './plays.js';
import { checkNotes } from './review.js';
import { goHome, takeStage } from './screens.js';
import { openShare, puzzleAddress, randomSeed } from './share.js';
import { openSheet } from './sheet.js';
import { offerMoves, prompt, setStage, tell } from './stage.js';
import { steps } from './why.js';

class Solving {
  /** @param {PagePuzzle} puzzle @param {Attempt} tried */
  constructor(puzzle, tried) {
    this.puzzle = puzzle;
    this.tried = tried;
    takeStage(puzzleAddress(tried), () => {});
    setStage(['Clues', 'Notes', 'Hints'], () => attempt(choosePuzzle));
    const { view, task } = puzzle;
    fill(
      byId('scene'),
      h('p', {}, task),
      h(
        'div',
        { class: 'mine', role: 'group', 'aria-label': 'My cards', tabindex: 0 },
        cardRow(view, view.form.myHand ?? []),
      ),
      h(
        'ol',
        { class: 'steps' },
        view.entries.map((text) => h('li', {}, text)),
      ),
    );
    tell(
      tried.isSolved
        ? puzzle.solved[tried.hints]
        : (puzzle.steps[tried.hints - 1] ?? 'Mark what you know under Notes.'),
    );
    this.change({});
  }

  /** @param {Partial<Attempt>} changes */
  change(changes) {
    this.tried = { ...this.tried, ...changes };
    writeAttempt(this.tried);
    this.draw();
  }

  hint() {
    tell(this.puzzle.steps[this.tried.hints]);
    this.change({ hints: this.tried.hints + 1 });
  }

  /** @param {string[]} cards */
  answer(cards) {
    const { answer, solved, wrong } = this.puzzle;
    const isSolved = answer.every((card) => cards.includes(card));
    tell(`${cards.join(', ')}. ${isSolved ? solved[this.tried.hints] : wrong}`);
    this.change({ isSolved });
  }

  draw() {
    const { view, ink, title, answer, depths, steps: all, solved } = this.puzzle;
    const { grade, seed, notes, hints, isSolved } = this.tried;
    const given = isSolved ? all : all.slice(0, hints);
    if (isSolved) prompt('accuse', solved[hints], `It is ${answer.join(', ')}.`);
    else prompt('', 'What is in the envelope?', title);
    showPad({
      view,
      ink,
      notes,
      write: (marks) => this.change({ notes: marks }),
      check: () => checkNotes(view, notes),
    });
    fill(
      byId('story'),
      h('h2', {}, isSolved ? 'The solution' : 'Hints'),
      given.length > 0
        ? steps({ steps: given, depths })
        : h('p', {}, 'Each tap on Hint gives one more step.'),
    );
    const name = () =>
      nameCards({ verb: 'Answer', view: pencilled(view, ink, notes) }, (cards) =>
        this.answer(cards),
      );
    const share = () =>
      openShare(
        'Share this puzzle',
        puzzleAddress(this.tried),
        `In a terminal: clue puzzle --grade ${grade} --seed ${seed}`,
      );
    offerMoves([
      { label: 'Hint', act: !isSolved && hints < all.length && (() => this.hint()) },
      { label: 'Share', act: share },
      false,
      false,
      isSolved
        ? { label: 'Next puzzle', act: () => attempt(() => openPuzzle(grade, randomSeed())) }
        : { label: 'Answer…', act: name },
    ]);
  }
}

/** @param {number} grade @param {string} seed @param {string} [clues] */
export async function openPuzzle(grade, seed, clues) {
  if (!Number.isSafeInteger(grade) || grade < 0)
    throw new Error('This link to a puzzle is damaged: it has no grade.');
  const puzzle = await ask('puzzle', { grade, seed, clues });
  const tried = readAttempt({ grade, seed, clues: puzzle.clues });
  // The solution may have had more steps when the hints were given.
  new Solving(puzzle, { ...tried, hints: Math.min(tried.hints, puzzle.steps.length) });
}

export async function choosePuzzle() {
  const { grades } = await askStart();
  const { body, close } = openSheet('Puzzles');
  const tried = attempts();
  /** @param {number} grade @param {string} seed @param {string} [clues] */
  const open = (grade, seed, clues) => attempt(() => openPuzzle(grade, seed, clues).then(close));
  /** @param {PageOption} about @param {number} index */
  const row = ({ name, title }, index) => {
    const grade = index + 1;
    const own = tried.filter((one) => one.grade === grade);
    const unsolved = own.find(({ isSolved }) => !isSolved);
    const solved = own.filter(({ isSolved }) => isSolved).length;
    return h(
      'li',
      {},
      h(
        'div',
        {},
        h('strong', {}, `Grade ${grade}: ${name}`),
        h('p', {}, title, solved > 0 && ` You have solved ${solved}.`),
      ),
      h(
        'div',
        { class: 'actions' },
        unsolved &&
          button('Go on', () => open(grade, unsolved.seed, unsolved.clues), {
            'aria-label': `Go on with grade ${grade}`,
            'data-key': `on ${grade}`,
          }),
        button('New', () => open(grade, randomSeed()), {
          'aria-label': `New puzzle of grade ${grade}`,
          'data-key': `new ${grade}`,
        }),
      ),
    );
  };
  const leave = () => {
    close();
    goHome();
  };
  fill(
    body,
    h('ul', { class: 'entries' }, grades.map(row)),
    h('div', { class: 'list' }, button('To the first screen', leave)),
  );
}

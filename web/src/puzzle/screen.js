// A puzzle: its clues, a grid to mark, and its solution a step at a time.

import { hashOf } from '../app/address.js';
import { answerFor, whenAnswered } from '../app/answers.js';
import { ask, askStart } from '../app/backend.js';
import { t } from '../app/messages.js';
import { closeSheet, goHome, goTo, openSheet, watchScreen } from '../app/navigation.js';
import { notify } from '../app/notices.js';
import { state, update } from '../app/store.js';
import { cardRow, openedEnvelope } from '../art/pictures.js';
import { checkSheet } from '../grid/pencil.js';
import { drawGrid } from '../grid/table.js';
import { argumentSteps, whySheet } from '../grid/why.js';
import { readAttempt, writeAttempt } from '../keeping/puzzles.js';
import { linkToShare, randomSeed } from '../play/links.js';
import { namingSheet, startNaming } from '../play/moves.js';
import { mainButton, menu, remark } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { drawGame, drawMoves, drawTop, isWide } from '../ui/frames.js';
import { goToPuzzle, puzzleQuery } from './grades.js';

/** @param {Query} query */
export async function openPuzzle({ grade: number, seed = '', clues }) {
  const isLeft = watchScreen();
  const grade = Number(number);
  if (!Number.isSafeInteger(grade) || grade < 0) throw new Error(t('play-damaged-link'));
  /** @param {string} [edition] */
  const askIn = (edition) => ask('puzzle', { grade, seed, clues: clues || undefined, edition });
  const usual = (await askStart()).editions[0].name;
  let puzzle = await askIn(usual);
  const kept = readAttempt({ grade, seed, clues: puzzle.clues }, usual);
  // Marks name their cards, so an attempt stays with the box that it was begun with.
  if (kept.edition !== usual) puzzle = await askIn(kept.edition);
  // The solution may have had more steps when the hints were given.
  if (!isLeft())
    update({
      puzzle: { puzzle, tried: { ...kept, hints: Math.min(kept.hints, puzzle.steps.length) } },
    });
}

/** @param {Solving} solving @param {Partial<Attempt>} changes */
function change({ puzzle, tried: old }, changes) {
  const tried = { ...old, ...changes };
  writeAttempt(tried);
  update({ puzzle: { puzzle, tried } });
}

/** @param {Solving} solving @param {string[]} cards */
function answer(solving, cards) {
  const isSolved = solving.puzzle.answer.every((card) => cards.includes(card));
  if (!isSolved) {
    closeSheet();
    return notify('error', t('puzzle-wrong', { cards: cards.join(', ') }));
  }
  change(solving, { isSolved });
  openSheet('solved');
}

/** @param {Attempt} tried */
const praise = ({ hints, markHints = 0 }) => t('puzzle-solved', { hints: hints + markHints });

/** @param {Solving} solving */
function clues({ puzzle: { view, task } }) {
  return h(
    'div',
    { class: 'beside' },
    h('p', {}, task),
    h('h2', {}, t('play-my-cards')),
    cardRow(view, view.form.myHand ?? []),
    h('h2', {}, t('table-story-title')),
    h(
      'ol',
      { class: 'steps' },
      view.entries.map((text) => h('li', {}, text)),
    ),
  );
}

/** @param {PageView} view @param {PageNote[]} notes As they were when the hint was given. */
function hintForMarks(view, notes) {
  const request = { log: view.log, notes, hint: true };
  const answer = answerFor(view, ['notes', notes, true], () => ask('notes', request));
  return whenAnswered(answer, ({ sections }) => h('p', {}, sections.at(-1)?.lines[0].text));
}

/** @param {Solving} solving */
function hintsGiven({ puzzle: { view, steps, depths }, tried: { isSolved, hints, hinted = [] } }) {
  const given = isSolved ? steps : steps.slice(0, hints);
  return [
    h('h2', {}, isSolved ? t('puzzle-solution') : t('puzzle-hints')),
    given.length > 0 ? argumentSteps({ steps: given, depths }) : remark(t('puzzle-no-hints')),
    hinted.length > 0 && h('h3', {}, t('puzzle-mark-hints')),
    hinted.map((notes) => hintForMarks(view, notes)),
  ];
}

/** @param {Solving} solving @returns {Drawing} */
export function puzzleScreen(solving) {
  const { puzzle, tried } = solving;
  const { view } = puzzle;
  const { grade, hints, markHints = 0, isSolved } = tried;
  /** @type {Pad} */
  const pad = {
    view,
    notes: tried.notes,
    write: (notes) => change(solving, { notes }),
    countHint: () =>
      isSolved ||
      change(solving, { markHints: markHints + 1, hinted: [...(tried.hinted ?? []), tried.notes] }),
  };
  const next = { label: t('puzzle-next'), act: () => goToPuzzle({ grade, seed: randomSeed() }) };
  const hint = {
    label: t('play-hint'),
    act: hints < puzzle.steps.length && (() => change(solving, { hints: hints + 1 })),
  };
  const main = drawGame({
    kind: 'play',
    top: isSolved
      ? drawTop({ tone: 'proven', title: praise(tried), text: puzzle.answer.join(', ') })
      : drawTop({ tone: '', title: puzzle.title, text: t('puzzle-question') }),
    panels: [
      { name: '', title: t('puzzle-clues'), icon: 'lens', draw: () => clues(solving) },
      {
        name: 'grid',
        title: t('table-grid'),
        icon: 'grid',
        isBeside: true,
        draw: () => drawGrid(pad, view.log.me),
      },
      {
        name: 'hints',
        title: t('puzzle-hints'),
        icon: 'story',
        isBeside: true,
        draw: () => hintsGiven(solving),
      },
    ],
    dock: isSolved
      ? drawMoves(next, [])
      : [
          hints > 0 &&
            !isWide() &&
            state.address.tab !== 'hints' &&
            h('p', { class: 'last-hint', role: 'status', tabindex: 0 }, puzzle.steps[hints - 1]),
          drawMoves({ label: t('puzzle-answer'), act: () => startNaming('answer') }, [hint]),
        ],
  });
  const link = hashOf({ screen: 'puzzle', tab: '', query: puzzleQuery(tried) }).slice(1);
  /** @type {Drawing['sheets']} */
  const sheets = {
    why: (query) => whySheet(view, query),
    check: () => checkSheet(pad),
    answer: () => namingSheet(pad, { verb: t('puzzle-answer') }, (cards) => answer(solving, cards)),
    solved: () =>
      isSolved && {
        title: praise(tried),
        body: h('div', { class: 'cloth won' }, openedEnvelope(view, puzzle.answer)),
        foot: mainButton(next),
      },
    share: () => ({ title: t('puzzle-share'), body: linkToShare(link, t('puzzle-share-about')) }),
    menu: () => ({
      title: t('ui-menu'),
      body: menu([
        { icon: 'add', ...next },
        { icon: 'share', label: t('puzzle-share'), act: () => openSheet('share') },
        { icon: 'lens', label: t('puzzle-other-grade'), act: () => goTo('puzzles') },
        { icon: 'home', label: t('ui-home'), act: goHome },
      ]),
    }),
  };
  return { main, sheets };
}

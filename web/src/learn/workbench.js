// The workbench: formulas, and any question about them.

import { answerFor } from '../app/answers.js';
import { openSheet } from '../app/navigation.js';
import { update } from '../app/store.js';
import { download } from '../keeping/files.js';
import * as storage from '../keeping/storage.js';
import { linkToShare } from '../play/links.js';
import { button, icon, mainButton, select, toggle } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { halves } from '../ui/frames.js';
import { PlacedRefusal, askClassroom, whenWorkedOut } from './asking.js';
import { formulaField, pointAt, scrolling } from './editor.js';
import { drawGraph } from './graph.js';

/** @type {{name: BenchQuestion, title: string}[]} */
const QUESTIONS = [
  { name: 'table', title: 'Truth table' },
  { name: 'check', title: 'Is it valid?' },
  { name: 'models', title: 'Models' },
  { name: 'ask', title: 'Does it follow?' },
  { name: 'equiv', title: 'Are they equivalent?' },
  { name: 'tree', title: 'Parse tree' },
  { name: 'cnf', title: 'CNF, step by step' },
  { name: 'linear', title: 'CNF with helper variables' },
  { name: 'dnf', title: 'DNF' },
];
/** @type {Partial<Record<BenchQuestion, string>>} */
const SECOND_FIELDS = { ask: 'The query', equiv: 'The other formula' };
const EDITOR = 'formulas';

/** @type {BenchRequest} */
let draft = {
  question: 'table',
  text: 'Rain => Mud\nRain',
  second: 'Mud',
  hasDigits: false,
  startsWithFalse: false,
};
/** @type {BenchRequest} */
let asked = draft;

/** @param {Query} query */
export function openWorkbench({ text, second = '', question }) {
  const known = QUESTIONS.find(({ name }) => name === question)?.name ?? 'table';
  draft =
    text === undefined
      ? { ...draft, ...storage.recall('workbench') }
      : { ...draft, text, second, question: known };
  asked = draft;
}

/** @param {Partial<BenchRequest>} changes */
function edit(changes) {
  draft = { ...draft, ...changes };
  storage.remember('workbench', draft);
  update();
}

/** @param {Partial<BenchRequest>} [changes] */
function workOut(changes = {}) {
  edit(changes);
  asked = draft;
}

/** @param {string[]} headings @param {Child[][]} rows @param {number[]} [marked] */
export const truthTable = (headings, rows, marked = []) =>
  scrolling(
    'The truth table',
    h(
      'table',
      { class: 'truth' },
      h(
        'thead',
        {},
        h(
          'tr',
          {},
          headings.map((heading) => h('th', { scope: 'col' }, heading)),
        ),
      ),
      h(
        'tbody',
        {},
        rows.map((cells, row) =>
          h(
            'tr',
            { class: marked.includes(row) && 'model' },
            cells.map((cell) => h('td', {}, cell)),
          ),
        ),
      ),
    ),
  );

/** @param {BenchPart} part @returns {Child} */
function drawPart(part) {
  if ('text' in part) return h('p', {}, part.text);
  if ('table' in part) return truthTable(part.table.headings, part.table.rows, part.table.marked);
  if ('graph' in part)
    return drawGraph(part.graph.title, part.graph.boxes, asked.question === 'tree');
  if ('file' in part)
    return button(
      [icon('save'), part.file.name],
      () => download(part.file.text, part.file.name, 'text/plain'),
      { class: 'file' },
    );
  return h(
    'ul',
    { class: 'formula-lines' },
    part.lines.map(([formula, about]) =>
      h('li', {}, h('code', {}, formula), ' ', about && h('small', {}, about)),
    ),
  );
}

/** @param {Answer<BenchPart[]>} answer */
function drawAnswer(answer) {
  const place = answer.error instanceof PlacedRefusal && answer.error.place;
  return h(
    'section',
    {
      id: 'result',
      class: asked !== draft && 'outdated',
      'aria-label': 'The answer',
      'aria-live': 'polite',
    },
    whenWorkedOut(answer, (parts) => parts.map(drawPart)),
    place && button('Show me the place', () => pointAt(EDITOR, place)),
  );
}

/** @returns {Parts} */
export function workbenchParts() {
  const { question, text, second, hasDigits, startsWithFalse } = draft;
  const label = SECOND_FIELDS[question];
  const request = asked;
  const answer = answerFor(request, 'bench', () => askClassroom('bench', request));
  const show = () => {
    workOut();
    document.getElementById('result')?.scrollIntoView({ block: 'center' });
  };
  return {
    title: 'Workbench',
    body: halves(
      [
        formulaField(
          { id: EDITOR, label: 'Your formulas, one on each line', rows: 4 },
          text,
          (typed) => edit({ text: typed }),
        ),
        select('What do you want to know?', QUESTIONS, question, (chosen) =>
          workOut({ question: /** @type {BenchQuestion} */ (chosen) }),
        ),
        label &&
          formulaField({ id: 'second', label, rows: 1 }, second, (typed) =>
            edit({ second: typed }),
          ),
      ],
      [
        drawAnswer(answer),
        question === 'table' && [
          toggle('Write 1 and 0', hasDigits, () => workOut({ hasDigits: !hasDigits })),
          toggle('Start with false', startsWithFalse, () =>
            workOut({ startsWithFalse: !startsWithFalse }),
          ),
        ],
      ],
    ),
    foot: [
      button('Share', () => openSheet('share')),
      mainButton({ label: 'Work it out', act: show }),
    ],
  };
}

/** @returns {Parts} */
export function shareBenchSheet() {
  const { question, text, second } = draft;
  const query = new URLSearchParams({ part: 'workbench', question, text, second });
  return {
    title: 'Share the workbench',
    body: linkToShare(
      `learn?${query}`,
      'Whoever opens the link gets your formulas and your question.',
    ),
  };
}

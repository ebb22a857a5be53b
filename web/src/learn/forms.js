// The controls with which each kind of exercise is answered. Whatever they are, the answer is text.

import { oneOf } from '../ui/chips.js';
import { button, fold } from '../ui/controls.js';
import { formulaField } from './editor.js';
import { proofBuilder } from './proving.js';
import { truthTable } from './workbench.js';

const CLASSES = [
  { name: 'valid', title: 'Valid' },
  { name: 'satisfiable', title: 'Satisfiable, but not valid' },
  { name: 'unsatisfiable', title: 'Unsatisfiable' },
];
const YES_OR_NO = [
  { name: 'yes', title: 'Yes' },
  { name: 'no', title: 'No' },
];
const VALUES = [
  { name: 'true', title: 'True' },
  { name: 'false', title: 'False' },
];

/** @param {Answering} answering */
function tableForm({ posed: { variables, columns, rows }, answer, write }) {
  const lines = answer.split('\n').map((line) => line.split(' '));
  const cells = rows.map((_, row) => columns.map((_, column) => lines[row]?.[column] || '?'));
  /** @param {number} row @param {number} column */
  const cell = (row, column) => {
    const value = cells[row][column];
    const flip = () => {
      cells[row][column] = value === 'T' ? 'F' : 'T';
      write(cells.map((line) => line.join(' ')).join('\n'));
    };
    const label = `Row ${row + 1}, ${columns[column]}: ${{ T: 'true', F: 'false' }[value] ?? 'empty'}`;
    return button(value === '?' ? '' : value, flip, { class: 'repeats', 'aria-label': label });
  };
  return truthTable(
    [...variables.map(([name]) => name), ...columns],
    rows.map((values, row) => [
      ...values.map((value) => (value ? 'T' : 'F')),
      ...columns.map((_, column) => cell(row, column)),
    ]),
  );
}

/** @param {Answering} answering */
function assignmentForm({ posed: { variables }, answer, write }) {
  const values = Object.fromEntries(answer.split('\n').map((line) => line.split('=')));
  /** @param {string} name @param {string} value */
  const choose = (name, value) =>
    write(
      Object.entries({ ...values, [name]: value })
        .flatMap((pair) => (pair[1] ? [pair.join('=')] : []))
        .join('\n'),
    );
  return variables.map(([name, words]) =>
    oneOf(words ? `${name}: ${words}` : name, VALUES, values[name], (value) => choose(name, value)),
  );
}

/** @param {Answering} answering @returns {Child} */
export function answerForm(answering) {
  const { posed, key, answer, write } = answering;
  const names = posed.variables.map(([name]) => name);
  /** @param {string} label @param {number} rows */
  const typed = (label, rows) =>
    formulaField({ id: `answer-${key}`, label, rows, names }, answer, write);
  switch (posed.exercise.kind) {
    case 'table':
      return tableForm(answering);
    case 'classify':
      return oneOf('Your answer', CLASSES, answer, write);
    case 'model':
    case 'counterexample':
      return assignmentForm(answering);
    case 'translate':
      return typed('Your formula', 1);
    case 'cnf':
      return typed('Your steps', 3);
    case 'proof':
      return [
        proofBuilder(answering),
        fold('Type the proof', typed('Your proof, as in: 4. Mud   1 and 2, on Rain', 5)),
      ];
    case 'encode':
      return typed('Your encoding', 12);
    default:
      return oneOf('Your answer', YES_OR_NO, answer, write);
  }
}

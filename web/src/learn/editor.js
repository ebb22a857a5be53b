// A field for formulas, with keys for the signs that a phone hides.

import { button, labelled } from '../ui/controls.js';
import { h } from '../ui/dom.js';

const SIGNS = [
  ['~', 'not'],
  [' & ', 'and'],
  [' | ', 'or'],
  [' => ', 'implies'],
  [' <=> ', 'if and only if'],
  ['(', 'open a bracket'],
  [')', 'close a bracket'],
];

/** @param {string} id */
const fieldOf = (id) => /** @type {HTMLTextAreaElement} */ (document.getElementById(id));

/** Selects the sign at a line and a column. @param {string} id @param {{line: number, column: number}} place */
export function pointAt(id, { line, column }) {
  const area = fieldOf(id);
  const lines = area.value.split('\n');
  const before = [
    ...lines.slice(0, line - 1),
    [...(lines[line - 1] ?? '')].slice(0, column - 1).join(''),
  ];
  const at = before.join('\n').length;
  area.focus();
  area.setSelectionRange(at, at + 1);
}

/**
 * @param {{id: string, label: string, rows: number, names?: string[]}} how `names` get keys too.
 * @param {string} value @param {(value: string) => unknown} type
 */
export function formulaField({ id, label, rows, names = [] }, value, type) {
  /** @param {string[]} key */
  const keyFor = ([text, name]) =>
    button(
      text.trim(),
      () => {
        const area = fieldOf(id);
        area.setRangeText(text, area.selectionStart, area.selectionEnd, 'end');
        area.focus();
        type(area.value);
      },
      { 'aria-label': name, class: 'repeats', onmousedown: (event) => event.preventDefault() },
    );
  return h(
    'div',
    { class: 'formula-field' },
    labelled(
      label,
      h('textarea', {
        id,
        value,
        rows: Math.max(rows, value.split('\n').length),
        spellcheck: 'false',
        autocapitalize: 'off',
        autocorrect: 'off',
        oninput: (event) => type(event.target.value),
      }),
    ),
    h('div', { class: 'keys' }, SIGNS.map(keyFor)),
    names.length > 0 &&
      h(
        'div',
        { class: 'keys' },
        names.map((name) => keyFor([name, name])),
      ),
  );
}

/** With `code` and *emphasis* marked as in Markdown. @param {string} text */
export const prose = (text) =>
  h(
    'p',
    {},
    text
      .split(/(`[^`]+`|\*[^*]+\*)/)
      .map((part, index) =>
        index % 2 === 0 ? part : h(part.startsWith('`') ? 'code' : 'em', {}, part.slice(1, -1)),
      ),
  );

/** For what may be wider than a phone. @param {string} label @param {Child} content */
export const scrolling = (label, content) =>
  h('div', { class: 'scrolling', role: 'group', tabindex: 0, 'aria-label': label }, content);

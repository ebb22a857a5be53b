// Groups of toggle buttons. A tap changes a button's colour, and never its size or its place.

import { button } from './controls.js';
import { h } from './dom.js';

/**
 * @typedef {object} Chips
 * @property {string[]} options
 * @property {(option: string) => boolean} isOn
 * @property {(option: string) => unknown} choose
 * @property {(option: string) => Child} [label]
 * @property {(option: string) => boolean} [isOff] It cannot be chosen.
 * @property {(option: string) => Attributes} [more]
 * @property {'line' | 'thirds' | 'tiles'} [layout] By default they flow like words.
 */

const STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowUp', -1],
  ['ArrowRight', 1],
  ['ArrowDown', 1],
]);

/** A group is one tab stop, and the arrow keys move within. @param {KeyboardEvent} event */
function moveWithin(event) {
  const step = STEPS.get(event.key);
  if (!step) return;
  event.preventDefault();
  const group = /** @type {Element} */ (event.currentTarget);
  const buttons = [...group.querySelectorAll('button')].filter((chip) => !chip.disabled);
  buttons.at((buttons.findIndex((chip) => chip === event.target) + step) % buttons.length)?.focus();
}

/** @param {string} legend @param {Chips} choices */
export function chips(legend, { options, isOn, choose, label, isOff, more, layout }) {
  const open = options.filter((option) => !isOff?.(option));
  const stop = open.find(isOn) ?? open[0];
  const chip = (/** @type {string} */ option) =>
    button(label?.(option) ?? option, () => choose(option), {
      key: option,
      class: 'chip',
      disabled: isOff?.(option),
      tabindex: option === stop ? 0 : -1,
      'aria-pressed': isOn(option),
      ...more?.(option),
    });
  return h(
    'fieldset',
    { class: 'chips', onkeydown: moveWithin },
    h('legend', {}, legend),
    h('div', { class: layout }, options.map(chip)),
  );
}

/**
 * One out of a few, each with its title and perhaps a line about it.
 * @param {string} legend @param {Choice[]} options @param {string} current @param {(name: any) => unknown} choose
 */
export function oneOf(legend, options, current, choose) {
  const label = (/** @type {string} */ name) => {
    const { title, about } = options.find((option) => option.name === name) ?? {};
    return about ? [h('strong', {}, title), ' ', h('small', {}, about)] : title;
  };
  return chips(legend, {
    options: options.map(({ name }) => name),
    isOn: (name) => name === current,
    choose,
    label,
    layout: options.some(({ about }) => about) ? 'tiles' : 'line',
  });
}

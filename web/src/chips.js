// Groups of toggle buttons. A tap changes a button's colour, and never its size or its place.

import { button, h } from './dom.js';
import { shortened } from './headings.js';
import { widest } from './text.js';

/**
 * @typedef {object} Choices
 * @property {string[]} options
 * @property {(option: string) => boolean} isOn
 * @property {(option: string) => unknown} choose
 * @property {(option: string) => string} [label]
 * @property {(option: string) => string} [shown] What is shown, where the label has no room.
 * @property {(option: string) => string} [flag] A word about it, which is drawn as a sign.
 * @property {(option: string) => boolean} [isOff] It cannot be chosen.
 * @property {'line' | 'column' | 'even' | 'even small'} [layout] By default they flow like words.
 * @property {number} [least] The least width of an even one, in pixels.
 */

const STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowUp', -1],
  ['ArrowRight', 1],
  ['ArrowDown', 1],
]);
const NAME_FONT = '400 14px';
const NARROWEST_NAME = 44;
const WIDEST_NAME = 78;
const NAME_PADDING = 4;
/** At such a table, short names in one row leave more room for the cards than whole ones in two. */
const CROWD = { players: [7, 8], width: 35, font: '400 12px' };

/** Makes the buttons one tab stop, with the arrow keys moving within. @param {HTMLButtonElement[]} buttons */
function oneTabStop(buttons) {
  const stop = buttons.find((chip) => chip.getAttribute('aria-pressed') === 'true') ?? buttons[0];
  /** @param {EventTarget | null} target */
  const stopAt = (target) => buttons.forEach((chip) => (chip.tabIndex = chip === target ? 0 : -1));
  stopAt(stop);
  return {
    onfocusin: (/** @type {FocusEvent} */ event) => stopAt(event.target),
    onkeydown(/** @type {KeyboardEvent} */ event) {
      const step = STEPS.get(event.key);
      if (!step) return;
      event.preventDefault();
      const from = buttons.findIndex((chip) => chip === event.target);
      buttons.at((from + step) % buttons.length)?.focus();
    },
  };
}

/** @param {string} legend @param {Choices} choices */
export function chips(legend, choices) {
  const { options, isOn, choose, label = (option) => option, shown = label, isOff } = choices;
  const buttons = options.map((option) =>
    button(shown(option), () => choose(option), {
      class: 'chip',
      title: choices.flag?.(option) || undefined,
      disabled: isOff?.(option),
      'aria-label': shown(option) === label(option) ? undefined : label(option),
      'aria-pressed': isOn(option),
      'data-key': `${legend}/${option}`,
    }),
  );
  return h(
    'fieldset',
    { class: 'chips', ...oneTabStop(buttons.filter((chip) => !chip.disabled)) },
    h('legend', {}, legend),
    h('div', { class: choices.layout, '--least': `${choices.least ?? 0}px` }, buttons),
  );
}

/**
 * Chips for names. Their width goes by all the names at the table, so it stays the same whichever
 * of them are offered.
 * @param {string} legend @param {string[]} everybody @param {Choices} choices
 */
export function nameChips(legend, everybody, choices) {
  const { label = (option) => option } = choices;
  const needed = widest(everybody, NAME_FONT) + NAME_PADDING;
  const isCrowd = CROWD.players.includes(everybody.length);
  const least = isCrowd ? CROWD.width : Math.min(Math.max(needed, NARROWEST_NAME), WIDEST_NAME);
  const short = shortened(everybody, least - NAME_PADDING, isCrowd ? CROWD.font : NAME_FONT);
  /** @param {string} option */
  const shown = (option) =>
    label(option).replace(option, () => short[everybody.indexOf(option)] ?? option);
  return chips(legend, { ...choices, shown, least, layout: isCrowd ? 'even small' : 'even' });
}

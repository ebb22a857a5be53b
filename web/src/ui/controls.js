// Buttons, fields and other small parts that all screens share.

import { t } from '../app/messages.js';
import { h } from './dom.js';

/** @param {string} name One of art/icons.svg. */
export const icon = (name) =>
  h('svg', { class: 'icon', 'aria-hidden': true }, h('use', { href: `art/icons.svg#${name}` }));

/** @param {Child} label @param {() => unknown} act @param {Attributes} [more] */
export const button = (label, act, more) =>
  h('button', { type: 'button', onclick: () => act(), ...more }, label);

/** @param {string} name @param {string} label @param {() => unknown} act @param {Attributes} [more] */
export const iconButton = (name, label, act, more) =>
  button(icon(name), act, { class: 'bare', 'aria-label': label, title: label, ...more });

/** It is not `disabled` while it cannot be made, as that would drop the focus. @param {Move} move @param {Attributes} [more] */
export const moveButton = ({ label, act }, more) =>
  button(label, () => act && act(), { 'aria-disabled': !act, ...more });

/** The one main action of a screen or a sheet. @param {Move} move */
export const mainButton = (move) => moveButton(move, { class: 'primary' });

/** A list of actions, one under the other. @param {(MenuItem | false | undefined | null)[]} items */
export const menu = (items) =>
  h(
    'ul',
    { class: 'menu' },
    items.map((item) => item && h('li', {}, button([icon(item.icon), item.label], item.act))),
  );

/**
 * @param {Choice[]} options @param {string} value @param {(value: string) => unknown} choose
 * @param {Attributes} [more]
 */
export const dropdown = (options, value, choose, more) =>
  h(
    'select',
    { value, onchange: (event) => choose(event.target.value), ...more },
    options.map(({ name, title }) => h('option', { value: name, key: name }, title)),
  );

/** @param {string} title @param {Child} control */
export const labelled = (title, control) =>
  h('label', { class: 'field' }, h('span', {}, title), control);

/** @param {string} title @param {Choice[]} options @param {string} value @param {(value: string) => unknown} choose */
export const select = (title, options, value, choose) =>
  labelled(title, dropdown(options, value, choose, { 'aria-label': title }));

/** @param {string} value @param {(value: string) => unknown} type @param {Attributes} [more] */
export const textInput = (value, type, more) =>
  h('input', { value, autocomplete: 'off', oninput: (event) => type(event.target.value), ...more });

/** @param {string} title @param {string} value @param {(value: string) => unknown} type @param {Attributes} [more] */
export const field = (title, value, type, more) => labelled(title, textInput(value, type, more));

/** @param {string} label @param {boolean} isOn @param {() => unknown} flip */
export const toggle = (label, isOn, flip) =>
  button(label, flip, { class: 'toggle', role: 'switch', 'aria-checked': isOn });

/** @param {Child} title @param {Child[]} parts */
export const fold = (title, ...parts) => h('details', {}, h('summary', {}, title), parts);

/** @param {Child} text */
export const remark = (text) => text && h('p', { class: 'remark' }, text);

/** A heading over what is not proven or exact. @param {string} title */
export const guessHeading = (title) =>
  h('h3', {}, title, ' ', h('span', { class: 'tag' }, t('ui-guess')));

/** @param {PageMeter[]} rows @param {'exact' | 'guess'} kind */
export const meters = (rows, kind) =>
  h(
    'ol',
    { class: `meters ${kind}` },
    rows.map(({ label, chance, p }) =>
      h('li', { '--share': p }, h('span', {}, label), h('b', {}, chance)),
    ),
  );

/** @param {string[]} names @returns {Choice[]} */
export const plainChoices = (names) => names.map((name) => ({ name, title: name }));

/** @param {string[]} list @param {string} item */
export const toggled = (list, item) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

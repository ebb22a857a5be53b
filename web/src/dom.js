// Building elements. Every string becomes text, never markup.

import { isolated } from './text.js';

/** @typedef {Node | string | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/** @param {Child[]} children */
const flatten = (children) =>
  children
    .flat(2)
    .flatMap((child) => (child ? [typeof child === 'string' ? isolated(child) : child] : []));

/**
 * A function is a listener, `--name` is a style variable, and `false` leaves an attribute out.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (name.startsWith('--')) element.style.setProperty(name, String(value));
    else if (value !== undefined && (value !== false || name.startsWith('aria-')))
      element.setAttribute(name, String(value));
  }
  element.append(...flatten(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export const h = (tag, attributes, ...children) =>
  dress(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes, ...children) =>
  dress(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Replaces the contents, and gives the focus back to the control with the same `data-key`.
 * @param {HTMLElement} container @param {Child[]} children
 */
export function fill(container, ...children) {
  const key =
    container.contains(document.activeElement) && document.activeElement?.getAttribute('data-key');
  container.replaceChildren(...flatten(children));
  const again = key && container.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/**
 * Sets an element's text and attributes, touching only those that differ.
 * @param {HTMLElement} element @param {string} words @param {Record<string, string>} attributes
 */
export function rewrite(element, words, attributes) {
  const text = isolated(words);
  if (!(element.firstChild instanceof Text)) element.append(text);
  else if (element.firstChild.data !== text) element.firstChild.data = text;
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** @param {string} label @param {() => unknown} onclick @param {Attributes} [more] */
export const button = (label, onclick, more) =>
  h('button', { type: 'button', 'data-key': label, onclick, ...more }, label);

/**
 * @param {string} title @param {string[][]} options Each a value and its text.
 * @param {string} current @param {(value: string) => unknown} choose
 */
export const select = (title, options, current, choose) =>
  h(
    'label',
    {},
    title,
    h(
      'select',
      { 'data-key': title, onchange: (event) => choose(event.target.value) },
      options.map(([value, text]) => h('option', { value, selected: value === current }, text)),
    ),
  );

/** @param {string} title @param {string} value @param {(value: string) => unknown} type @param {Attributes} [more] */
export const field = (title, value, type, more) =>
  h(
    'label',
    {},
    title,
    h('input', {
      value,
      autocomplete: 'off',
      'data-key': title,
      oninput: (event) => type(event.target.value),
      ...more,
    }),
  );

/** Marks what is not proven or exact. */
export const guessTag = () => h('span', { class: 'tag' }, 'guess');

/** @param {string[]} list @param {string} item */
export const toggled = (list, item) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item];

/** A label, a figure, and a bar as long as `share`. @param {string} label @param {string} figure @param {number} share */
export const meter = (label, figure, share) =>
  h('li', { class: 'meter', '--share': share }, h('span', {}, label), h('b', {}, figure));

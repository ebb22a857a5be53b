// Describes elements, and brings the page in line with a description by touching only what differs.
// Every string becomes text, never markup.

import { isolated } from './text.js';

const SVG = 'http://www.w3.org/2000/svg';

/** @typedef {{shape?: Shape, nodes: Map<string, Element | Text>}} Drawn */

/** @type {WeakMap<Element, Drawn>} */
const drawn = new WeakMap();

/**
 * Among the attributes, a function is a listener, `--name` is a style variable, and `false` leaves
 * one out. `key` tells siblings apart, and `after` is called with the element once it has changed.
 * @param {string} tag @param {Attributes} attributes @param {Child[]} children @returns {Shape}
 */
export const h = (tag, attributes, ...children) => ({ tag, attributes, children });

/**
 * A child without a key goes by its place, in which one that is left out still counts.
 * @param {Child[]} children @returns {[string, Shape | string][]}
 */
function keyed(children, path = '') {
  return children.flatMap((child, index) => {
    if (Array.isArray(child)) return keyed(child, `${path}${index}.`);
    if (!child) return [];
    if (typeof child === 'string') return [[`${path}${index}`, child]];
    return [[`${path}${child.attributes.key ?? index} ${child.tag}`, child]];
  });
}

/** @param {Element} element @param {string} name @param {Attributes[string]} value */
function setAttribute(element, name, value) {
  if (name === 'key' || name === 'after') return;
  // A listener that happened to return false would cancel the event.
  if (name.startsWith('on'))
    Reflect.set(
      element,
      name,
      typeof value === 'function' ? (/** @type {Event} */ event) => void value(event) : null,
    );
  else if (name.startsWith('--'))
    /** @type {HTMLElement} */ (element).style.setProperty(name, String(value ?? ''));
  else if (value === undefined || (value === false && !name.startsWith('aria-')))
    element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** @type {(() => void)[]} */
const afterwards = [];

/** @param {Element} element @param {Shape} shape */
function patch(element, shape) {
  const old = drawn.get(element)?.shape;
  if (old === shape) return;
  const { attributes } = shape;
  for (const name in { ...old?.attributes, ...attributes }) {
    if (attributes[name] !== old?.attributes[name]) setAttribute(element, name, attributes[name]);
  }
  patchChildren(element, shape.children).shape = shape;
  const { value, after } = attributes;
  if (
    element.matches('input, select, textarea') &&
    value !== undefined &&
    Reflect.get(element, 'value') !== String(value)
  )
    Reflect.set(element, 'value', value);
  if (typeof after === 'function') afterwards.push(() => after(element));
}

/** @param {Element} parent @param {string} tag */
function create(parent, tag) {
  const isDrawing = tag === 'svg' || parent.namespaceURI === SVG;
  return isDrawing ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {Element} parent @param {Child[]} children */
function patchChildren(parent, children) {
  const wanted = new Map(keyed(children));
  const own = drawn.get(parent) ?? { nodes: new Map() };
  drawn.set(parent, own);
  for (const [key, node] of own.nodes) {
    if (wanted.has(key)) continue;
    node.remove();
    own.nodes.delete(key);
  }
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node =
      own.nodes.get(key) ?? (typeof child === 'string' ? new Text() : create(parent, child.tag));
    own.nodes.set(key, node);
    if (typeof child !== 'string') patch(node, child);
    else if (node.data !== isolated(child)) node.data = isolated(child);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  return /** @type {Drawn} */ (own);
}

/** @param {Element} parent @param {Child[]} children */
export function render(parent, children) {
  patchChildren(parent, children);
  afterwards.splice(0).forEach((call) => call());
}

/**
 * Gives its last result again for the same arguments, and `render` then skips all of it.
 * @template {unknown[]} Arguments @template Result
 * @param {(...given: Arguments) => Result} draw @returns {(...given: Arguments) => Result}
 */
export function memo(draw) {
  /** @type {{given: Arguments, result: Result} | undefined} */
  let last;
  return (...given) => {
    if (!last?.given.every((one, index) => one === given[index]))
      last = { given, result: draw(...given) };
    return last.result;
  };
}

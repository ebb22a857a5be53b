// The three frames of all screens: a page, a game, and a sheet over either.

import { afterPaint } from '../app/answers.js';
import { t } from '../app/messages.js';
import { closeSheet, goHome, openSheet, turnTo } from '../app/navigation.js';
import { state, update } from '../app/store.js';
import { remember } from '../keeping/storage.js';
import { button, icon, iconButton, moveButton } from './controls.js';
import { h } from './dom.js';

const WIDE = '(min-width: 1000px) and (min-height: 560px)';

export const isWide = () => matchMedia(WIDE).matches;

/** A screen with a way home, or `up` to another. @param {Parts} parts */
export const drawPage = ({ title, body, foot }, up = { label: t('ui-home'), act: goHome }) =>
  h(
    'div',
    { class: 'page', key: state.address.screen },
    h('header', {}, iconButton('back', up.label, up.act), h('h1', { tabindex: -1 }, title)),
    h('main', { class: 'body', key: title }, h('div', {}, body)),
    foot && h('footer', { class: 'foot' }, foot),
  );

/**
 * @typedef {{name: string, title: string, icon: string, draw: () => Child, isBeside?: boolean}} Panel
 * The first has no name. On a wide screen, those that stand `isBeside` are always shown.
 *
 * @param {{kind: string, top: Child, panels: Panel[], dock: Child, over?: Child, isStale?: boolean}} game
 */
export function drawGame({ kind, top, panels, dock, over, isStale }) {
  const tabbed = panels.filter(({ isBeside }) => !isBeside || !isWide());
  const current = tabbed.find(({ name }) => name === state.address.tab) ?? tabbed[0];
  const panel = (/** @type {Panel} */ one) =>
    (one === current || !tabbed.includes(one)) &&
    h(
      'section',
      {
        class: `panel ${one.icon}${one === current ? ' current' : ''}`,
        'aria-label': one.title,
        tabindex: 0,
      },
      one.draw(),
    );
  const tab = (/** @type {Panel} */ one) =>
    button([icon(one.icon), one.title], () => turnTo(one.name), {
      key: one.name,
      'aria-pressed': one === current,
    });
  return h(
    'div',
    { class: `game ${kind}${isStale ? ' stale' : ''}`, key: state.address.screen },
    top,
    h('main', {}, panels.map(panel), over),
    h('footer', { class: 'dock' }, dock),
    tabbed.length > 1 && h('nav', { class: 'tabs' }, tabbed.map(tab)),
  );
}

/**
 * What is always at the top of a game.
 * @param {{tone: string, title: string, text: Child, more?: Child, canHide?: boolean}} top
 */
export const drawTop = ({ tone, title, text, more, canHide }) =>
  h(
    'header',
    { class: `top ${tone}` },
    h('h1', { tabindex: -1 }, title),
    canHide && hideButton(),
    iconButton('menu', t('ui-menu'), () => openSheet('menu')),
    h('div', { class: 'verdict', role: 'status' }, text),
    more,
  );

/** @param {Move} main @param {(Move | false | undefined)[]} others */
export const drawMoves = (main, others) =>
  h(
    'div',
    { class: 'moves' },
    moveButton(main, { class: 'primary', id: 'main-move' }),
    others.map((move) => move && moveButton(move)),
  );

/** A tall one holds a form, so a stray tap beside it does not close it. @param {string} name @param {Parts} parts */
export const drawSheet = (name, { title, head, body, foot, isTall }) =>
  h(
    'div',
    {
      class: 'backdrop',
      onclick: (event) => !isTall && event.target === event.currentTarget && closeSheet(),
    },
    h(
      'div',
      {
        id: 'sheet',
        key: name,
        class: isTall ? 'sheet tall' : 'sheet',
        'data-sheet': name,
        role: 'dialog',
        'aria-modal': true,
        'aria-labelledby': 'sheet-title',
      },
      h(
        'div',
        { class: 'head' },
        h('h2', { id: 'sheet-title', tabindex: -1 }, title),
        state.table && hideButton(),
        iconButton('close', t('ui-close'), closeSheet),
        head,
      ),
      h('div', { class: 'body', tabindex: !isTall && 0 }, body),
      foot && h('div', { class: 'foot' }, foot),
    ),
  );

/**
 * A closed sheet that stays laid out, unseen and out of reach. Opening it again then only paints it.
 * @param {Shape} backdrop As `drawSheet` gave it.
 */
export function parked(backdrop) {
  const sheet = /** @type {Shape} */ (backdrop.children[0]);
  const after = (/** @type {Element} */ element) =>
    afterPaint(() => element.id || element.querySelector('.body')?.scrollTo(0, 0));
  const { key, class: style } = sheet.attributes;
  return h(
    'div',
    { class: 'backdrop parked' },
    h('div', { key, class: style, after }, ...sheet.children),
  );
}

/** @param {boolean} isCovered */
function cover(isCovered) {
  remember('hidden', isCovered || undefined);
  update({ isCovered });
}

const hideButton = () => iconButton('hide', t('ui-hide'), () => cover(true));

export const drawCover = () =>
  h(
    'div',
    { id: 'cover', role: 'dialog', 'aria-modal': true, 'aria-label': t('ui-hidden') },
    button([h('img', { src: 'icon.svg', alt: '' }), t('ui-show')], () => cover(false)),
  );

/** Side by side, where there is room. @param {Child} first @param {Child} second */
export const halves = (first, second) =>
  h('div', { class: 'halves' }, h('div', {}, first), h('div', {}, second));

// The entries of a real game, and what can be done with each.

import { t } from '../app/messages.js';
import { closeSheet, openSheet, turnTo } from '../app/navigation.js';
import { attempt } from '../app/notices.js';
import { portrait } from '../art/pictures.js';
import { changeEntry } from '../entry/actions.js';
import { icon, iconButton, menu, remark } from '../ui/controls.js';
import { h, memo } from '../ui/dom.js';
import { rewind } from './rewind.js';
import { changeGame } from './session.js';
import { inShort } from './waiting.js';

/** Longer games are listed around the entry in view, to keep the page quick. */
const MOST_LISTED = 200;

/** @param {PageView} view @param {number} number */
export function storyRow(view, number) {
  /** @type {PartialEvent} */
  const event = view.log.events[number - 1];
  const actor = event.by ?? event.player;
  const mood = view.conflict?.events.includes(number) ? 'clash' : number > view.at && 'later';
  return h(
    'li',
    { key: number, class: mood },
    h(
      'div',
      { class: 'row-text' },
      portrait(view, actor ?? 'envelope'),
      h(
        'span',
        { class: 'entry' },
        h('b', {}, `${number}. `),
        view.entries[number - 1],
        event.note && h('small', {}, event.note),
      ),
    ),
    iconButton('more', t('table-entry-options', { number }), () =>
      openSheet('event', { event: String(number) }),
    ),
  );
}

const storyRows = memo((/** @type {PageView} */ view) => {
  const newest = Math.min(view.entries.length, view.at + MOST_LISTED / 2);
  const rows = Array.from({ length: Math.min(newest, MOST_LISTED) }, (_, index) =>
    storyRow(view, newest - index),
  );
  return [
    h('ol', { class: 'rows' }, rows),
    rows.length < view.entries.length && remark(t('table-more-entries')),
  ];
});

/** @param {Table} table */
export function storyPanel({ game, view, past }) {
  const waiting = game.waiting.map((command) =>
    h(
      'li',
      { class: 'later' },
      h('div', { class: 'row-text' }, icon('clock'), t('table-kept', { entry: inShort(command) })),
    ),
  );
  return [
    !game.isTeaching &&
      !past &&
      view.news.length > 0 && [h('h2', {}, t('table-news')), h('p', {}, view.news.join(' '))],
    h('h2', {}, t('table-story-title')),
    view.entries.length + waiting.length === 0 && remark(t('table-nothing-yet')),
    waiting.length > 0 && h('ol', { class: 'rows' }, waiting.reverse()),
    storyRows(past ?? view),
  ];
}

/** @param {Table} table @param {number} number @returns {Parts | null} */
export function eventSheet({ view }, number) {
  if (!view.entries[number - 1]) return null;
  const lookBack = () => {
    closeSheet();
    turnTo('');
    return rewind(number);
  };
  const body = [
    h('p', {}, view.entries[number - 1]),
    menu([
      { icon: 'edit', label: t('table-edit-entry'), act: () => changeEntry('edit', number) },
      { icon: 'add', label: t('table-insert-entry'), act: () => changeEntry('insert', number) },
      number < (view.conflict?.at ?? Infinity) && {
        icon: 'clock',
        label: t('table-view-entry'),
        act: () => attempt(lookBack),
      },
      {
        icon: 'delete',
        label: t('table-delete-entry'),
        act: () => attempt(() => changeGame(view, { delete: number }).then(closeSheet)),
      },
    ]),
  ];
  return { title: t('table-entry', { number }), body };
}

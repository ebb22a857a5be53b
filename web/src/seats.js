// The players in the set-up, and the groups that they can be kept as.

import { button, fill, h, select } from './dom.js';
import { emptySeat, followNames, nameOf, renamed, seatFor } from './plan.js';
import { shelf, shelve } from './shelf.js';

/** @typedef {import('./setup.js').SetupForm} SetupForm */

/** Enter goes on to the next name, and never starts the game. @param {KeyboardEvent} event */
function toNextName(event) {
  if (event.key !== 'Enter' || event.isComposing) return;
  const field = /** @type {HTMLElement} */ (event.target);
  const next = field.closest('.seat')?.nextElementSibling?.querySelector('input');
  if (next) next.focus();
  else field.blur();
}

/** Its `show` brings it up to date in place, as a name is often left by a tap on a button. @param {SetupForm} form @param {number} index */
function seatRow(form, index) {
  const { plan } = form;
  const { seats } = plan;
  const seat = seats[index];
  const title = `Player ${index + 1}`;
  /** @param {string} text @param {string} label @param {() => unknown} act @param {boolean} [disabled] */
  const control = (text, label, act, disabled) =>
    button(text, () => form.update(act), {
      disabled,
      class: 'chip',
      'aria-label': `${title}: ${label}`,
      'data-key': `${label} ${index}`,
    });
  const name = h('input', {
    value: seat.name,
    placeholder: title,
    'aria-label': title,
    autocomplete: 'off',
    enterkeyhint: 'next',
    oninput: (event) => form.note(() => (seat.name = event.target.value)),
    onkeydown: toNextName,
  });
  const size = h('input', {
    inputmode: 'numeric',
    placeholder: '?',
    'aria-label': `${title}: hand size`,
    oninput: (event) => form.note(() => (seat.size = event.target.value)),
  });
  const me = control('Me', 'me', () => {
    seats.forEach((other) => (other.isMe = other === seat));
    plan.isWatching = false;
  });
  const up = control(
    '↑',
    'move up',
    () => seats.splice(index - 1, 0, ...seats.splice(index, 1)),
    index === 0,
  );
  const remove = control(
    '✕',
    'remove',
    () => form.reseat(seats.filter((other) => other !== seat)),
    seats.length === 1,
  );
  /** @param {Seat} meant */
  const show = (meant) => {
    if (size.value !== meant.size) size.value = meant.size;
    me.setAttribute('aria-pressed', String(meant.isMe && !plan.isWatching));
  };
  return { element: h('div', { class: 'seat' }, name, size, me, up, remove), show };
}

/** @param {Plan} plan @param {LogFile} [old] */
function renamings(plan, old) {
  const changed = old?.events.length ? renamed(plan).filter(([was, name]) => was !== name) : [];
  return changed.map(([was, name]) => `${was}’s events go to ${name}.`).join(' ');
}

/** @param {SetupForm} form */
export function seatList(form) {
  const { plan, start, old } = form;
  const rows = plan.seats.map((_, index) => seatRow(form, index));
  const remark = h('p', { class: 'key', role: 'status' });
  const show = () => {
    // As it would be saved now. A name that is half typed may be somebody else's, so nothing moves yet.
    const seats = plan.seats.map((seat) => ({ ...seat }));
    followNames(seats, old);
    rows.forEach((row, index) => row.show(seats[index]));
    fill(remark, renamings({ ...plan, seats }, old));
  };
  const onchange = () => {
    form.note(() => followNames(plan.seats, old));
    show();
  };
  const add = () => {
    form.update(() => form.reseat([...plan.seats, emptySeat()]));
    form.sheet.body
      .querySelector('.seat:last-child')
      ?.querySelector('input')
      ?.focus({ preventScroll: true });
  };
  const watch = () => form.update(() => (plan.isWatching = true));
  show();
  // The buttons come first, so that a new row does not move them.
  return h(
    'fieldset',
    {},
    h('legend', {}, 'Players in seat order, and their hand sizes if known'),
    h(
      'div',
      { class: 'row' },
      button('Add a player', add, { disabled: plan.seats.length >= start.mostPlayers }),
      button('I am only watching', watch, { class: 'chip', 'aria-pressed': plan.isWatching }),
    ),
    h(
      'div',
      { onchange, oninput: show },
      rows.map(({ element }) => element),
    ),
    remark,
  );
}

/** @param {SetupForm} form */
export function groupChoice(form) {
  const { plan } = form;
  const { groups } = shelf();
  /** @param {string} name */
  const seat = (name) => {
    const group = groups.find((one) => one.name === name);
    plan.group = group?.name;
    if (!group) return;
    form.reseat(group.players.map((player) => seatFor(player, group.me)));
    plan.isWatching = !group.me;
  };
  const keep = () => {
    const players = plan.seats.map((one, index) => ({
      name: nameOf(one, index),
      pawn: one.pawn,
      habits: one.habits,
    }));
    const name = prompt(
      'A name for this group',
      plan.group ?? players.map((one) => one.name).join(', '),
    )?.trim();
    if (!name) return;
    const me = plan.isWatching
      ? undefined
      : players[plan.seats.findIndex(({ isMe }) => isMe)]?.name;
    shelve('groups', name, { name, players, me });
    plan.group = name;
  };
  const forget = () => {
    if (!plan.group || !confirm(`Forget the group ${plan.group}?`)) return;
    shelve('groups', plan.group);
    plan.group = undefined;
  };
  const options = [
    ['', groups.length > 0 ? 'Choose one' : 'None is kept'],
    ...groups.map(({ name }) => [name, name]),
  ];
  return h(
    'div',
    { class: 'picker' },
    select('Group', options, plan.group ?? '', (name) => form.update(() => seat(name))),
    button('Keep', () => form.update(keep), { 'aria-label': 'Keep this group' }),
    button('Forget', () => form.update(forget), {
      'aria-label': 'Forget this group',
      disabled: !plan.group,
    }),
  );
}

// The players in the set-up, and the groups that they can be kept as.

import { t } from '../app/messages.js';
import { picture, suspectLook } from '../art/pictures.js';
import { keepPreset, presets } from '../keeping/presets.js';
import { chips } from '../ui/chips.js';
import {
  button,
  icon,
  iconButton,
  plainChoices,
  remark,
  select,
  textInput,
} from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { changePlan } from './actions.js';
import { emptySeat, followNames, nameOf, renamed, seatFor, sizeChoices } from './plan.js';

/** Enter goes on to the next name, and never starts the game. @param {KeyboardEvent} event */
function toNextName(event) {
  if (event.key !== 'Enter' || event.isComposing) return;
  const input = /** @type {HTMLElement} */ (event.target);
  const next = input.closest('.seat')?.nextElementSibling?.querySelector('input');
  if (next) next.focus();
  else input.blur();
}

/** @param {Setup} setup @param {PageTable | undefined} table @param {Seat} seat */
function seatPicture({ start, plan }, table, { pawn }) {
  const place = table?.pawns.indexOf(pawn ?? '') ?? -1;
  const portraits = start.editions.find(({ name }) => name === plan.edition)?.portraits;
  return picture(
    place < 0
      ? { kind: 'suspects', art: null, colour: '' }
      : suspectLook(portraits?.[place], place),
  );
}

/** @param {Setup} setup @param {PageTable | undefined} table @param {Seat} meant @param {number} index */
function seatRow(setup, table, meant, index) {
  const { plan, old } = setup;
  const { seats } = plan;
  const seat = seats[index];
  const title = nameOf(emptySeat(), index);
  const beMe = () => {
    seats.forEach((other) => (other.isMe = other === seat));
    plan.isWatching = false;
  };
  return h(
    'li',
    { class: 'seat' },
    seatPicture(setup, table, meant),
    textInput(seat.name, (name) => changePlan(setup, () => (seat.name = name)), {
      placeholder: title,
      'aria-label': title,
      enterkeyhint: 'next',
      onkeydown: toNextName,
      onchange: () => changePlan(setup, () => followNames(seats, old)),
    }),
    button(t('setup-me'), () => changePlan(setup, beMe), {
      class: 'chip',
      'aria-pressed': meant.isMe && !plan.isWatching,
      'aria-label': t('setup-is-me', { title }),
    }),
    iconButton(
      'up',
      t('setup-move-up', { title }),
      () => changePlan(setup, () => seats.splice(index - 1, 0, ...seats.splice(index, 1))),
      { disabled: index === 0 },
    ),
    iconButton(
      'close',
      t('setup-remove', { title }),
      () => changePlan(setup, () => seats.splice(index, 1)),
      { disabled: seats.length === 1 },
    ),
  );
}

/** @param {Setup} setup @param {PageTable | undefined} table */
export function seatList(setup, table) {
  const { plan, start, old } = setup;
  // As it would be saved now. A name that is half typed may be somebody else's, so nothing moves yet.
  const seats = plan.seats.map((seat) => ({ ...seat }));
  followNames(seats, old);
  const changed = old?.events.length
    ? renamed({ ...plan, seats }).filter(([was, name]) => was !== name)
    : [];
  const add = () => {
    changePlan(setup, () => plan.seats.push(emptySeat()));
    queueMicrotask(() =>
      /** @type {HTMLElement | null} */ (document.querySelector('.seat:last-child input'))?.focus(),
    );
  };
  // The buttons come first, so that a new row does not move them.
  return h(
    'fieldset',
    {},
    h('legend', {}, t('setup-players')),
    h(
      'div',
      { class: 'row' },
      button([icon('add'), t('setup-add-player')], add, {
        disabled: seats.length >= start.mostPlayers,
      }),
      button(
        t('setup-watching'),
        () => changePlan(setup, () => (plan.isWatching = !plan.isWatching)),
        { class: 'chip', 'aria-pressed': plan.isWatching },
      ),
    ),
    h(
      'ol',
      {},
      seats.map((meant, index) => seatRow(setup, table, meant, index)),
    ),
    h(
      'p',
      { class: 'remark', role: 'status' },
      changed.map(([was, name]) => t('setup-renaming', { was, name })).join(' '),
    ),
  );
}

/** @param {Setup} setup @param {PageTable | undefined} table */
export function seatDetails(setup, table) {
  const unknown = { name: '', title: t('setup-not-known') };
  /** @param {Seat} seat @param {number} index */
  const details = (seat, index) =>
    h(
      'fieldset',
      { class: 'seat-details' },
      h('legend', {}, nameOf(seat, index)),
      Boolean(table?.pawns.length) &&
        select(
          t('setup-pawn'),
          [unknown, ...plainChoices(table?.pawns ?? [])],
          seat.pawn ?? '',
          (pawn) => changePlan(setup, () => (seat.pawn = pawn || undefined)),
        ),
      select(
        t('setup-size'),
        [unknown, ...plainChoices(sizeChoices(table?.sizes ?? [0, 0], seat.size))],
        seat.size,
        (size) => changePlan(setup, () => (seat.size = size)),
      ),
      select(
        t('setup-habit'),
        [unknown, ...setup.start.habits],
        seat.habits?.at(-1) ?? '',
        (word) =>
          changePlan(setup, () => (seat.habits = word ? [/** @type {Habit} */ (word)] : [])),
      ),
    );
  return [remark(t('setup-details-about')), setup.plan.seats.map(details)];
}

/** @param {Plan} plan */
function keepGroup(plan) {
  const players = plan.seats.map((seat, index) => ({
    name: nameOf(seat, index),
    pawn: seat.pawn,
    habits: seat.habits,
  }));
  const name = prompt(
    t('setup-group-name'),
    plan.group ?? players.map((one) => one.name).join(', '),
  )?.trim();
  if (!name) return;
  const me = plan.isWatching ? undefined : players[plan.seats.findIndex(({ isMe }) => isMe)]?.name;
  keepPreset('groups', name, { name, players, me });
  plan.group = name;
}

/** @param {Plan} plan */
function forgetGroup(plan) {
  if (!plan.group || !confirm(t('setup-forget-group-question', { name: plan.group }))) return;
  keepPreset('groups', plan.group);
  plan.group = undefined;
}

/** @param {Setup} setup */
export function groupChoice(setup) {
  const { groups } = presets();
  /** @param {string} name */
  const choose = (name) =>
    changePlan(setup, (plan) => {
      const group = groups.find((one) => one.name === name);
      if (group)
        Object.assign(plan, {
          group: name,
          isWatching: !group.me,
          seats: group.players.map((player) => seatFor(player, group.me)),
        });
    });
  return [
    groups.length > 0 &&
      chips(t('setup-seat-group'), {
        options: groups.map(({ name }) => name),
        isOn: (name) => name === setup.plan.group,
        choose,
      }),
    h(
      'div',
      { class: 'row' },
      button(t('setup-keep-group'), () => changePlan(setup, keepGroup)),
      setup.plan.group && button(t('setup-forget-group'), () => changePlan(setup, forgetGroup)),
    ),
  ];
}

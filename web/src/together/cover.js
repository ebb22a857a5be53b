// What one phone shows while it is handed on. It has nothing that the whole table may not see.

import { t } from '../app/messages.js';
import { goHome } from '../app/navigation.js';
import { button, fold } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { takePhone } from './passing.js';
import { suspectPicture } from './seats.js';

/** @param {Together} together @param {Passing} passing */
export function handOverScreen(together, passing) {
  const { seats, awaited, play } = passing.table.public;
  const next = seats[awaited ?? -1];
  /** @param {SceneSeat} person @param {number} seat */
  const claim = ({ name }, seat) =>
    name &&
    button(t('together-i-am', { name }), () => takePhone(together, passing, seat), {
      key: seat,
      class: seat === awaited && 'primary',
      id: seat === awaited && 'main-move',
    });
  const others = seats.map((person, seat) => seat !== awaited && claim(person, seat));
  return h(
    'main',
    { class: 'hand-over' },
    next?.name && suspectPicture(next),
    h(
      'h1',
      { tabindex: -1 },
      next?.name ? t('together-pass-to', { name: next.name }) : play?.scene.headline,
    ),
    h('p', {}, play?.scene.story.at(-1)),
    next?.name !== play?.scene.turn && h('p', {}, play?.scene.prompt),
    next?.name
      ? [
          claim(next, awaited ?? 0),
          fold(t('together-look-at-own'), h('div', { class: 'row' }, others)),
        ]
      : h('div', { class: 'row' }, others),
    button(t('table-leave'), goHome, { class: 'link' }),
  );
}

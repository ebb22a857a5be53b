// Who sits where, and the opener's say in that.

import { t } from '../app/messages.js';
import { state } from '../app/store.js';
import { picture, suspectLook } from '../art/pictures.js';
import { keptTable } from '../keeping/tables.js';
import { opponentChoices } from '../play/choosing.js';
import { button, dropdown, icon } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { isBigScreen } from './big-screen.js';
import { OPEN_SEAT, mostHelpChoice, withPeople } from './form.js';
import { sendToTable } from './venue.js';

/** @param {SceneSeat} seat */
export const suspectPicture = ({ suspect, bot }) =>
  suspect
    ? picture(suspectLook(suspect.art, suspect.place))
    : h('span', { class: 'badge' }, icon(bot ? 'scene' : 'add'));

/** @param {Together} together */
export const isOpener = ({ id }) => !isBigScreen() && Boolean(keptTable(id).opener);

/** @param {Together} together @param {number} seat @param {string} who */
const giveSeat = (together, seat, who) =>
  sendToTable(together, { giveSeat: { seat, bot: who === OPEN_SEAT ? null : who } });

/** Before the deal any seat can change. After it, a bot can stand in for a person. @param {Together} together @param {SeatScene} scene @param {number} seat */
function seatControl(together, { seats, game, mine }, seat) {
  const { name, bot } = seats[seat];
  if (!state.start || !isOpener(together) || (game > 0 && !name)) return null;
  if (game === 0 && name)
    return (
      seat !== mine && button(t('together-free-seat'), () => giveSeat(together, seat, OPEN_SEAT))
    );
  const choices = opponentChoices(withPeople(state.start)).map((choice) =>
    name && choice.name === OPEN_SEAT ? { ...choice, title: name } : choice,
  );
  return dropdown(choices, bot ?? OPEN_SEAT, (who) => giveSeat(together, seat, who), {
    'aria-label': t('together-who-plays', { number: seat + 1 }),
  });
}

/** @param {Together} together @param {SeatScene} scene */
export function seatsAtTheTable(together, scene) {
  /** @param {SceneSeat} seat @param {number} index */
  const row = (seat, index) =>
    h(
      'li',
      {},
      h(
        'div',
        { class: 'row-text' },
        suspectPicture(seat),
        h(
          'span',
          {},
          h(
            'strong',
            {},
            seat.name ?? seat.suspect?.card ?? t('together-seat', { number: index + 1 }),
          ),
          ' ',
          h('small', {}, seat.about),
          seat.name &&
            together.present?.includes(index) === false &&
            h('span', { class: 'tag away' }, t('together-away')),
        ),
      ),
      seatControl(together, scene, index),
    );
  return [
    h('ul', { class: 'rows seat-list' }, scene.seats.map(row)),
    isOpener(together) &&
      mostHelpChoice(scene.mostHelp, (mostHelp) => sendToTable(together, { mostHelp })),
  ];
}

// A table before its first deal: the invitation, the seats, and taking one.

import { t } from '../app/messages.js';
import { attempt } from '../app/notices.js';
import { update } from '../app/store.js';
import { codeIn } from '../keeping/tables.js';
import { helpChoice, helpLevels, suspectChoice } from '../play/choosing.js';
import { field, mainButton, remark } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { halves } from '../ui/frames.js';
import { invitation } from './invitation.js';
import { takeSeat } from './remote.js';
import { isOpener, seatsAtTheTable } from './seats.js';

/** @param {Together} together @param {SeatScene} scene */
function newcomerAt({ wish }, { freeSuspects, mostHelp }) {
  const suspect = freeSuspects.find(({ card }) => card === wish.suspect) ?? freeSuspects[0];
  const isAllowed = helpLevels(mostHelp).some(({ name }) => name === wish.help);
  return {
    name: wish.name ?? '',
    suspect: suspect?.card,
    help: (isAllowed && wish.help) || mostHelp,
  };
}

/** @param {Together} together @param {SeatScene} scene */
function seatForm(together, scene) {
  const { name, suspect, help } = newcomerAt(together, scene);
  /** @param {Partial<Newcomer>} changes */
  const wish = (changes) => {
    Object.assign(together.wish, changes);
    update();
  };
  return [
    isOpener(together) && h('h2', {}, t('together-play-too')),
    field(t('together-your-name'), name, (typed) => wish({ name: typed }), {
      id: 'own-name',
      autocapitalize: 'words',
    }),
    suspectChoice(t('play-who-will-you-be'), scene.freeSuspects, suspect, (card) =>
      wish({ suspect: card }),
    ),
    helpChoice(help, (level) => wish({ help: level }), scene.mostHelp),
    remark(t('together-or-watch')),
  ];
}

/** @param {Together} together @param {SeatScene} scene @returns {Parts} */
export function waitingRoom(together, scene) {
  const count = scene.seats.filter(({ name, bot }) => !name && !bot).length;
  const newcomer = newcomerAt(together, scene);
  const isSeated = scene.mine !== null;
  const table = [
    h('p', { class: 'lead', role: 'status' }, t('together-seats-left', { count })),
    seatsAtTheTable(together, scene),
  ];
  const sit = () => {
    if (newcomer.name.trim()) return takeSeat(together, newcomer);
    document.getElementById('own-name')?.focus();
    throw new Error(t('together-name-first'));
  };
  return {
    title: t('together-table', { code: codeIn(together.id) }),
    body: isSeated
      ? halves(invitation(together), table)
      : isOpener(together)
        ? halves([invitation(together), table], seatForm(together, scene))
        : halves(seatForm(together, scene), table),
    foot: !isSeated && mainButton({ label: t('together-take-seat'), act: () => attempt(sit) }),
  };
}

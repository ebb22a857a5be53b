// The screen for a shared table.

import { t } from '../app/messages.js';
import { goTo, openSheet } from '../app/navigation.js';
import { download, stamp } from '../keeping/files.js';
import { helpChoice } from '../play/choosing.js';
import { gameMenu, paceChoice, playScreen } from '../play/screen.js';
import { mainButton } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { drawPage } from '../ui/frames.js';
import { handOverScreen } from './cover.js';
import { bigScreenSheet, moveSeatSheet } from './invitation.js';
import { coverPhone } from './passing.js';
import { isOpener, seatsAtTheTable } from './seats.js';
import { sendToTable } from './venue.js';
import { waitingRoom } from './waiting-room.js';

/** @param {Together} together @param {SeatScene} scene @param {Playing} playing @returns {Parts} */
function tableMenu(together, { mine, mostHelp }, playing) {
  const { passing } = together;
  const isSeated = mine !== null;
  const exportLog = () => download(playing.table.view.file, `clue-${stamp(Date.now())}.json`);
  const body = [
    isSeated &&
      helpChoice(playing.record.help, (help) => sendToTable(together, { help }), mostHelp),
    paceChoice(playing),
    gameMenu(playing, [
      passing && { icon: 'hide', label: t('together-cover'), act: () => coverPhone(together) },
      !passing &&
        isOpener(together) && {
          icon: 'players',
          label: t('together-seats'),
          act: () => openSheet('seats'),
        },
      !passing && {
        icon: 'scene',
        label: t('together-show-table'),
        act: () => openSheet('invite'),
      },
      !passing &&
        (isSeated || isOpener(together)) && {
          icon: 'share',
          label: t('together-move-seat'),
          act: () => openSheet('move'),
        },
      { icon: 'save', label: t('table-export'), act: exportLog },
    ]),
  ];
  return { title: t('ui-menu'), body };
}

/** @param {Together} together @returns {Drawing} */
export function togetherScreen(together) {
  const { scene, playing, passing, isGone, trouble } = together;
  /** @param {Parts} parts */
  const page = (parts) => ({ main: drawPage(parts), sheets: {} });
  if (passing && passing.holder === undefined)
    return { main: handOverScreen(together, passing), sheets: {} };
  if (scene && !scene.play && !isGone) return page(waitingRoom(together, scene));
  if (!scene || !playing || isGone)
    return page({
      title: t('home-together'),
      body: isGone
        ? h('p', { class: 'lead' }, trouble)
        : h('p', { class: 'pending' }, t('app-waiting')),
      foot: isGone && mainButton({ label: t('together-other-code'), act: () => goTo('together') }),
    });
  const { main, sheets } = playScreen(playing);
  /** @type {Drawing['sheets']} */
  const own = {
    menu: () => tableMenu(together, scene, playing),
    seats: () => ({ title: t('play-seats'), body: seatsAtTheTable(together, scene) }),
    invite: () => bigScreenSheet(together),
    move: () => moveSeatSheet(together),
  };
  return { main, sheets: { ...sheets, ...own } };
}

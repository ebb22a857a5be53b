// What the buttons of a game do at a shared table.

import { t } from '../app/messages.js';
import { closeSheet } from '../app/navigation.js';
import { attempt } from '../app/notices.js';
import { keepLog } from '../keeping/importing.js';
import { keepTable, keptTable } from '../keeping/tables.js';
import { changePlaying } from '../play/beats.js';
import { coverPhone } from './passing.js';

/** @param {Together} together @param {TableCommand} command */
export const sendToTable = (together, command) => attempt(() => together.line.send(command));

/** It names the revision that is on the screen, so a second tap or a retry moves only once. @param {Together} together @param {PlayAction} move */
function sendMove(together, move) {
  const revision = together.scene?.revision ?? 0;
  const send = async () => {
    if (together.movedAt === revision) return;
    together.movedAt = revision;
    await together.line.send({ move: { revision, move } }).catch((error) => {
      together.movedAt = undefined;
      if (together.scene?.revision === revision) throw error;
    });
  };
  return attempt(send);
}

/** @param {Together} together @returns {Move} */
function waitingMove(together) {
  const { scene, passing, playing } = together;
  const seat = scene?.awaited ?? 0;
  const name = playing?.pawns[seat].name;
  return passing && !scene?.seats[seat].bot
    ? { label: t('together-pass-to', { name }), act: () => coverPhone(together) }
    : { label: t('play-page-waiting-for', { name }), act: null };
}

/** @param {Together} together @returns {Move} */
function rematchMove(together) {
  const { mine = null, seats = [], game = 0 } = together.scene ?? {};
  if (mine === null) return { label: t('ui-close'), act: closeSheet };
  // The table forgets a game once the next is dealt.
  const again = () => {
    if (together.scene?.play) keepLog(together.scene.play.log);
    return sendToTable(together, { rematch: game });
  };
  if (!seats[mine].wantsRematch) return { label: t('play-rematch'), act: again };
  const missing = seats.flatMap(({ name, bot, wantsRematch }) =>
    name && !bot && !wantsRematch ? [name] : [],
  );
  return { label: t('play-page-waiting-for', { name: missing.join(', ') }), act: null };
}

/** @param {Together} together @param {Playing} playing @param {Partial<Playing['record']>} changes */
function keepForSeat({ id, scene }, playing, changes) {
  const record = { ...playing.record, ...changes };
  const { notes, hints, pace } = record;
  keepTable(id, { pace, seats: { ...keptTable(id).seats, [scene?.mine ?? 0]: { notes, hints } } });
  changePlaying(playing, { record });
}

/** @param {Together} together @returns {Venue} */
export const venueAt = (together) => ({
  act: (_, move) => sendMove(together, move),
  keep: (playing, changes) => keepForSeat(together, playing, changes),
  hint: () => together.line.hint(),
  knew: () => together.line.knew(),
  idleMove: () => waitingMove(together),
  rematchMove: () => rematchMove(together),
});

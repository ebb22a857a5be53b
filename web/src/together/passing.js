// A table on one phone that goes round. Only the seat that holds the phone is ever drawn.

import { ask } from '../app/backend.js';
import { closeSheet } from '../app/navigation.js';
import { state, update } from '../app/store.js';
import * as storage from '../keeping/storage.js';
import { keepTable, keptTable, newPassedId } from '../keeping/tables.js';
import { newTogether, receive } from './following.js';

const secretSeed = () => String(crypto.getRandomValues(new BigUint64Array(1))[0]);

/** Gives its id. @param {TablePlan} plan @param {Newcomer[]} people */
export async function beginPassed(plan, people) {
  const { save } = await ask('pass', { open: { plan, people, seed: secretSeed() } });
  const id = newPassedId();
  keepTable(id, { save, names: people.map(({ name }) => name) });
  storage.askToPersist();
  return id;
}

/** @param {Together} together */
export function coverPhone(together) {
  if (together.passing) together.passing.holder = undefined;
  together.playing?.wake?.();
  Object.assign(together, { scene: undefined, playing: undefined, queue: [] });
  closeSheet();
  update();
}

/** Shows the holder what has happened since they last looked. @param {Together} together @param {Passing} passing */
function showHolder(together, { holder, table, missed }) {
  const scene = holder !== undefined && table.scenes[holder];
  if (!scene || !scene.play) return update();
  const beats = missed[holder].splice(0);
  receive(together, { ...scene, play: { ...scene.play, beats } });
}

/** @param {Together} together @param {Passing} passing @param {number} seat */
export function takePhone(together, passing, seat) {
  // The story has the rest, and the player has sat at the table meanwhile.
  passing.missed[seat] = passing.missed[seat].filter(({ seen }) => seen.length > 0);
  passing.holder = seat;
  together.readAt = 0;
  showHolder(together, passing);
}

/** @param {Passing} passing */
const awaitsABot = ({ table }) => Boolean(table.public.seats[table.public.awaited ?? -1]?.bot);

/** @param {Together} together @param {Passing} passing @param {PassRequest} request */
async function carryOut(together, passing, request) {
  const table = await ask('pass', request);
  // Another tab has moved first, and its game stands.
  if (keptTable(together.id).save !== passing.table.save) return openPassed(together.id);
  keepTable(together.id, { save: table.save });
  passing.table = table;
  table.scenes.forEach((scene, seat) => passing.missed[seat].push(...(scene?.play?.beats ?? [])));
}

/** @param {Together} together @param {Passing} passing */
async function letBotsMove(together, passing) {
  while (state.together === together && awaitsABot(passing)) {
    await carryOut(together, passing, { bot: { save: passing.table.save } });
    showHolder(together, passing);
  }
}

/** @param {Together} together @param {Passing} passing @param {TableCommand} command */
async function sendCommand(together, passing, command) {
  const { holder = 0, table } = passing;
  // All who would play again sit around this phone.
  const seats =
    'rematch' in command ? table.scenes.flatMap((scene) => scene?.mine ?? []) : [holder];
  for (const seat of seats)
    await carryOut(together, passing, {
      command: { save: passing.table.save, seat, command, seed: secretSeed() },
    });
  const { awaited } = passing.table.public;
  const isAnothers = awaited !== null && awaited !== holder && !awaitsABot(passing);
  const hasToSee = 'move' in command && Object.hasOwn(Object(command.move.move), 'accuse');
  if ('rematch' in command || ('move' in command && isAnothers && !hasToSee)) coverPhone(together);
  else showHolder(together, passing);
  await letBotsMove(together, passing);
}

/** It always opens covered. @param {string} id */
export async function openPassed(id) {
  const table = await ask('pass', { look: { save: keptTable(id).save ?? '' } });
  if (state.address.screen !== id) return;
  /** @type {Passing} */
  const passing = { table, missed: table.scenes.map(() => []) };
  const question = () => ({ save: passing.table.save, seat: passing.holder ?? 0 });
  /** @type {Together} */
  const together = {
    ...newTogether(id, {
      send: (command) => sendCommand(together, passing, command),
      hint: () => ask('pass-hint', question()),
      knew: () => ask('pass-knew', question()),
      close: () => {},
    }),
    passing,
  };
  update({ together });
  await letBotsMove(together, passing);
}

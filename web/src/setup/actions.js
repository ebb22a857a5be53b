// Making the set-up of a new game, or a correction to it.

import { answerFor } from '../app/answers.js';
import { ask } from '../app/backend.js';
import { t } from '../app/messages.js';
import { closeSheet, goTo, openSheet } from '../app/navigation.js';
import { attempt, notify } from '../app/notices.js';
import { state, update } from '../app/store.js';
import { withNewNames } from '../grid/marks.js';
import { dropDraft, keepDraft, keptDraft } from '../keeping/drafts.js';
import { listGames } from '../keeping/games.js';
import {
  beginGame,
  changeGame,
  changedMeanwhile,
  currentTable,
  keepWithGame,
} from '../table/session.js';
import {
  changedHands,
  followNames,
  isOwnGame,
  logOf,
  misfits,
  newPlan,
  planOf,
  renamed,
} from './plan.js';

/** @param {Setup} setup */
const slotOf = ({ old }) => (old ? 'setUp' : 'newGame');

/** @param {PageStart} start */
export function beginSetup(start) {
  const last = listGames().find(({ game }) => isOwnGame(start, game.log))?.game;
  const first = { ...newPlan(start, last?.log), isTeaching: last?.isTeaching };
  update({
    setup: {
      start,
      first,
      moment: '',
      plan: keptDraft('newGame', () => '') ?? structuredClone(first),
    },
  });
}

/** The correction that is being made to the open game. @param {PageStart} start @param {Table} table @returns {Setup} */
export function correctionOf(start, { id, view }) {
  const first = planOf(view.log);
  const moment = JSON.stringify([id, first]);
  state.setup ??= {
    start,
    first,
    moment,
    old: view.log,
    plan: keptDraft('setUp', () => moment) ?? structuredClone(first),
  };
  return state.setup;
}

/** @param {{player: string, cards: string[], number?: number}} [hand] One that needs another size. */
export function editSetup(hand) {
  const table = currentTable();
  if (!table || !state.start) return;
  state.setup = null;
  const setup = correctionOf(state.start, table);
  openSheet('setup');
  if (!hand?.cards.length) return;
  changePlan(setup, ({ seats, hands }) => {
    const seat = seats.find(({ was }) => was === hand.player);
    const logged = hands.find(({ number }) => number === hand.number);
    if (seat) seat.size = String(hand.cards.length);
    if (logged) Object.assign(logged, { cards: hand.cards, isOffered: true });
  });
}

/** @param {Setup} setup @param {(plan: Plan) => unknown} change */
export function changePlan(setup, change) {
  const { plan } = setup;
  const seats = plan.seats.length;
  change(plan);
  // For a new game, another number of players has other spare cards.
  if (!setup.old && plan.seats.length !== seats) plan.faceDown = undefined;
  misfits(plan).forEach((hand) => (hand.isOffered = true));
  keepDraft(slotOf(setup), setup.moment, plan);
  notify('error');
  update();
}

/** @param {Setup} setup */
export function restartSetup(setup) {
  dropDraft(slotOf(setup));
  update({ setup: { ...setup, plan: structuredClone(setup.first) } });
}

/** @param {Setup} setup @param {EditionFile} edition */
export function useDeck({ start, plan }, edition) {
  const isSameKind = typeof edition !== 'string' && typeof plan.edition !== 'string';
  const rules = start.editions.find(({ name }) => name === edition)?.rules ?? start.usualRules;
  const box = isSameKind && plan.deck ? {} : { rules, house: {}, faceDown: undefined };
  Object.assign(plan, { edition, faceUp: [], deck: undefined }, box);
}

/** @param {Setup} setup @returns {CustomEdition} */
export const deckOf = ({ start: { editions }, plan: { edition } }) =>
  typeof edition === 'string'
    ? (editions.find(({ name }) => name === edition) ?? editions[0])
    : edition;

/** What the rules make of a table of this size. @param {Pick<LogFile, 'edition' | 'rules' | 'house' | 'undealt' | 'face_up'>} box @param {number} seats */
export function askTable(box, seats) {
  const players = Array.from({ length: seats }, (_, index) => `P${index}`);
  return ask('table', { log: { ...box, players, events: [] } });
}

/** The last that the rules have said. What is wrong with the table is told on saving. @param {Setup} setup */
export function rulesOf(setup) {
  const { edition, rules, house, seats, faceUp, faceDown } = setup.plan;
  const undealt = Number(faceDown ?? setup.table?.faceDown) || undefined;
  const box = { edition, rules, house, face_up: faceUp, undealt };
  const load = () =>
    askTable(box, seats.length).catch(() => askTable({ edition, rules, house }, seats.length));
  setup.table = answerFor(setup, [box, seats.length], load).value ?? setup.table;
  return setup.table;
}

/** @param {Setup} setup */
async function save(setup) {
  const { plan, old } = setup;
  const { edition, rules, house, seats } = plan;
  followNames(seats, old);
  const [misfit] = misfits(plan);
  if (misfit)
    throw new Error(t('setup-misfit', { name: misfit.player, count: misfit.cards.length }));
  const log = { ...old, ...logOf(plan, await askTable({ edition, rules, house }, seats.length)) };
  const table = currentTable();
  if (!old) {
    const id = await beginGame(log, plan.isTeaching);
    goTo(id, { query: log.me ? { sheet: 'entry' } : {}, replaces: true });
  } else if (table && JSON.stringify([table.id, planOf(table.view.log)]) === setup.moment) {
    await changeGame(table.view, {
      setUp: { setup: log, renamed: renamed(plan), events: changedHands(plan, old) },
    });
    if (table.game.notes) keepWithGame({ notes: withNewNames(table.game.notes, renamed(plan)) });
    update({ setup: null });
    closeSheet();
  } else {
    throw changedMeanwhile();
  }
  dropDraft(slotOf(setup));
}

/** @param {Setup} setup */
export async function saveSetup(setup) {
  if (setup.isSaving) return;
  setup.isSaving = true;
  await attempt(() => save(setup));
  setup.isSaving = false;
}

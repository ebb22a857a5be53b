// Asks for the advice on a real game.

import { answerFor } from '../app/answers.js';
import { Refusal, ask } from '../app/backend.js';
import { playerNames, sized } from '../app/log.js';
import { otherGames } from '../keeping/copies.js';
import { listGames } from '../keeping/games.js';
import { emptySeat, nameOf } from '../setup/plan.js';
import { keepWithGame } from '../table/session.js';

/** Each costs a reading of its own on every request. */
const GAMES_REMEMBERED = 5;

/** The latest other games with one of this game's rivals, oldest first. @param {Table} table */
function earlierGames({ id, view: { log } }) {
  const named = log.players
    .map((player) => sized(player).name)
    .filter((name, index) => name !== nameOf(emptySeat(), index));
  const rivals = named.filter((name) => name !== log.me);
  const logs = listGames().flatMap((other) => (other.id === id ? [] : [other.game.log]));
  const shared = logs.filter((other) => playerNames(other).some((name) => rivals.includes(name)));
  return otherGames(shared, log).slice(0, GAMES_REMEMBERED).reverse();
}

/** It changes with each turn and each move, but not with a card that is seen meanwhile. @param {PageView} view */
const turnKey = ({ log, next }) =>
  `${log.events.filter(({ type }) => ['suggest', 'accuse', 'move'].includes(type)).length} ${next}`;

/** What I have said of this turn. @param {Table} table @returns {Said} */
export const saidOf = ({ game, view }) => (game.said?.at === turnKey(view) ? game.said : {});

/** @param {Table} table @param {Said} said */
export const sayOfTurn = ({ view }, said) => keepWithGame({ said: { ...said, at: turnKey(view) } });

/** @param {Table} table @returns {Answer<PageAdvice & {refusal?: string}>} */
export function adviceFor(table) {
  const { view } = table;
  const { from, roll, cards } = saidOf(table);
  // The view with exact odds is on its way, and gets the advice.
  if (view.isRough) return { retry() {} };
  return answerFor(view, ['advice', from, roll, cards], () => {
    const position = {
      log: view.log,
      at: view.at,
      turn: view.turn ?? undefined,
      history: earlierGames(table),
    };
    // A roll may come before its place, so a refusal leaves the controls as they are.
    return ask('advice', { ...position, from, roll, cards }, { isSlow: true }).catch(
      async (error) => {
        if (!(error instanceof Refusal)) throw error;
        return { ...(await ask('advice', position, { isSlow: true })), refusal: error.message };
      },
    );
  });
}

// The foot of the entry sheet, which asks how a suggestion or an accusation went. Every row is
// there from the start, so that none moves as the entry fills.

import { offers } from './accusing.js';
import { ask } from './backend.js';
import { chips, nameChips } from './chips.js';
import { fill, h, toggled } from './dom.js';
import {
  NOBODY,
  askedBy,
  hasAllCards,
  isAnsweredForMe,
  myCards,
  myMatches,
  ruledOut,
  seesCardOf,
} from './draft.js';
import { allCards, holderName, playerNames } from './log.js';

/** @typedef {import('./entry.js').Form} Form */

const UNSEEN = ' unseen';
const RIGHT = 'Right';
const WRONG = 'Wrong';

/** Has `say` tell which of my cards to show, if I hold any of those named. @param {Form} form @param {(card: string, reason: string) => void} say */
function adviseShowing({ view, draft, isPlain }, say) {
  const cards = myMatches(view, draft);
  if (!isPlain || !hasAllCards(view, draft) || draft.who === view.log.me || cards.length === 0)
    return;
  ask('show', { log: view.log, at: view.at, cards, holder: draft.who }).then(
    ({ card, reason }) => say(card, reason),
    // Any of them will do, and the entry itself tells of a server that is gone.
    () => {},
  );
}

/** In the room for the shown card, until that is asked for. The named ones may be scrolled away. @param {Form} form */
function namedCards(form) {
  const named = allCards(form.view).filter((card) => form.draft.cards.includes(card));
  const hint = h('p', { class: 'hint' });
  adviseShowing(form, (card, reason) =>
    fill(hint, 'If asked, show ', h('strong', {}, card), `: ${reason}.`),
  );
  return h('div', { class: 'slot' }, h('p', {}, named.join(', ')), hint);
}

/**
 * @param {Form} form
 * @param {Pick<import('./chips.js').Choices, 'isOn' | 'choose' | 'label'>} choices
 */
function whoShowed(form, { isOn, choose, label = (player) => player }) {
  const { view, draft } = form;
  const players = playerNames(view.log);
  const impossible = [draft.who, ...(form.isPlain ? ruledOut(view, draft) : [])];
  return nameChips('Who showed a card?', players, {
    // Everybody keeps their place, whoever suggests.
    options: [...players, NOBODY],
    isOn,
    isOff: (option) => !hasAllCards(view, draft) || (impossible.includes(option) && !isOn(option)),
    choose,
    label: (option) => (option === NOBODY ? 'None' : label(option)),
  });
}

/**
 * The cards that a player may have shown, or the room for them.
 * @param {Form} form @param {ResponseFile | undefined} answer
 * @param {(card: string | undefined) => unknown} choose
 */
function whichCard(form, answer, choose) {
  const { view, draft } = form;
  const isAsked = answer && (!form.isPlain || seesCardOf(view, draft, answer.player));
  if (!isAsked || !hasAllCards(view, draft)) return namedCards(form);
  const isMine = answer.player === view.log.me;
  const isKnown = form.isPlain && view.form.myHand !== null;
  const others = draft.isListed ? draft.showers.filter((other) => other !== answer) : [];
  /** @param {string} card */
  const isOff = (card) =>
    card !== UNSEEN &&
    ((isKnown && myCards(view).includes(card) !== isMine) ||
      others.some((other) => other.card === card));
  const row = chips(draft.isListed ? `${answer.player} showed` : 'Which card?', {
    options: [...draft.cards, UNSEEN],
    isOn: (card) => card === answer.card,
    isOff,
    choose: (card) => choose(card === UNSEEN ? undefined : card),
    label: (card) => (card === UNSEEN ? (isMine ? 'I forget' : 'Not seen') : card),
    layout: 'line',
  });
  if (isMine)
    adviseShowing(form, (card) => row.append(h('p', { class: 'hint aside' }, `Show ${card}`)));
  return row;
}

/** @param {Form} form */
function oneShows(form) {
  const { view, draft } = form;
  const { refuter, shown } = draft;
  /** The whole answer, unless the card is still to be asked for. @param {string} refuter */
  const ending = (refuter) => {
    const matches = refuter === view.log.me ? myMatches(view, draft) : [];
    if (matches.length === 1) return { refuter, shown: matches[0] };
    const isUnseen = refuter === NOBODY || !seesCardOf(view, draft, refuter);
    return isUnseen ? { refuter, shown: undefined } : null;
  };
  /** @param {string} refuter */
  const choose = (refuter) => {
    const changes = form.isPlain && ending(refuter);
    // The card that I saw stays, whoever it was that showed it.
    if (changes) form.finish(changes);
    else form.set({ refuter });
  };
  const answer =
    refuter && refuter !== NOBODY ? { player: refuter, showed: true, card: shown } : undefined;
  const impossible = ruledOut(view, draft);
  const likely = [...askedBy(view, draft.who), NOBODY].filter((one) => !impossible.includes(one));
  form.expect(
    answer ? draft.cards.map((shown) => ({ shown })) : likely.flatMap((one) => ending(one) ?? []),
  );
  return [
    whoShowed(form, { isOn: (option) => option === refuter, choose }),
    whichCard(form, answer, (shown) => form.finish({ shown })),
  ];
}

/** Here `refuter` is the player who was tapped last, and whose card is asked for. @param {Form} form */
function severalShow(form) {
  const { view, draft } = form;
  const { showers, skipped, refuter } = draft;
  const answerOf = (/** @type {string | undefined} */ name) =>
    showers.find(({ player }) => player === name);
  const others = (/** @type {string} */ name) => showers.filter(({ player }) => player !== name);
  /** @param {string} player @param {string} [card] */
  const show = (player, card) =>
    form.set({
      refuter: player,
      showers: [...others(player), { player, showed: true, card }],
      skipped: skipped.filter((name) => name !== player),
    });
  /** @param {string} option */
  const choose = (option) => {
    const isBound = form.isPlain && option === view.log.me && isAnsweredForMe(view, draft);
    if (option === NOBODY) form.finish({ refuter: NOBODY, showers: [] });
    else if (!answerOf(option)) show(option);
    else form.set(isBound ? { refuter: option } : { refuter: undefined, showers: others(option) });
  };
  const answer =
    answerOf(refuter) ?? showers.findLast(({ player }) => seesCardOf(view, draft, player));
  form.expect([{}]);
  return [
    (!form.isPlain || draft.type === 'ask') &&
      nameChips('Who was not asked?', playerNames(view.log), {
        options: playerNames(view.log),
        isOn: (player) => skipped.includes(player),
        isOff: (player) => player === draft.who,
        choose: (player) =>
          form.set({ skipped: toggled(skipped, player), showers: others(player) }),
      }),
    whoShowed(form, {
      isOn: (option) =>
        option === NOBODY ? refuter === NOBODY && showers.length === 0 : Boolean(answerOf(option)),
      choose,
      label: (player) => [player, answerOf(player)?.card].filter(Boolean).join('\n'),
    }),
    whichCard(form, answer, (card) => answer && show(answer.player, card)),
  ];
}

/** @param {Form} form */
function accusationRows(form) {
  const { view, draft } = form;
  const offered = form.entry.slot === 'entry' ? offers(view) : [];
  const cardsOf = (/** @type {string} */ name) =>
    offered.find(({ label }) => label === name)?.cards ?? [];
  /** @param {string} name */
  const fillIn = (name) => {
    const who = !form.entry.hasWho && offered.find(({ label }) => label === name)?.who;
    form.set({ cards: cardsOf(name), who: who || draft.who });
  };
  const namesMine = form.isPlain && draft.cards.some((card) => myCards(view).includes(card));
  return [
    offered.length > 0 &&
      chips('Fill in the cards', {
        options: offered.map(({ label }) => label),
        isOn: (name) => cardsOf(name).every((card) => draft.cards.includes(card)),
        choose: fillIn,
        layout: 'line',
      }),
    chips('Was it right?', {
      options: [WRONG, RIGHT],
      isOn: (option) => !form.isPlain && draft.correct === (option === RIGHT),
      isOff: (option) => !hasAllCards(view, draft) || (option === RIGHT && namesMine),
      choose: (option) => form.finish({ correct: option === RIGHT }),
      layout: 'line',
    }),
  ];
}

/** @param {Form} form */
function peekedAt(form) {
  const { view, draft } = form;
  return nameChips('At a card of', playerNames(view.log), {
    options: view.holders.map(({ key }) => key).filter((key) => key !== draft.who),
    isOn: (holder) => holder === draft.target,
    choose: (target) => form.set({ target }),
    label: (holder) => holderName(view, holder),
  });
}

/** @param {Form} form */
export function outcome(form) {
  const { type, isListed } = form.draft;
  if (type === 'peek') return [peekedAt(form)];
  if (type === 'accuse') return accusationRows(form);
  if (type !== 'suggest' && type !== 'ask') return [];
  return (isListed ? severalShow : oneShows)(form);
}

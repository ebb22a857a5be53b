// The part of the entry sheet that asks how a suggestion or an accusation went.

import { ask } from './backend.js';
import { chips, h, holderName, toggled } from './dom.js';
import { NOBODY, askedBy, hasAllCards, myMatches, seesCardOf } from './draft.js';
import { attempt } from './sheet.js';

/** @typedef {import('./entry.js').Form} Form */

const UNSEEN = ' unseen';
const WHO_SHOWED = 'Who showed a card?';
/** Each label, with whether the accusation was correct. */
const OUTCOMES = new Map([
  ['Wrong', false],
  ['Right', true],
]);

/** @param {Form} form */
function showingAdvice({ view, draft, number }) {
  const [{ log }, cards] = [view, myMatches(view, draft)];
  if (draft.who === log.me || cards.length === 0 || number) return null;
  const advice = h('p', { class: 'hint' }, 'If asked, show ');
  attempt(async () => {
    const { card, reason } = await ask('show', { log, at: view.at, cards, holder: draft.who });
    advice.append(h('strong', {}, card), `: ${reason}.`);
  });
  return advice;
}

/**
 * The cards that `player` may have shown. Of mine, only those that I hold.
 * @param {Form} form @param {string} legend @param {string} player @param {string | undefined} shown
 * @param {(card: string | undefined) => unknown} choose
 */
function whichCard({ view, draft }, legend, player, shown, choose) {
  const mine = player === view.log.me ? myMatches(view, draft) : [];
  const cards = draft.cards.filter((card) => !mine.length || mine.includes(card) || card === shown);
  const unseen = player === view.log.me ? 'I forget' : 'I did not see it';
  return chips(
    legend,
    [...cards, UNSEEN],
    (card) => card === shown,
    (card) => choose(card === UNSEEN ? undefined : card),
    (card) => (card === UNSEEN ? unseen : card),
  );
}

/** @param {Form} form */
function oneShows(form) {
  const { view, draft } = form;
  const { refuter } = draft;
  const options = [...askedBy(view, draft.who), NOBODY];
  /** The whole answer, unless the card is still to be asked for. @param {string} refuter */
  const ending = (refuter) => {
    const matches = refuter === view.log.me ? myMatches(view, draft) : [];
    if (matches.length === 1) return { refuter, shown: matches[0] };
    return refuter === NOBODY || !seesCardOf(view, draft, refuter)
      ? { refuter, shown: undefined }
      : null;
  };
  /** @param {string} refuter */
  const choose = (refuter) => {
    const changes = ending(refuter);
    if (changes) form.finish(changes);
    else form.answer({ refuter, shown: undefined });
  };
  form.expect(
    refuter
      ? draft.cards.map((shown) => ({ shown }))
      : options.flatMap((option) => ending(option) ?? []),
  );
  return [
    chips(
      WHO_SHOWED,
      options,
      (option) => option === refuter,
      choose,
      (option) => (option === NOBODY ? 'Nobody' : option),
    ),
    refuter &&
      refuter !== NOBODY &&
      whichCard(form, 'Which card?', refuter, draft.shown, (shown) => form.finish({ shown })),
  ];
}

/** @param {Form} form */
function severalShow(form) {
  const { view, draft } = form;
  const asked = askedBy(view, draft.who);
  const answerOf = (/** @type {string} */ name) =>
    draft.showers.find(({ player }) => player === name);
  const others = (/** @type {string} */ name) =>
    draft.showers.filter(({ player }) => player !== name);
  /** @param {string} player @param {string} [card] */
  const show = (player, card) =>
    form.answer({
      showers: [...others(player), { player, showed: true, card }],
      skipped: draft.skipped.filter((name) => name !== player),
    });
  form.expect([{}]);
  const seen = asked.filter(
    (player) => answerOf(player) && (!form.isPlain || seesCardOf(view, draft, player)),
  );
  return [
    chips(
      WHO_SHOWED,
      asked,
      (player) => Boolean(answerOf(player)),
      (player) => (answerOf(player) ? form.set({ showers: others(player) }) : show(player)),
    ),
    ...seen.map((player) =>
      whichCard(form, `${player} showed`, player, answerOf(player)?.card, (card) =>
        show(player, card),
      ),
    ),
    (!form.isPlain || draft.skipped.length > 0 || draft.type === 'ask') &&
      chips(
        'Who was not asked?',
        asked,
        (player) => draft.skipped.includes(player),
        (player) => form.set({ skipped: toggled(draft.skipped, player), showers: others(player) }),
      ),
  ];
}

/** @param {Form} form */
export function outcome(form) {
  const { view, draft } = form;
  const { type, who, isListed, correct } = draft;
  if (type === 'peek')
    return [
      chips(
        'At a card of',
        view.holders.map(({ key }) => key).filter((key) => key !== who),
        (holder) => holder === draft.target,
        (target) => form.set({ target }),
        (holder) => holderName(view, holder),
      ),
    ];
  if (!hasAllCards(view, draft)) return [];
  if (type === 'suggest' || type === 'ask')
    return [showingAdvice(form), ...(isListed ? severalShow : oneShows)(form)];
  return [
    type === 'accuse' &&
      chips(
        'Was it right?',
        [...OUTCOMES.keys()],
        (option) => correct === OUTCOMES.get(option),
        (option) => form.finish({ correct: OUTCOMES.get(option) }),
      ),
  ];
}

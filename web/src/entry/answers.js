// The foot of the entry sheet, which asks how a suggestion or an accusation went. Every row is
// there from the start, so that none moves as the entry fills.

import { answerFor } from '../app/answers.js';
import { ask } from '../app/backend.js';
import { allCards, holderName } from '../app/log.js';
import { t } from '../app/messages.js';
import { chips } from '../ui/chips.js';
import { button, remark, toggled } from '../ui/controls.js';
import { h } from '../ui/dom.js';
import { accusationOffers } from './accusing.js';
import { expectEndings, finishEntry, isPlain, setDraft } from './actions.js';
import {
  NOBODY,
  askedBy,
  hasAllCards,
  isAnsweredForMe,
  missedCards,
  myCards,
  myMatches,
  ruledOut,
  seesCardOf,
  wholeAnswer,
} from './draft.js';

const UNSEEN = ' unseen';

/** Which of my cards to show, if I hold any of those named. @param {Form} form */
function showingAdvice(form) {
  const {
    view,
    entry: { draft },
  } = form;
  const cards = myMatches(view, draft);
  if (
    !isPlain(form) ||
    !hasAllCards(view, draft) ||
    draft.who === view.log.me ||
    cards.length === 0
  )
    return;
  // Without an answer any of them will do, and the entry itself tells of a server that is gone.
  return answerFor(view, ['show', cards, draft.who], () =>
    ask('show', { log: view.log, at: view.at, cards, holder: draft.who }),
  ).value;
}

/** In the room for the shown card, until that is asked for. The named ones may be scrolled away. @param {Form} form */
function namedCards(form) {
  const named = allCards(form.view).filter((card) => form.entry.draft.cards.includes(card));
  const advice = showingAdvice(form);
  return h(
    'div',
    { class: 'slot' },
    h('p', {}, named.join(', ')),
    advice && remark(t('entry-if-asked', { card: advice.card, reason: advice.reason })),
  );
}

/** @param {Form} form @param {Pick<import('../ui/chips.js').Chips, 'isOn' | 'choose'>} choices */
function whoShowed(form, { isOn, choose }) {
  const {
    view,
    entry: { draft },
  } = form;
  const impossible = isPlain(form) ? ruledOut(view, draft) : [];
  return chips(t('entry-who-showed'), {
    options: [...askedBy(view, draft.who), NOBODY],
    isOn,
    isOff: (option) => !hasAllCards(view, draft) || (impossible.includes(option) && !isOn(option)),
    choose,
    label: (option) => (option === NOBODY ? t('entry-nobody') : option),
  });
}

/** @param {Form} form @param {ResponseFile | undefined} answer @param {(card: string | undefined) => unknown} choose */
function whichCard(form, answer, choose) {
  const {
    view,
    entry: { draft },
  } = form;
  const isAsked = answer && (!isPlain(form) || seesCardOf(view, draft, answer.player));
  if (!isAsked || !hasAllCards(view, draft)) return namedCards(form);
  const isMine = answer.player === view.log.me;
  const isKnown = isPlain(form) && view.form.myHand !== null;
  const others = draft.isListed ? draft.showers.filter((other) => other !== answer) : [];
  const isPossible = (/** @type {string} */ card) =>
    (!isKnown || myCards(view).includes(card) === isMine) &&
    others.every((other) => other.card !== card);
  const unnamed = missedCards(view, draft).filter(
    (card) => (isMine && isPossible(card)) || card === answer.card,
  );
  const advised = isMine ? showingAdvice(form)?.card : undefined;
  const title = isMine
    ? t('entry-which-card-mine')
    : t('entry-which-card', { name: answer.player });
  return h(
    'div',
    { class: 'slot' },
    chips(title, {
      options: [
        ...draft.cards.filter((card) => isPossible(card) || card === answer.card),
        ...unnamed,
        UNSEEN,
      ],
      isOn: (card) => card === answer.card,
      choose: (card) => choose(card === UNSEEN ? undefined : card),
      label: (card) =>
        card !== UNSEEN ? card : isMine ? t('entry-forgotten') : t('entry-not-seen'),
      more: (card) => ({ class: card === advised ? 'chip advised' : 'chip' }),
      layout: 'line',
    }),
  );
}

/** @param {Form} form */
function oneShows(form) {
  const {
    view,
    entry: { draft },
  } = form;
  const { refuter, shown } = draft;
  /** @param {string} chosen */
  const choose = (chosen) => {
    const whole = isPlain(form) && wholeAnswer(view, draft, chosen);
    // The card that I saw stays, whoever it was that showed it.
    if (whole) finishEntry(form, whole);
    else setDraft(form, { refuter: chosen });
  };
  const answer =
    refuter && refuter !== NOBODY ? { player: refuter, showed: true, card: shown } : undefined;
  const possible = [...askedBy(view, draft.who), NOBODY].filter(
    (one) => !ruledOut(view, draft).includes(one),
  );
  expectEndings(
    form,
    answer
      ? draft.cards.map((card) => ({ shown: card }))
      : possible.flatMap((one) => wholeAnswer(view, draft, one) ?? []),
  );
  return [
    whoShowed(form, { isOn: (option) => option === refuter, choose }),
    whichCard(form, answer, (card) => finishEntry(form, { shown: card })),
  ];
}

/** Here `refuter` is the player who was tapped last, and whose card is asked for. @param {Form} form */
function severalShow(form) {
  const {
    view,
    entry: { draft },
  } = form;
  const { showers, skipped, refuter } = draft;
  const answerOf = (/** @type {string | undefined} */ name) =>
    showers.find(({ player }) => player === name);
  const others = (/** @type {string} */ name) => showers.filter(({ player }) => player !== name);
  /** @param {string} player @param {string} [card] */
  const show = (player, card) =>
    setDraft(form, {
      refuter: player,
      showers: [...others(player), { player, showed: true, card }],
      skipped: skipped.filter((name) => name !== player),
    });
  /** @param {string} option */
  const choose = (option) => {
    const isBound =
      isPlain(form) &&
      option === view.log.me &&
      isAnsweredForMe(view, draft) &&
      myMatches(view, draft).length > 0;
    if (option === NOBODY) finishEntry(form, { refuter: NOBODY, showers: [] });
    else if (!answerOf(option)) show(option);
    else
      setDraft(
        form,
        isBound ? { refuter: option } : { refuter: undefined, showers: others(option) },
      );
  };
  const answer =
    answerOf(refuter) ?? showers.findLast(({ player }) => seesCardOf(view, draft, player));
  expectEndings(form, [{}]);
  return [
    (!isPlain(form) || draft.type === 'ask') &&
      chips(t('entry-not-asked'), {
        options: askedBy(view, draft.who),
        isOn: (player) => skipped.includes(player),
        choose: (player) =>
          setDraft(form, { skipped: toggled(skipped, player), showers: others(player) }),
      }),
    whoShowed(form, {
      isOn: (option) =>
        option === NOBODY ? refuter === NOBODY && showers.length === 0 : Boolean(answerOf(option)),
      choose,
    }),
    whichCard(form, answer, (card) => answer && show(answer.player, card)),
  ];
}

/** @param {Form} form */
function accusationRows(form) {
  const { view, entry } = form;
  const { draft } = entry;
  const offered =
    entry.slot === 'entry'
      ? accusationOffers(view).filter(({ cards }) =>
          cards.some((card) => !draft.cards.includes(card)),
        )
      : [];
  const namesMine = isPlain(form) && draft.cards.some((card) => myCards(view).includes(card));
  /** @param {Offer} offer */
  const fillIn = ({ label, who, cards }) =>
    button(label, () => setDraft(form, { cards, who: (!entry.hasWho && who) || draft.who }));
  return [
    offered.length > 0 && h('div', { class: 'row' }, offered.map(fillIn)),
    chips(t('entry-was-it-right'), {
      options: ['wrong', 'right'],
      isOn: (option) => !isPlain(form) && draft.correct === (option === 'right'),
      isOff: (option) => !hasAllCards(view, draft) || (option === 'right' && namesMine),
      choose: (option) => finishEntry(form, { correct: option === 'right' }),
      label: (option) => (option === 'right' ? t('entry-right') : t('entry-wrong')),
      layout: 'line',
    }),
  ];
}

/** @param {Form} form */
function peekedAt(form) {
  const {
    view,
    entry: { draft },
  } = form;
  return chips(t('entry-peeked-at'), {
    options: view.holders.map(({ key }) => key),
    isOn: (holder) => holder === draft.target,
    isOff: (holder) => holder === draft.who,
    choose: (target) => setDraft(form, { target }),
    label: (holder) => holderName(view, holder),
  });
}

/** @param {Form} form @returns {Child[]} */
export function answerRows(form) {
  const { type, isListed } = form.entry.draft;
  if (type === 'peek') return [peekedAt(form)];
  if (type === 'accuse') return accusationRows(form);
  if (type !== 'suggest' && type !== 'ask') return [];
  return (isListed ? severalShow : oneShows)(form);
}

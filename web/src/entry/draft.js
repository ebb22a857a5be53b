// An event while it is being entered: plain data, so that it can outlast a reload.

import { seatOf } from '../app/log.js';

// Names are never blank, so this cannot be taken for one.
export const NOBODY = ' nobody';

/** Who answers, in order. @param {PageView} view @param {string} suggester */
export const askedBy = (view, suggester) => seatOf(view, suggester)?.asked ?? [];

/** Whether I get to see the card that `player` shows. @param {PageView} view @param {Draft} draft @param {string} player */
export const seesCardOf = (view, { who }, player) => seatOf(view, who)?.seen.includes(player);

/** @param {PageView} view @param {PartialEvent} event What is known of it so far. @returns {Draft} */
export function draftOf(view, event) {
  const who = event.by ?? event.player ?? view.next;
  const { responses, refuted_by: refuter } = event;
  const isUnasked = (/** @type {string} */ name) =>
    !responses?.some(({ player }) => player === name);
  return {
    type: event.type,
    who,
    cards: event.cards ?? [event.card ?? event.to].filter((card) => typeof card === 'string'),
    refuter: refuter === null || responses?.every(({ showed }) => !showed) ? NOBODY : refuter,
    shown: event.shown,
    isListed: responses ? true : refuter === undefined && view.form.listsAnswers,
    showers: responses?.filter(({ showed }) => showed) ?? [],
    skipped: responses ? askedBy(view, who).filter(isUnasked) : [],
    exempt: event.exempt ?? [],
    missed: view.categories.map(({ key }) => key).filter((key) => event.missed?.includes(key)),
    doubtful: event.doubtful ?? [],
    confirmed: event.confirmed ?? [],
    seenBy: event.seen_by ?? [],
    unheard: event.unheard,
    target: event.type === 'peek' ? event.player : undefined,
    square: Array.isArray(event.to) ? event.to : undefined,
    correct: event.correct,
    right: event.right,
    note: event.note ?? '',
  };
}

/** The same answers player by player, so that several may show. @param {PageView} view @param {Draft} draft */
export function listed(view, { who, refuter, shown }) {
  if (!refuter || refuter === NOBODY) return { isListed: true };
  const asked = askedBy(view, who);
  const showers = [{ player: refuter, showed: true, card: shown }];
  return { isListed: true, showers, skipped: asked.slice(asked.indexOf(refuter) + 1) };
}

/** @param {PageView} view */
export const myCards = (view) => view.form.myHand ?? view.myCards;

/** The named cards that I could show. @param {PageView} view @param {Draft} draft */
export const myMatches = (view, { cards, exempt }) =>
  cards.filter((card) => myCards(view).includes(card) && !exempt.includes(card));

/** The cards of the kinds whose card was not caught. @param {PageView} view @param {Draft} draft */
export const missedCards = (view, { type, missed }) =>
  view.categories.flatMap(({ key, rows }) =>
    type === 'suggest' && missed.includes(key) ? rows.map(({ card }) => card) : [],
  );

/** The card that I showed, if there can be no doubt of it. @param {PageView} view @param {Draft} draft */
function onlyMatch(view, draft) {
  const matches = myMatches(view, draft);
  const mayBeUnnamed = missedCards(view, draft).some((card) => myCards(view).includes(card));
  return matches.length === 1 && !mayBeUnnamed ? matches[0] : undefined;
}

/** `null` if the card is still to be asked for. @param {PageView} view @param {Draft} draft @param {string} refuter */
export function wholeAnswer(view, draft, refuter) {
  const shown = refuter === view.log.me ? onlyMatch(view, draft) : undefined;
  return shown || refuter === NOBODY || !seesCardOf(view, draft, refuter)
    ? { refuter, shown }
    : null;
}

/** Whether I am sure to be asked, so that my answer follows from my hand. @param {PageView} view @param {Draft} draft */
export const isAnsweredForMe = ({ form }, { type }) =>
  type === 'suggest' && form.answersForMe && form.myHand !== null;

/** @param {PageView} view @param {Draft} draft */
export function withMyAnswer(view, draft) {
  const { me } = view.log;
  if (!me || !isAnsweredForMe(view, draft)) return draft;
  const matches = myMatches(view, draft);
  const showers = draft.showers.filter(({ player }) => player !== me);
  if (me === draft.who || matches.length === 0) return { ...draft, showers };
  showers.push({ player: me, showed: true, card: onlyMatch(view, draft) });
  return { ...draft, showers, refuter: me };
}

/** The answers to "who showed?" that my own hand rules out. @param {PageView} view @param {Draft} draft */
export function ruledOut(view, draft) {
  const seat = seatOf(view, draft.who);
  const holds = myMatches(view, draft).length > 0;
  if (!seat || draft.type !== 'suggest' || (!holds && draft.missed.length > 0)) return [];
  return (holds ? seat.notIfIHold : seat.notUnlessIHold).map((player) => player ?? NOBODY);
}

/** Without the answers of the new suggester, who gives none. @param {Draft} draft @param {string} who @returns {Partial<Draft>} */
export const byAnother = ({ refuter, showers, skipped }, who) => ({
  who,
  refuter: refuter === who ? undefined : refuter,
  showers: showers.filter(({ player }) => player !== who),
  skipped: skipped.filter((player) => player !== who),
});

/** Whether a hand has as many cards as the set-up gives it. @param {PageView} view @param {Draft} draft */
function isWholeHand(view, { who, cards }) {
  const { fewest = 0, most = 0 } = view.holders.find(({ key }) => key === who) ?? {};
  return fewest <= cards.length && cards.length <= most;
}

/** Whether a suggestion, question or accusation has all its cards. @param {PageView} view @param {Draft} draft */
export function hasAllCards(view, { type, cards, missed }) {
  if (type === 'ask') return cards.length > 0;
  return cards.length + (type === 'suggest' ? missed.length : 0) === view.categories.length;
}

/** `null` while something is missing. @param {PageView} view @param {Draft} draft @returns {EventFile | null} */
export function eventOf(view, draft) {
  const { type, who, cards, correct, target } = draft;
  const seen_by = draft.seenBy.filter((player) => player !== who);
  const to = cards[0] ?? draft.square;
  if (!who && type !== 'unheld') return null;
  switch (type) {
    case 'reveal':
      return cards.length === 1 ? { type, player: who, card: cards[0], seen_by } : null;
    case 'hand':
      return isWholeHand(view, draft) ? { type, player: who, cards, seen_by } : null;
    case 'lacks':
    case 'has_one':
      return cards.length > 0 ? { type, player: who, cards } : null;
    case 'unheld':
      return cards.length > 0 ? { type, cards } : null;
    case 'peek':
      return target && target !== who ? { type, by: who, player: target } : null;
    case 'out':
      return { type, player: who };
    case 'move':
      return to ? { type, player: who, to } : null;
    case 'accuse': {
      const right = draft.right && cards.filter((card) => correct || draft.right?.includes(card));
      const isWhole = correct !== undefined && hasAllCards(view, draft);
      return isWhole ? { type, by: who, cards, correct, right } : null;
    }
    default: {
      const asked = hasAllCards(view, draft) && suggestionOf(view, draft);
      return asked ? { type, ...asked } : null;
    }
  }
}

/** @param {PageView} view @param {Draft} draft @returns {SuggestFile | null} */
function suggestionOf(view, draft) {
  const { type, who, cards, refuter } = draft;
  const missed = type === 'suggest' ? draft.missed : [];
  /** @param {string | undefined} card */
  const showable = (card) => [...cards, ...missedCards(view, draft)].find((own) => own === card);
  /** @param {string[]} answering @param {Partial<SuggestFile>} answers */
  const answered = (answering, answers) => ({
    by: who,
    cards,
    missed,
    exempt: cards.filter((card) => draft.exempt.includes(card)),
    doubtful: answering.filter((player) => draft.doubtful.includes(player)),
    confirmed: answering.filter((player) => draft.confirmed.includes(player)),
    ...answers,
  });
  const all = askedBy(view, who);
  const isStillUnheard = type === 'ask' && draft.unheard && !refuter && !draft.showers.length;
  if (isStillUnheard) return answered([], { unheard: draft.unheard });
  if (draft.isListed) {
    const asked = all.filter((player) => !draft.skipped.includes(player));
    const responses = asked.map((player) => {
      const shower = draft.showers.find((answer) => answer.player === player);
      return { player, showed: Boolean(shower), card: showable(shower?.card) };
    });
    const isAnswered = refuter === NOBODY || responses.some(({ showed }) => showed);
    return isAnswered && asked.length > 0 ? answered(asked, { responses }) : null;
  }
  if (refuter === NOBODY) return answered(all, { refuted_by: null });
  if (!refuter || refuter === who) return null;
  const asked = all.slice(0, all.indexOf(refuter) + 1);
  return answered(asked, { refuted_by: refuter, shown: showable(draft.shown) });
}

// An event while it is being entered: plain data, so that it can outlast a reload.

// Names are never blank, so this cannot be taken for one.
export const NOBODY = ' nobody';

/** @param {PageView} view @param {string} name */
const seatOf = (view, name) => view.form.seats.find((seat) => seat.name === name);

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
    cards: event.cards ?? (event.card ? [event.card] : []),
    refuter: refuter === null ? NOBODY : refuter,
    shown: event.shown,
    isListed: responses ? true : refuter === undefined && view.form.listsAnswers,
    showers: responses?.filter(({ showed }) => showed) ?? [],
    skipped: responses ? askedBy(view, who).filter(isUnasked) : [],
    exempt: event.exempt ?? [],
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

/** The named cards that I could show. @param {PageView} view @param {Draft} draft */
export const myMatches = (view, { cards, exempt }) =>
  cards.filter((card) => view.myCards.includes(card) && !exempt.includes(card));

/** Where I am sure to be asked, my own answer follows from my hand. @param {PageView} view @param {Draft} draft */
export function withMyAnswer(view, draft) {
  const { me } = view.log;
  const matches = myMatches(view, draft);
  if (!me || !view.form.answersForMe || view.myCards.length === 0) return draft;
  const showers = draft.showers.filter(({ player }) => player !== me);
  if (me !== draft.who && matches.length > 0)
    showers.push({ player: me, showed: true, card: matches.length === 1 ? matches[0] : undefined });
  return { ...draft, showers };
}

/** `null` while something is missing. @param {PageView} view @param {Draft} draft @returns {EventFile | null} */
export function eventOf(view, draft) {
  const { type, who, cards, correct, refuter } = draft;
  /** @param {(string | undefined)[]} list */
  const named = (list) => cards.filter((card) => list.includes(card));
  if (type === 'reveal') return cards.length === 1 ? { type, player: who, card: cards[0] } : null;
  if (type === 'hand' || type === 'lacks')
    return cards.length > 0 || type === 'hand' ? { type, player: who, cards } : null;
  if (cards.length !== view.categories.length) return null;
  if (type === 'accuse') {
    const right = draft.right && (correct ? cards : named(draft.right));
    return correct === undefined ? null : { type, by: who, cards, correct, right };
  }
  const suggestion = { type, by: who, cards, exempt: named(draft.exempt) };
  if (draft.isListed) {
    const asked = askedBy(view, who).filter((player) => !draft.skipped.includes(player));
    const responses = asked.map((player) => {
      const shower = draft.showers.find((answer) => answer.player === player);
      return { player, showed: Boolean(shower), card: named([shower?.card]).at(0) };
    });
    return { ...suggestion, responses };
  }
  if (refuter === NOBODY) return { ...suggestion, refuted_by: null };
  return refuter && refuter !== who
    ? { ...suggestion, refuted_by: refuter, shown: named([draft.shown])[0] }
    : null;
}

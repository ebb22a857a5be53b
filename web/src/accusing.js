// The cards that an accusation is likely to name.

import { currentAdvice } from './advice.js';

/** @typedef {{label: string, who?: string, cards: string[]}} Offer */

/** What I would accuse. @param {PageView} view @returns {Offer | null} */
export function myOffer(view) {
  if (view.solved && !view.conflict)
    return { label: 'Proven', who: view.log.me, cards: view.envelopes[0].cards };
  const advice = currentAdvice(view);
  const guess = advice?.accuse ?? advice?.accuse_instead;
  return guess ? { label: 'Advised', who: view.log.me, cards: guess.cards } : null;
}

/** @param {PageView} view */
const lastSuggestion = ({ log }) => log.events.findLast((event) => event.type === 'suggest');

/** @param {PageView} view @returns {Offer[]} */
export function offers(view) {
  const { by, cards = [] } = lastSuggestion(view) ?? {};
  const last = cards.length === view.categories.length && {
    label: 'Last suggested',
    who: by,
    cards,
  };
  return [myOffer(view), last].flatMap((one) => one || []);
}

/**
 * Mine if I have cause, and else that of whoever has just suggested.
 * @param {PageView} view @param {string} next @returns {PartialEvent}
 */
export function accusation(view, next) {
  const { me } = view.log;
  const isPlaying = (/** @type {string | undefined} */ name) =>
    name && !view.status.out.includes(name);
  const mine = isPlaying(me) && myOffer(view);
  if (mine) return { type: 'accuse', by: me, cards: mine.cards };
  const suggester = view.turn ? undefined : lastSuggestion(view)?.by;
  return { type: 'accuse', by: isPlaying(suggester) ? suggester : next };
}

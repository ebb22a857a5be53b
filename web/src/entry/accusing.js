// The cards that an accusation is likely to name.

import { adviceFor } from '../advice/asking.js';
import { t } from '../app/messages.js';
import { currentTable } from '../table/session.js';

/** What I would accuse. Whoever marks their own grid is not told. @returns {Offer | null} */
export function myOffer() {
  const table = currentTable();
  if (!table || table.game.isTeaching) return null;
  const { view } = table;
  const who = view.log.me;
  if (view.solved && !view.conflict)
    return { label: t('entry-offer-proven'), who, cards: view.envelopes[0].cards };
  const advice = view.noAdvice ? undefined : adviceFor(table).value;
  const guess = advice?.accuse ?? advice?.accuse_instead;
  return guess ? { label: t('entry-offer-advised'), who, cards: guess.cards } : null;
}

/** @param {PageView} view */
const lastSuggestion = ({ log }) => log.events.findLast((event) => event.type === 'suggest');

/** @param {PageView} view @returns {Offer[]} */
export function accusationOffers(view) {
  const { by, cards = [] } = lastSuggestion(view) ?? {};
  const last = cards.length === view.categories.length && {
    label: t('entry-offer-last'),
    who: by,
    cards,
  };
  return [myOffer(), last].flatMap((one) => one || []);
}

/** Mine if I have cause, and else that of whoever has just suggested. @param {Table} table @param {string} next @returns {PartialEvent} */
export function accusation({ view }, next) {
  const { me } = view.log;
  const isPlaying = (/** @type {string | undefined} */ name) =>
    name && !view.status.out.includes(name);
  const mine = isPlaying(me) && myOffer();
  if (mine) return { type: 'accuse', by: me, cards: mine.cards };
  const suggester = view.turn ? undefined : lastSuggestion(view)?.by;
  return { type: 'accuse', by: isPlaying(suggester) ? suggester : next };
}
